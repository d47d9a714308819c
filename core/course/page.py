"""What a page is, and the controls that several pages share."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import get_args

from msgspec.structs import replace

from ..model.problem import MAX_DEGREE
from ..scene.controls import options_of
from ..scene.language.conditions import EMPTY
from ..scene.language.parts import Checkbox, Field, Part, Radios, Slider
from ..scene.language.scene import Scene
from ..scene.setting import Setting
from ..state.edits import Handler
from ..state.rules import TableRules, free_names
from ..state.work import Rows, Work
from ..text.notation import Letters

Link = Work | dict[str, str]
"""What an address holds: a scene, or the page's own parameters."""


@dataclass(frozen=True)
class Page:
    name: str
    """Also its route, and the start of its keys in the catalogues."""
    rules: TableRules
    examples: Mapping[str, Rows | Work]
    """The page opens on the first."""
    scene: Callable[[Setting], Scene]
    options: Callable[[Setting], list[Part]] = lambda setting: []
    """What the Options menu holds."""
    edits: Mapping[str, Handler] = field(default_factory=dict)
    """Beside those that every page takes."""
    downloads: Mapping[str, Callable[[Setting], bytes]] = field(default_factory=dict)
    """By the end of the file's name."""
    complete: Callable[[Work], Work] = lambda work: work
    """Checks and fills in what its rules do not cover."""
    parameters: tuple[str, ...] = ()
    """Of its address, beside `scene`. They reach its "start" edit."""
    link: Callable[[Work], Link] = lambda work: work
    practised_as: str = ""
    """The kind of exercise that its table makes."""

    def checked(self, work: Work) -> Work:
        self.rules.check(work)
        return self.complete(work if work.source else replace(work, source=self.example().source))

    def example(self, name: str | None = None) -> Work:
        chosen = self.examples[name or next(iter(self.examples))]
        if isinstance(chosen, Work):
            return chosen
        return Work(self.name, chosen, free_names(len(chosen) * self.rules.is_named))


def columns(*texts: str) -> Rows:
    return tuple(zip(*(text.split() for text in texts), strict=True))


def rounded(*row: float) -> tuple[str, ...]:
    return tuple(f"{round(value, 2) + 0:g}" for value in row)


def letter_options(setting: Setting) -> list[Part]:
    words = setting.words
    sets = options_of((name, words(f"shell.letters_{name}")) for name in get_args(Letters))
    return [Radios("letters", words("shell.letters"), sets, setting.work.options.letters)]


def formula_field(name: str, label: str, typed: str) -> Field:
    return Field(name, label, typed, "formula")


def weight_option(setting: Setting) -> Part:
    return Checkbox("weighted", setting.words("shell.weights"), setting.words.notation.weighted, when=~EMPTY)


def term_options(setting: Setting) -> list[Part]:
    words, options = setting.words, setting.work.options
    degrees = options_of((degree, str(degree)) for degree in range(1, MAX_DEGREE + 1))
    return [
        Checkbox("intercept", words("shell.intercept"), options.intercept),
        Slider("degree", words("shell.degree"), degrees, options.degree),
    ]
