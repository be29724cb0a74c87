"""Setting assignments, following and changing them, and accommodations."""
