"""The language that claims are written in."""
