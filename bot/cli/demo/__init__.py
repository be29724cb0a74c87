"""``saywell web --demo``: a throwaway sample class."""
