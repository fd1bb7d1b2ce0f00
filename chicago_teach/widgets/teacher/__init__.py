"""The class dashboard, and a class's real rolls."""
