"""The shapes that a conversation takes in a table."""
