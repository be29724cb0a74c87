"""What waits for a teacher, and marking many attempts at once."""
