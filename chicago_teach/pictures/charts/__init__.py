"""Charts of data, estimates and exact chances."""
