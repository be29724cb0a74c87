"""The screen on which one attempt is marked."""
