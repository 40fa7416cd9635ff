"""The executable specification: the definitions as a textbook gives them, slow and plain."""
