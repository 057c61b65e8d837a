"""The generators behind `dev.py generate`. Each module's `files` returns what it would write."""
