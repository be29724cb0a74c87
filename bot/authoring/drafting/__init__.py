"""From a teacher's few sentences to a persona, a scenario and a rubric."""
