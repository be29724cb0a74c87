"""A class's tie to a course in Canvas, Moodle or another LMS."""
