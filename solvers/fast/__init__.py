"""Fast forms of the measures that the engine does not compute."""
