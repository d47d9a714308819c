"""The argument for least squares, worked with the user's own numbers."""
