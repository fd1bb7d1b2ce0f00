"""Experiments built with no code."""
