"""The text and tables of Word and PDF files."""
