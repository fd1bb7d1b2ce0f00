"""The student's side: their record, where it is kept, and work codes."""
