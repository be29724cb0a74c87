"""Reports, appeals and a teacher's last word on a grade."""
