"""Fast ways to the specification's answers, and questions asked over many classes."""
