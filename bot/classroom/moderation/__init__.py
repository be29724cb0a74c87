"""Second marking: a random sample, marked blind, and how well the markers agree."""
