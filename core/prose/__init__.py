"""The text that a user writes on a slide: Markdown with LaTeX, made safe to show and to print."""
