"""The catalogue of claims, certificates, and inductions checked by a solver."""
