"""A class's rubrics, each as a whole: its versions and uses, and editing all of it at once."""
