"""Practice: an exercise whose steps are marked one by one, or a worksheet of them."""

import zlib
from typing import Literal

from msgspec.structs import replace

from ..practice.exercises import LEVELS
from ..scene.attempt_pictures import with_attempt
from ..scene.blank import blank_scene
from ..scene.controls import in_a_row, options_of
from ..scene.exercise import givens, statement, step_cards
from ..scene.fit import fit_scene
from ..scene.language.conditions import AHEAD
from ..scene.language.notes import note
from ..scene.language.parts import Action, Button, Option, Part, Select, Tally, Text
from ..scene.language.scene import Scene
from ..scene.problems import model_of, without_weights
from ..scene.setting import Setting
from ..scene.vectors import plane_scene
from ..scene.worksheet import worksheet
from ..state.attempt import Attempt, given_rows, question_of, rules_of
from ..state.exercise_edits import EXERCISE_EDITS, FIRST_EXERCISE, PARAMETERS, checked_exercise, exercise_of
from ..state.rules import TableRules
from ..state.work import EXERCISE_KINDS, MAX_SHEET, Exercise, Options, View, Work
from ..text.errors import InputError
from ..text.words import Words
from .page import Link, Page, formula_field, letter_options

_SHEET_SIZES = (2, 3, 4, 5, 6, 8, 10, 12, 15, 20, MAX_SHEET)


def _link(work: Work) -> Link:
    """It gives the class the exercise, and none of this student's answers."""
    chosen = exercise_of(work)
    if chosen.seed is None:
        return replace(work, exercise=Exercise(chosen.kind), view=View())
    return {"kind": chosen.kind, "seed": str(chosen.seed)} | (
        {"level": str(chosen.level)} if chosen.level > 1 else {}
    )


def _scene(setting: Setting) -> Scene:
    work, chosen = setting.work, exercise_of(setting.work)
    rules = rules_of(chosen)
    own = Setting(work, rules, Words(setting.words.language, rules.notation(work)))
    words, attempt = own.words, Attempt(chosen, work)
    number = f"own-{zlib.crc32(str(work.rows).encode())}" if chosen.seed is None else chosen.seed
    key = f"{chosen.kind} {chosen.level} {number}"
    if chosen.sheet:
        return blank_scene(own) | {
            "toolbar": _choices(words, chosen),
            "below": [_sheet_controls(words, chosen), *worksheet(chosen, work, words)],
        }
    scene, is_solved = _dragging(own, attempt) if chosen.kind == "drag" else _working(own, attempt, key)
    look: Literal["primary", "plain"] = "primary" if is_solved else "plain"
    buttons = [
        Button("seed", words("practice.another"), (chosen.seed or 0) + 1, look),
        Button("again", words("practice.again"), clears_drafts=True),
    ]
    if chosen.kind != "drag" and chosen.seed is not None:
        buttons.append(Button("sheet", words("practice.make_sheet"), 6))
    tally = Tally(
        label=words("practice.solved"),
        clear_label=words("practice.clear"),
        kinds=_kinds(words),
        exercise=key,
        is_solved=is_solved,
        is_worked=any(attempt.is_given_up(name) for name in chosen.hints),
        has_steps=chosen.kind != "drag",
    )
    return scene | {"toolbar": _choices(words, chosen), "below": [*scene["below"], tally, in_a_row(*buttons)]}


def _working(setting: Setting, attempt: Attempt, key: str) -> tuple[Scene, bool]:
    words = setting.words
    below = [
        Text(statement(attempt, words)),
        givens(attempt, words),
        step_cards(attempt, words, key),
        Text(words("practice.forms"), "caption"),
    ]
    scene = blank_scene(setting) | {"problems": {"main": model_of(attempt.problem)}, "below": below}
    is_solved = all(attempt.is_right(step.name) for step in attempt.task.steps)
    return with_attempt(scene, attempt, words), is_solved


def _dragging(setting: Setting, attempt: Attempt) -> tuple[Scene, bool]:
    words, question, work = setting.words, question_of(attempt.exercise), setting.work
    if not question:
        raise InputError("saved.bad_field", name="exercise")
    given = setting.rules.problem(replace(work, rows=given_rows(attempt.exercise)))
    is_met = question.is_met(given.solve().projection, attempt.problem.solve().projection)
    is_moved = work.rows != given_rows(attempt.exercise)
    verdict = words(f"practice.drag_{question.name}_{'met' if is_met else 'not_yet'}") * is_moved
    asked = words(f"practice.drag_{question.name}")
    scene = (fit_scene if setting.rules.has_weights else plane_scene)(setting)
    for picture in scene["pictures"]:
        if picture["space"] != "equations":
            picture.update({"addsPoints": False, "controls": [], "views": []})
    return without_weights(scene) | {
        "hints": [note(verdict, ~AHEAD), note(asked)] if is_met else [note(asked)],
        "notes": [note(verdict, ~AHEAD)] * (not is_met),
        "controls": [],
        "steps": [],
    }, is_met


def _kinds(words: Words) -> list[Option]:
    return options_of((kind, words(f"practice.kind_{kind}")) for kind in EXERCISE_KINDS)


def _choices(words: Words, chosen: Exercise) -> list[Part]:
    if chosen.seed is None:
        kinds = [Option(None, words("practice.own")), *_kinds(words)]
        return [Select("kind", words("practice.kind"), kinds, None, "inline")]
    parts: list[Part] = [Select("kind", words("practice.kind"), _kinds(words), chosen.kind, "inline")]
    if chosen.kind != "drag":
        levels = options_of((level, str(level)) for level in LEVELS)
        parts.append(Select("level", words("practice.difficulty"), levels, chosen.level, "inline"))
    return [*parts, formula_field("seed", words("practice.seed"), str(chosen.seed))]


def _sheet_controls(words: Words, chosen: Exercise) -> Part:
    sizes = ((size, str(size)) for size in sorted({*_SHEET_SIZES, chosen.sheet}))
    return in_a_row(
        Select("sheet", words("practice.count"), options_of(sizes), chosen.sheet, "inline"),
        Button(
            "shows_key",
            words("practice.to_sheet" if chosen.shows_key else "practice.to_key"),
            not chosen.shows_key,
        ),
        Action("print", words("practice.print")),
        Button("sheet", words("practice.leave_sheet"), 0),
    )


def on_these_numbers(kind: str, rows: tuple[tuple[str, ...], ...], work: Work) -> Work:
    return Work(PAGE.name, rows, options=Options(letters=work.options.letters), exercise=Exercise(kind))


PAGE = Page(
    "practice",
    TableRules(range(13), range(1, 8), has_exercise=True),
    {"first": Work("practice", given_rows(FIRST_EXERCISE), exercise=FIRST_EXERCISE)},
    _scene,
    letter_options,
    EXERCISE_EDITS,
    complete=checked_exercise,
    parameters=PARAMETERS,
    link=_link,
)
