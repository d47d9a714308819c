"""One record for each page, and the answer to what a tab asks."""
