"""What the readers of captions and of calls share."""
