"""A class: its settings, teachers, limits and material."""
