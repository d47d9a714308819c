"""The language that scenes are written in. `python -m scripts.scene_types` types it for the browser."""
