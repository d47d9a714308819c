"""Exercises with friendly numbers, and the marking of a student's own steps."""
