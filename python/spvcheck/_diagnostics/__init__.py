"""Reports and diagnostics, put in the user's terms and rendered as text."""
