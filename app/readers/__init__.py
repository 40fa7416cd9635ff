"""Classes and streams from files and Python objects."""
