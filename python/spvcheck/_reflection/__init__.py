"""What a module contains: typed views of the plain data that the extension gives."""
