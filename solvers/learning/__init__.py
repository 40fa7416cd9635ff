"""Learners at long horizons, and their worst sequences."""
