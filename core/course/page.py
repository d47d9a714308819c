"""What a page is, and the controls that several pages share."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Generic, get_args

from ..model.problem import MAX_DEGREE
from ..scene.controls import options_of
from ..scene.language.conditions import ALWAYS, EMPTY, Condition
from ..scene.language.parts import Part
from ..scene.language.parts.editors import Button, Checkbox, Field, Radios, Slider
from ..scene.language.scene import Scene
from ..scene.naming import Naming
from ..scene.setting import Setting, TableSetting
from ..state.edits import Change, Handler
from ..state.table_work import Rows
from ..state.work import W, Work
from ..text.notation import Letters, Notation


@dataclass(frozen=True)
class NoLink:
    reason: str
    """The key of a sentence that says what follows from that."""


Link = Work | dict[str, str] | NoLink
"""What an address holds: a scene, or the page's own parameters."""
ShownHandler = Callable[[Setting[W], object], Work | Change[Work]]
"""An edit of what is on screen, which may depend on the language and the site as well as on the work."""


def save_buttons(setting: Setting[Work], scene: Scene) -> list[Part]:
    """For most pages: the work itself, and its pictures as one web page."""
    buttons: list[Part] = [Button("download", setting.words("share.save"), "json")]
    if scene["pictures"]:
        buttons.append(Button("download", setting.words("share.html"), "html"))
    return buttons


@dataclass(frozen=True)
class Keeper(Generic[W]):
    """For work that outlives the tab: how it meets what the browser keeps (core/state/kept.py)."""

    recalled: Callable[[W, bool], W] = lambda work, is_opening: work
    """Before an edit, with what other tabs have changed."""
    keep: Callable[[W], None] = lambda work: None
    from_link: Callable[[W, Work], W] = lambda opened, held: opened
    from_file: Callable[[W, Work], W] = lambda opened, held: opened
    """Each is given what was opened, and the work that was on screen, which may be another page's."""
    mark_saved: Callable[[W], None] = lambda work: None
    """Hears that a file of the work has been saved."""


@dataclass(frozen=True, kw_only=True)
class Page(Generic[W]):
    """All that differs between pages, for one kind of work. `table_page` fills much of it in for a table."""

    name: str
    """Also its route, and the start of its keys in the catalogues."""
    opening: W
    examples: Mapping[str, W] = field(default_factory=dict)
    """What the Examples menu holds."""
    checked: Callable[[W], W]
    """Raises InputError for work that it cannot show, and fills in what follows from the rest."""
    edits: Mapping[str, Handler[W]]
    """Beside those that every page takes."""
    shown_edits: Mapping[str, ShownHandler[W]] = field(default_factory=dict)
    keeper: Keeper[W] = field(default_factory=Keeper)

    notation: Callable[[W], Notation]
    scene: Callable[[Setting[W]], Scene]
    options: Callable[[Setting[W]], list[Part]] = lambda setting: []
    """What the Options menu holds."""
    onward: Callable[[Setting[W]], list[Part]] = lambda setting: []
    """What stands at the foot, before the link to the next page."""
    undo_when: Condition = ALWAYS
    can_be_slide: bool = False

    parameters: tuple[str, ...] = ()
    """Of its address, beside `scene`. They reach its "start" edit."""
    link: Callable[[W], Link] = lambda work: work
    saving: Callable[[Setting[W], Scene], list[Part]] = save_buttons
    """What the Share menu offers to save, beside images."""
    as_shown: Callable[[Setting[W]], W] = lambda setting: setting.work
    """The work that is saved or exported, if what is on screen is not the user's own."""
    downloads: Mapping[str, Callable[[Setting[W]], bytes]] = field(default_factory=dict)
    """Files of its own, by the end of their name."""
    rescued_as: Callable[[W], str] = lambda work: "json"
    """The file that is offered when the browser cannot keep the work."""

    def example(self, name: str | None = None) -> W:
        return self.examples[name] if name else self.opening


def columns(*texts: str) -> Rows:
    return tuple(zip(*(text.split() for text in texts), strict=True))


def rounded(*row: float) -> tuple[str, ...]:
    # Adding 0 turns −0 into 0.
    return tuple(f"{round(value, 2) + 0:g}" for value in row)


def letter_options(setting: Setting[Work]) -> list[Part]:
    words = setting.words
    sets = options_of((name, words(f"shell.letters_{name}")) for name in get_args(Letters))
    return [Radios("letters", words("shell.letters"), sets, setting.work.options.letters)]


def formula_field(name: str, label: str, typed: str) -> Field:
    return Field(name, label, typed, "formula")


def name_options(naming: Naming) -> list[Part]:
    words = naming.words
    examples = (words("fit.first_name_example"), words("fit.second_name_example"))
    return [
        Field("column_name", words("fit.name_of", letter=letter), name, placeholder=examples[j], about=j)
        for j, (letter, name) in enumerate(zip(naming.letters, naming.names, strict=True))
    ]


def weight_option(setting: Setting[Work]) -> Part:
    return Checkbox("weighted", setting.words("shell.weights"), setting.words.notation.weighted, when=~EMPTY)


def term_options(setting: Setting[Work]) -> list[Part]:
    words, options = setting.words, setting.work.options
    degrees = options_of((degree, str(degree)) for degree in range(1, MAX_DEGREE + 1))
    return [
        Checkbox("intercept", words("shell.intercept"), options.intercept),
        Slider("degree", words("shell.degree"), degrees, options.degree),
    ]


def point_options(setting: TableSetting) -> list[Part]:
    """For a page that fits one model to a table of points."""
    return [
        *term_options(setting),
        weight_option(setting),
        *name_options(Naming.of(setting)),
        *letter_options(setting),
    ]
