"""What one student did in one lesson, and how two copies of that merge."""
