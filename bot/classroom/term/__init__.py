"""A class over its term: every student against every assignment, and the term mark."""
