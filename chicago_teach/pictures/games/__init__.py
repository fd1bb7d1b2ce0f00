"""Dice, cards, and the boards of the three games."""
