"""A student's commands: beginning, ending and learning from a conversation."""
