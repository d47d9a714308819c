"""Made-up points that more than one page opens."""

from .page import columns

WAVE = columns(
    "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18",
    "3.1 2.4 7.6 9.8 15.9 17.6 21.8 19.4 16.9 11.2 7.9 2.8 1.2 4.3 6.1 11.9 14.2 19.6",
)
"""Monthly temperatures."""
OVERFITTING = columns(
    "0 0.5 1 2 3 4 5 6 6.5 7", "1.4 1.1 1.1 2.7 2.1 3.5 2.9 4.2 4.9 4.3", "1 0 1 1 1 0 1 1 0 1"
)
"""A line and noise, with three points held out."""
