"""A class's students, their marks over the term, and handing those in."""
