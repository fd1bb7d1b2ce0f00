"""Exact answers for a plain function of `luck`. docs/developing.md says how the parts fit."""

from chicago_teach.experiments.solving.solution import Outline

__all__ = ["Outline"]
