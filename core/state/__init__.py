"""A page's work, the edits to it, and its saved format."""
