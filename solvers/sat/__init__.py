"""Questions put to a SAT solver."""
