"""One pass over every class of a shape."""
