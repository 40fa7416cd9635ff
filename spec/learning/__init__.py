"""Learners, adversaries and their bounds, as the sources state them."""
