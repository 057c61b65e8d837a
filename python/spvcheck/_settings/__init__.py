"""What a validator is told: its options, the rules that they name, and their compiled form."""
