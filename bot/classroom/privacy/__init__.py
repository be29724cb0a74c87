"""Handing over and erasing a person's data."""
