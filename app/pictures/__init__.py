"""Trees, tables and plots for papers."""
