"""Controls for a table from a file: bringing it, correcting how it is read, and choosing its columns."""

from contextlib import suppress

from ..model.regression import Regression
from ..model.selection import Selection
from ..state.cache import remembered
from ..state.source import file_of, source_of
from ..state.work import Correction
from ..tables import MAX_BYTES, Table, sheet_names
from ..text.errors import InputError
from ..text.numerals import readable
from ..text.words import Words
from .controls import Part, checkbox, group, options_of, panel, select, text
from .setting import Setting

_PREVIEW_ROWS = 8
_MANY_LABELS = 10
_DIGITS = 10
_ENCODINGS = ("utf-8", "utf-16", "gb18030", "big5", "windows-1252")
_CHOICES: dict[Correction, dict[str, object]] = {
    "separator": {"comma": ",", "semicolon": ";", "tab": "\t", "space": " "},
    "decimal": {"point": ".", "comma": ","},
    "header": {"yes": True, "no": False},
    "day_first": {"yes": True, "no": False},
}
_sheets_of = remembered(sheet_names)


def intake(setting: Setting) -> Part:
    words, source = setting.words, source_of(setting.work)
    pasted = "" if source.name else source.content.decode(errors="replace")
    box = Part(kind="field", name="pasted", label=words("data.paste"), text=pasted, look="tall")
    return panel(
        "menu",
        "intake",
        words("data.bring"),
        Part(kind="file", name="bring", label=words("data.upload", limit=MAX_BYTES // 2**20)),
        Part(kind="form", name="bring", label=words("data.use"), parts=[box], look="file"),
    ) | {"look": "primary"}


def reading(setting: Setting, table: Table | None) -> list[Part]:
    words, source, parts = setting.words, source_of(setting.work), []
    if table:
        name = source.name or words("data.simulated" if source.example else "data.pasted")
        parts.append(text(" · ".join([name, *map(words.say, table.description)]), "caption"))
        parts.append(
            Part(kind="grid", label=words("data.preview"), rows=[table.names, *table.preview(_PREVIEW_ROWS)])
        )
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
        selects.append(select(key, words(f"data.{key}"), current, (offered | known).items()))
    return [*parts, group("row", *selects)]


def column_choices(words: Words, table: Table, chosen: Selection) -> list[Part]:
    others = options_of((j, name) for j, name in enumerate(table.names) if j != chosen.target)
    parts = [
        select("target", words("data.target"), chosen.target, enumerate(table.names)),
        Part(
            kind="checklist",
            name="predictor",
            label=words("data.predictors"),
            value=chosen.predictors,
            options=others,
        ),
        checkbox("as_labels", words("data.as_labels"), chosen.positive is not None),
    ]
    if chosen.positive is not None:
        labels = {label: label for label in (*table.labels(chosen.target), chosen.positive)}
        parts.append(select("positive", words("data.positive"), chosen.positive, labels.items()))
        if len(labels) > _MANY_LABELS:
            parts.append(text(words("data.many_labels"), "notice"))
    return parts


def coefficients(words: Words, regression: Regression) -> list[Part]:
    values, errors = regression.solution.projection.coefficients, regression.solution.standard_errors
    rows = [
        [
            words.notation.coefficient(j).text,
            name,
            readable(values[j], _DIGITS),
            "—" if errors is None else readable(errors[j]),
        ]
        for j, name in enumerate(regression.term_names)
    ]
    header = [words(f"data.{name}") for name in ("symbol", "term", "coefficient", "standard_error")]
    grid = Part(kind="grid", label=words("data.coefficient"), rows=[header, *rows])
    return [grid, *(text(words.say(note), "notice") for note in regression.notes)]
