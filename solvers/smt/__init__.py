"""Questions put to an SMT solver."""
