"""Getting into the web console."""
