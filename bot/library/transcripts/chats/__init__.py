"""What the readers of Discord and Slack have in common."""
