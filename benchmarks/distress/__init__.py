"""The check for distress: its lines, fitting the local classifier, and measuring both paths."""
