"""A class's connection to a course in Canvas, Moodle or another LMS."""
