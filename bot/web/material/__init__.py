"""A class's rubrics and checklists."""
