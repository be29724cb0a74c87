"""What an LMS opens, and the console's pages about a course."""
