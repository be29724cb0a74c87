"""Rosters, and marks for the gradebook."""
