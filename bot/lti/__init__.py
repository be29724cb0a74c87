"""LTI 1.3, from the tool's side. It knows no class and no database. A platform is an "LMS"."""
