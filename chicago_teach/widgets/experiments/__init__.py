"""Labs that repeat one experiment many times."""
