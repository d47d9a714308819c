"""A page whose work is a table that is typed and dragged."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from ..scene.language.parts import Part
from ..scene.language.scene import Scene
from ..scene.setting import Setting, TableSetting
from ..state.column_names import name_column
from ..state.edits import Handler
from ..state.paste import paste
from ..state.row_edits import edit_rows
from ..state.rules import TableRules, free_names
from ..state.table_work import Rows, TableWork
from . import own_numbers
from .page import Page


@dataclass(frozen=True, kw_only=True)
class TablePage(Page[TableWork]):
    rules: TableRules


def table_page(
    name: str,
    rules: TableRules,
    examples: Mapping[str, Rows | TableWork],
    scene: Callable[[TableSetting], Scene],
    options: Callable[[TableSetting], list[Part]] = lambda setting: [],
    edits: Mapping[str, Handler[TableWork]] | None = None,
    practised_as: str = "",
) -> TablePage:
    """It opens on its first example. `practised_as` is the kind of exercise that its table makes, if any."""

    def as_work(example: Rows | TableWork) -> TableWork:
        if isinstance(example, TableWork):
            return example
        return TableWork(name, example, free_names(len(example)) if rules.is_named else ())

    def checked(work: TableWork) -> TableWork:
        rules.check(work)
        return work

    def with_rules(setting: Setting[TableWork]) -> TableSetting:
        return TableSetting(setting.work, setting.words, setting.opened, rules=rules)

    works = {key: as_work(example) for key, example in examples.items()}
    return TablePage(
        name=name,
        rules=rules,
        opening=next(iter(works.values())),
        examples=works,
        checked=checked,
        edits={
            "cells": partial(edit_rows, rules),
            "paste": partial(paste, rules),
            **({"practise": partial(own_numbers.practised, practised_as, rules)} if practised_as else {}),
            **({"column_name": name_column} if rules.takes_column_names else {}),
            **(edits or {}),
        },
        notation=rules.notation,
        scene=lambda setting: scene(with_rules(setting)),
        options=lambda setting: options(with_rules(setting)),
        onward=lambda setting: own_numbers.offer(with_rules(setting)) if practised_as else [],
        can_be_slide=True,
    )
