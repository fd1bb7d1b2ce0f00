"""The trick game's table, puzzles and labs."""
