"""The bits and letters of a work code."""
