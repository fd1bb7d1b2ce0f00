"""Each lesson's questions, hints and feedback. The answers are computed by the engines."""
