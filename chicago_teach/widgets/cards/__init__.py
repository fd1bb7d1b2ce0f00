"""Widgets about poker hands, and the parts that both card games use."""
