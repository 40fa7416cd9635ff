"""The named claims, and how each is checked."""
