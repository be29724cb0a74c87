"""Assignments: their terms, and how the class has done."""
