"""Practice: an exercise whose steps are marked one by one, or a worksheet of them."""

from typing import Literal

from msgspec.structs import replace

from ..practice.exercises import LEVELS
from ..scene.attempt_pictures import with_attempt
from ..scene.blank import table_scene
from ..scene.controls import in_a_row, options_of
from ..scene.exercise import givens, statement, step_cards
from ..scene.fit import fit_scene
from ..scene.language.conditions import AHEAD
from ..scene.language.notes import note
from ..scene.language.parts import Option, Part
from ..scene.language.parts.content import Text
from ..scene.language.parts.editors import Button, Select
from ..scene.language.parts.teaching import Tally
from ..scene.language.parts.view import Action
from ..scene.language.scene import Scene
from ..scene.problems import model_of, without_weights
from ..scene.setting import Setting, TableSetting
from ..scene.vectors import plane_scene
from ..scene.worksheet import worksheet
from ..state import kept_answers
from ..state.attempt import (
    Attempt,
    checked_exercise,
    dragged_rows,
    given_rows,
    is_drag_met,
    question_of,
    rules_of,
)
from ..state.edits import Change
from ..state.exercise_edits import EXERCISE_EDITS, PARAMETERS
from ..state.exercise_work import EXERCISE_KINDS, FIRST_EXERCISE, MAX_SHEET, Exercise, ExerciseWork
from ..state.lesson_work import LESSON_PAGE
from ..state.paste import paste
from ..state.point_rules import PointRules
from ..state.row_edits import edit_rows
from ..state.table_work import Rows
from ..state.work import Options, View, Work
from ..text.errors import InputError
from ..text.words import Words
from .page import Keeper, Link, Page, formula_field, letter_options

_SHEET_SIZES = (2, 3, 4, 5, 6, 8, 10, 12, 15, 20, MAX_SHEET)


def _link(work: ExerciseWork) -> Link:
    """It gives the class the exercise, and none of this student's answers."""
    chosen = work.exercise
    if chosen.seed is None:
        return replace(work, exercise=Exercise(chosen.kind), view=View())
    parameters = {"kind": chosen.kind, "seed": str(chosen.seed)}
    if chosen.level > 1:
        parameters["level"] = str(chosen.level)
    return parameters


def _scene(setting: Setting[ExerciseWork]) -> Scene:
    work, chosen = setting.work, setting.work.exercise
    words, attempt = setting.words, Attempt(chosen, work)
    table = TableSetting(work, words, rules=rules_of(chosen))
    key = kept_answers.name_of(work)
    if chosen.sheet:
        return table_scene(table) | {
            "toolbar": _choices(words, chosen),
            "below": [_sheet_controls(words, chosen), *worksheet(chosen, work, words)],
        }
    scene, is_solved = question_scene(work, words, key)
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
    return scene | {
        "toolbar": _choices(words, chosen),
        "teaching": _to_lesson(words, chosen),
        "below": [*scene["below"], tally, in_a_row(*buttons)],
    }


def _to_lesson(words: Words, chosen: Exercise) -> list[Part]:
    ways = ["this"] if chosen.seed is None else ["this", "each"]
    return [
        Button("add_exercise", words(f"homework.add_{way}"), way, to=LESSON_PAGE, stays=True) for way in ways
    ]


def question_scene(work: ExerciseWork, words: Words, key: str) -> tuple[Scene, bool]:
    """The exercise alone, and whether it is solved. `key` names it, for what is typed but not yet checked."""
    table, attempt = TableSetting(work, words, rules=rules_of(work.exercise)), Attempt(work.exercise, work)
    if work.exercise.kind == "drag":
        return _dragging(table, attempt, is_moved=bool(dragged_rows(work)))
    return _working(table, attempt, key)


def _working(setting: TableSetting, attempt: Attempt, key: str) -> tuple[Scene, bool]:
    words = setting.words
    below = [
        Text(statement(attempt, words)),
        givens(attempt, words),
        step_cards(attempt, words, key),
        Text(words("practice.forms"), "caption"),
    ]
    scene = table_scene(setting) | {"problems": {"main": model_of(attempt.problem)}, "below": below}
    is_solved = all(attempt.is_right(step.name) for step in attempt.task.steps)
    return with_attempt(scene, attempt, words), is_solved


def _dragging(setting: TableSetting, attempt: Attempt, is_moved: bool) -> tuple[Scene, bool]:
    words, question = setting.words, question_of(attempt.exercise)
    if not question:
        raise InputError("saved.bad_field", name="exercise")
    is_met = is_drag_met(attempt)
    verdict = words(f"practice.drag_{question.name}_{'met' if is_met else 'not_yet'}") if is_moved else ""
    asked = words(f"practice.drag_{question.name}")
    scene = fit_scene(setting) if isinstance(setting.rules, PointRules) else plane_scene(setting)
    for picture in scene["pictures"]:
        if picture["space"] != "equations":
            picture.update({"addsPoints": False, "controls": [], "views": []})
    return without_weights(scene) | {
        "hints": [note(verdict, ~AHEAD), note(asked)] if is_met else [note(asked)],
        "notes": [] if is_met else [note(verdict, ~AHEAD)],
        "teaching": [],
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


def on_these_numbers(kind: str, rows: Rows, work: Work) -> ExerciseWork:
    options = Options(letters=work.options.letters)
    return kept_answers.resumed(ExerciseWork(PAGE.name, rows, options=options, exercise=Exercise(kind)))


def _resumed(opened: ExerciseWork, held: Work) -> ExerciseWork:
    return kept_answers.resumed(opened)


def _edit_rows(work: ExerciseWork, value: object) -> Work:
    return edit_rows(rules_of(work.exercise), work, value)


def _paste(work: ExerciseWork, value: object) -> Change[Work]:
    return paste(rules_of(work.exercise), work, value)


PAGE = Page[ExerciseWork](
    name="practice",
    opening=ExerciseWork("practice", given_rows(FIRST_EXERCISE)),
    checked=checked_exercise,
    edits={**EXERCISE_EDITS, "cells": _edit_rows, "paste": _paste},
    keeper=Keeper(kept_answers.recalled, kept_answers.keep, from_link=_resumed, from_file=_resumed),
    notation=lambda work: rules_of(work.exercise).notation(work),
    scene=_scene,
    options=letter_options,
    parameters=PARAMETERS,
    link=_link,
    saving=lambda setting, scene: [Button("download", setting.words("share.save"), "json")],
)
