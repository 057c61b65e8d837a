"""What modules need of a device, and what given devices lack for them."""
