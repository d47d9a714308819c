"""Controls for a table from a file: bringing it, correcting how it is read, and choosing its columns."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np

from ..model.regression import Regression
from ..model.selection import Selection
from ..model.terms import ONE
from ..state.cache import largest_file, remembered
from ..state.data_work import Correction, DataWork
from ..state.source import file_of, missing_codes
from ..tables import Table, sheet_names
from ..tables.quoting import quote
from ..text.errors import InputError
from ..text.words import Message, Words
from .controls import in_a_row, options_of
from .inference import assumptions, coefficient_grid, f_sentence
from .language.parts import Part
from .language.parts.containers import Menu
from .language.parts.content import Grid, Text
from .language.parts.editors import Button, Checkbox, Checklist, FilePicker, Form, FormField, Select
from .setting import Setting

_PREVIEW_ROWS = 200
_PREVIEW_CELLS = 3000
_MANY_LABELS = 10
_ENCODINGS = ("utf-8", "utf-16", "gb18030", "big5", "windows-1252")
_CHOICES: dict[Correction, dict[str, object]] = {
    "separator": {"comma": ",", "semicolon": ";", "tab": "\t", "space": " "},
    "decimal": {"point": ".", "comma": ","},
    "header": {"yes": True, "no": False},
    "day_first": {"yes": True, "no": False},
}
_sheets_of = remembered(sheet_names)


def intake(setting: Setting[DataWork]) -> Part:
    words, source = setting.words, setting.work.source
    pasted = "" if source.name else source.content.decode(errors="replace")
    box = FormField("pasted", words("data.paste"), pasted)
    ways = [
        FilePicker("bring", words("data.upload", limit=largest_file() // 2**20)),
        Form("bring", words("data.use"), [box], sends_file=True),
    ]
    return Menu(ways, "intake", words("data.bring"), "primary")


def reading(setting: Setting[DataWork], table: Table | None, messages: Sequence[Message]) -> list[Part]:
    words, source = setting.words, setting.work.source
    parts: list[Part] = []
    if table:
        name = source.name or words("data.simulated" if source.example else "data.pasted")
        parts.append(Text(" · ".join([name, *map(words.say, table.description)]), "caption"))
        parts.append(_preview(words, table, messages))
    if codes := missing_codes(setting.work):
        undo = (
            Button("missing", words("data.not_missing", text=quote(code)), [code, False]) for code in codes
        )
        parts.append(in_a_row(*undo))
    if source.example:
        return parts
    sheets: tuple[str, ...] = ()
    with suppress(InputError):
        sheets = _sheets_of(file_of(setting.work))
    labels: dict[Correction, dict[object, str]] = (
        {"sheet": {sheet: sheet for sheet in sheets}}
        if sheets
        else {"encoding": {encoding: encoding.upper() for encoding in _ENCODINGS}}
    )
    for key, values in _CHOICES.items():
        if key != "separator" or not sheets:
            labels[key] = {value: words(f"data.{key}_{label}") for label, value in values.items()}
    labels["skip_rows"] = {count: str(count) for count in range(101)}
    selects = []
    for key, known in labels.items():
        current = source.reading.get(key)
        offered = (
            {current: str(current), None: words("data.automatic")}
            if current not in known
            else {None: words("data.automatic")}
        )
        selects.append(Select(key, words(f"data.{key}"), options_of((offered | known).items()), current))
    return [*parts, in_a_row(*selects)]


def _preview(words: Words, table: Table, messages: Sequence[Message]) -> Part:
    """The first rows, the last, and those around each row that a message names."""
    count, numbers = table.row_count, table.row_numbers
    said = " ".join(
        str(message.values.get(key, "")) for message in messages for key in ("row", "other_row", "rows")
    )
    named = {
        int(i) for i in np.flatnonzero(np.isin(numbers, [int(row) for row in re.findall(r"\d+", said)]))[:25]
    }
    first = min(_PREVIEW_ROWS, max(8, _PREVIEW_CELLS // len(table.names)))
    around = (i + offset for i in (*named, count - 1) for offset in (-1, 0, 1))
    indices = np.array(sorted({i for i in (*range(first), *around) if 0 <= i < count}), int)
    columns = [table.written(j, indices).tolist() for j in range(len(table.names))]
    header = [words("regression.row"), *table.names]
    rows: list[Sequence[str]] = []
    marked = []
    for place, i in enumerate(indices.tolist()):
        if place and i != indices[place - 1] + 1:
            rows.append(["⋮"] * len(header))
        if i in named:
            marked.append(len(rows))
        rows.append([str(numbers[i]), *(column[place] for column in columns)])
    return Grid(words("data.preview"), header, rows, marked)


def column_choices(words: Words, table: Table, chosen: Selection) -> list[Part]:
    numeric = [(j, table.names[j]) for j in table.numeric_columns]
    others = options_of((j, name) for j, name in enumerate(table.names) if j != chosen.target)
    target_label = words("data.target_column" if chosen.target_formula else "data.target")
    weights = options_of([(None, words("data.no_weights")), *numeric])
    parts: list[Part] = [
        Select("target", target_label, options_of(enumerate(table.names)), chosen.target),
        Checklist("predictor", words("data.predictors"), others, chosen.predictors),
        Select("weights", words("data.weights"), weights, chosen.weights),
        Checkbox("as_labels", words("data.as_labels"), chosen.positive is not None),
    ]
    if chosen.positive is not None:
        labels = {label: label for label in (*table.labels(chosen.target), chosen.positive)}
        parts.append(Select("positive", words("data.positive"), options_of(labels.items()), chosen.positive))
        if len(labels) > _MANY_LABELS:
            parts.append(Text(words("data.many_labels"), "notice"))
    return parts


def coefficients(words: Words, regression: Regression) -> list[Part]:
    problem = regression.problem
    notes = [part for note in regression.notes for part in _note(words, note)]
    if regression.penalty:
        return [coefficient_grid(words, problem, has_tests=False), *notes]
    first = regression.other or (replace(problem, terms=(ONE,)) if problem.has_constant else None)
    tests = f_sentence(words, first, problem) if first else []
    grid = coefficient_grid(words, problem)
    return [grid, *tests, assumptions(words), *notes]


def _note(words: Words, note: Message) -> Iterator[Part]:
    yield Text(words.say(note), "notice")
    if code := note.values.get("code"):
        yield in_a_row(Button("missing", words("data.as_missing", **note.values), [code, True]))
