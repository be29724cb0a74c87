"""The grader's health and noise, and a student's progress beyond that noise."""
