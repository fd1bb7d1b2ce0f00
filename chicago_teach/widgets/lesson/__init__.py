"""A lesson on screen: its questions, its start and its end."""
