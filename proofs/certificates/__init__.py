"""Evidence that can be checked without trusting the search."""
