"""The project's own checks of its C sources, which tools/lint runs."""
