"""A student's work: what they have done, and keeping it safe."""
