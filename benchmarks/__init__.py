"""Speed and memory against the project's targets. Run them with `make bench`."""
