"""A formula that a user typed, as MathML. It may be a stranger's, so only known elements come out."""
