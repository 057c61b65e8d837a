"""The public functions and `Validator`: they read an input, check it and wrap the result."""
