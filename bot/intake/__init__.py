"""Taking in what people send, in order, whatever is away for the moment."""
