"""The dice game's table, and the labs about its rules and its dice."""
