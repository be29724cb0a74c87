"""How well markers and the grader agree, and bringing the grader closer."""
