"""A model with no code, drawn: its devices, one trial, and the sentence that builds it."""
