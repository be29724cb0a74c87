"""Setting a class up, and each person's own settings and data."""
