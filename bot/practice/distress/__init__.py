"""Noticing a student in real distress, and showing them where to find help."""
