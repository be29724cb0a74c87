"""Practising aloud: a clip becomes a turn once its student has been shown its words."""
