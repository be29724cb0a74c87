"""What every page shares: routing, forms, sign-in, headers and templates."""
