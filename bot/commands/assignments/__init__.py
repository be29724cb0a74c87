"""Setting assignments, and following them."""
