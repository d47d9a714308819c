"""The control under Share that saves a figure for notes. ui/web/figure makes the files."""

from ..scene.language.parts.content import FigureSaver
from ..text.words import Words


def figure_saver(words: Words) -> FigureSaver:
    return FigureSaver(words("share.figure"), words("share.all_panels"), words("share.tikz_advice"))
