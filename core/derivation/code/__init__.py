"""The problem as NumPy or MATLAB code, with a file for each way of solving it.

A copy is None where floats cannot give the numbers that the page shows.
"""
