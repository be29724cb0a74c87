"""Adding to and editing a class's scenarios and rubrics."""
