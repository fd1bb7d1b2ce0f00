"""Playing a lesson one step at a time."""
