"""Catalogues, notation, and numbers as words."""
