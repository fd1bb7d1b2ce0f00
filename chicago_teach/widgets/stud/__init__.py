"""Stud's table and labs."""
