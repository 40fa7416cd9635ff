"""Theorems about all classes, by inductions whose every step z3 proves."""
