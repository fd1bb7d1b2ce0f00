"""Classes that last: what a teacher has been given and has decided, kept on disk."""
