"""Grading again, and choosing which grade stands."""
