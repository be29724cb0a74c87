"""A teacher's own scenarios and rubrics: importing, drafting, editing and trying them."""
