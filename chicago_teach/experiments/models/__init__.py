"""Models built with no code. Each is plain data, from which its words and its Python are drawn."""
