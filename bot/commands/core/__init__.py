"""How a command is written, and how an event finds it."""
