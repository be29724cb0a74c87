"""What the readers of Discord, Slack, WhatsApp and Zoom chats are built from."""
