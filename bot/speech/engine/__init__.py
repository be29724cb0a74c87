"""Native speech code. It runs only in the child processes of ``bot.speech.children``."""
