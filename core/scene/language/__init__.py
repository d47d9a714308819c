"""The language that scenes are written in. `python -m scripts.scene_types` types it for the browser.

scene.py is the whole; the other modules and packages each hold one kind of thing that it is made of.
"""
