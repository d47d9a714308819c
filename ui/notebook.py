"""The stage as a notebook widget. The kernel owns the work and its undo steps; ui/cell is the other side."""

from contextvars import copy_context
from copy import deepcopy
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from typing import Any

import anywidget
import ipywidgets
import msgspec
import numpy as np
import traitlets
from msgspec.structs import replace

from ..core.algebra.projection import Projection
from ..core.course.alone import standing_alone
from ..core.course.pages import PAGES, apply
from ..core.course.topics import TABLE_PAGES
from ..core.model.regression import regress
from ..core.scene.language.notes import note
from ..core.scene.language.parts import Part
from ..core.scene.language.parts.containers import Menu
from ..core.scene.language.scene import Scene
from ..core.state.cache import CACHE, Cache, remembered
from ..core.state.data_work import DataWork
from ..core.state.edits import Edit, with_view
from ..core.state.source import selection_of, table_of
from ..core.state.table_work import TableWork
from ..core.state.work import Work
from ..core.text.errors import InputError, excerpt
from ..core.text.languages import LANGUAGES
from ..core.text.words import Message, Words
from .bundle import packed, starter

_UNDO_STEPS = 100
_regress = remembered(regress)


@dataclass(frozen=True)
class _UndoStep:
    work: Work
    has_view: bool = False
    has_guess: bool = False
    """Without either, going back to it leaves the view as it is."""


class _Bundle(ipywidgets.Widget):  # type: ignore[misc]
    """The browser code, which a kernel sends once for all its widgets. As state, it needs no idle kernel."""

    plotly = traitlets.Bytes().tag(sync=True)
    modules = traitlets.Bytes().tag(sync=True)
    digest = traitlets.Unicode().tag(sync=True)


@cache
def _bundle() -> _Bundle:
    files = packed("cell/cell.js")
    return _Bundle(**files, digest=sha256(b"".join(files.values())).hexdigest())


class StageWidget(anywidget.AnyWidget):
    """`result` is the Projection on screen, or None while there are no points."""

    _esm = starter("cell/widget.js")
    result = traitlets.Instance(Projection, allow_none=True, read_only=True)
    _code = anywidget.WidgetTrait().tag(sync=True)
    _shown = traitlets.Unicode().tag(sync=True)

    def __init__(self, work: Work, language: str) -> None:
        if language not in LANGUAGES:
            raise InputError("notebook.language", text=excerpt(language), languages=", ".join(LANGUAGES))
        self._work, self._language = work, language
        self._steps: dict[str, list[_UndoStep]] = {"undo": [], "redo": []}
        self._refusal: Message | None = None
        self._notes: tuple[Message, ...] = ()
        self._fit: Projection | None = None
        # A large table is read and fitted once, and not again for each move of the camera.
        self._context = copy_context()
        self._context.run(CACHE.set, Cache())
        fit = self._context.run(_projection, work)
        if _bundle().comm is None:
            _bundle.cache_clear()
        super().__init__(_code=_bundle(), _shown=self._reply("", False))
        self._keep(fit)
        self.on_msg(self._receive)

    def _receive(self, widget: object, message: dict[str, Any], buffers: object) -> None:
        if "action" not in message:
            return
        replaces_view = self._act(Edit(**message["action"]))
        # The screen first, so that an observer that is slow or fails does not hold it up.
        self._shown = self._reply(message["id"], replaces_view)
        self._keep(self._context.run(_projection, self._work))

    def _act(self, edit: Edit) -> bool:
        """Returns whether the work brings a view of its own."""
        if edit.name == "guess":
            self._add_step(_UndoStep(self._work, has_guess=True))
        if edit.name not in ("view", "guess"):
            self._refusal, self._notes = None, ()
        before = self._work = with_view(self._work, edit.view)
        if not before.view.switches.get("guess"):
            # Undoing the moves of a guess that is no longer drawn would seem to do nothing.
            for steps in self._steps.values():
                steps[:] = [step for step in steps if not step.has_guess]
        if edit.name in ("view", "guess", "dismiss"):
            return False
        if edit.name in self._steps:
            return self._travel(edit.name)
        try:
            change = apply(before, edit)
        except InputError as error:
            self._refusal = error.message
            return False
        self._work, self._notes = change.work, change.notes
        if change.work != before:
            self._add_step(_UndoStep(before, has_view=change.replaces_view))
        return change.replaces_view

    def _add_step(self, step: _UndoStep) -> None:
        self._steps = {"undo": [*self._steps["undo"], step][-_UNDO_STEPS:], "redo": []}

    def _travel(self, way: str) -> bool:
        if not self._steps[way]:
            return False
        step, view = self._steps[way].pop(), self._work.view
        back = "redo" if way == "undo" else "undo"
        self._steps[back].append(_UndoStep(self._work, step.has_view, step.has_guess))
        if step.has_view:
            view = step.work.view
        elif step.has_guess:
            view = replace(view, guess=step.work.view.guess)
        self._work = replace(step.work, view=view)
        return step.has_view or step.has_guess

    def _reply(self, answered: str, replaces_view: bool) -> str:
        page = PAGES[self._work.page]
        words = Words(self._language, page.notation(self._work))
        scene = self._context.run(standing_alone, page, self._work, self._language)
        if isinstance(self._work, DataWork):
            scene = _as_given(scene, words)
        return msgspec.json.encode(
            {
                "id": answered,
                "scene": scene | {"words": {**scene["words"], "waiting": words("notebook.waiting")}},
                "replacesView": replaces_view,
                "status": {
                    "canUndo": bool(self._steps["undo"]),
                    "canRedo": bool(self._steps["redo"]),
                    "refusal": words.say(self._refusal) if self._refusal else "",
                    "notes": [words.say(note) for note in self._notes],
                },
                "failure": words("notebook.cannot_load"),
            }
        ).decode()

    def _keep(self, fit: Projection | None) -> None:
        if not _is_same(fit, self._fit):
            self._fit = fit
            # Solutions are cached and shared, and the user may write into these arrays.
            self.set_trait("result", deepcopy(fit))


def _projection(work: Work) -> Projection | None:
    if isinstance(work, DataWork):
        return _fit_to_file(work)
    if isinstance(work, TableWork) and work.rows:
        return TABLE_PAGES[work.page].rules.problem(work).solve().projection
    return None


def _fit_to_file(work: DataWork) -> Projection:
    table = table_of(work)
    try:
        fit = _regress(table, selection_of(work, table)).solution.projection
    except InputError as error:
        # The table counts its header as a row, and the user's arrays have none.
        if isinstance(row := error.message.values.get("row"), int):
            raise InputError(error.message.key, **error.message.values | {"row": row - 1}) from None
        raise
    if len(fit.b) != table.row_count:
        raise InputError("notebook.rows_lost", count=len(fit.b), expected=table.row_count)
    return fit


def _as_given(scene: Scene, words: Words) -> Scene:
    """The scene of a file, told of the user's arrays: with nothing to open or undo, and no header row."""
    problems: dict[str, Any] = deepcopy(dict(scene["problems"]))
    for problem in problems.values():
        problem["given"]["rowNumbers"] = [row - 1 for row in problem["given"]["rowNumbers"]]
    menus: list[Part] = [part for part in scene["toolbar"] if isinstance(part, Menu)]
    return scene | {"problems": problems, "toolbar": menus, "hints": [note(words("notebook.fixed"))]}


def _is_same(one: Projection | None, other: Projection | None) -> bool:
    if one is None or other is None:
        return one is other
    return all(np.array_equal(getattr(one, name), getattr(other, name)) for name in ("A", "b", "weights"))
