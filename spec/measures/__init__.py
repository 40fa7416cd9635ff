"""The definitions of the measures."""
