"""Reading a `lesson.md`."""
