"""Measurements of hearing, through the product's own ``Speech``. All speech is synthetic."""
