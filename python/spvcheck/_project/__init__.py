"""Settings as a project states them, which the command and the pytest plugin share."""
