"""Scenes: what the stage draws, declared as marks over named quantities. One module for each page's."""
