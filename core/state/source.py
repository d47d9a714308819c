"""A table that comes from a file or pasted text: reading it, and the edits that correct the reading."""

from collections.abc import Mapping
from typing import Any, get_args

from msgspec.structs import replace

from ..model.selection import Selection, first_selection
from ..model.simulated import simulated_text
from ..tables import Reading, Table, read_table
from ..tables.limits import check_size
from ..text.errors import InputError
from ..text.languages import LANGUAGES
from ..text.words import Words
from .cache import content_of, remembered
from .edits import Change, Handler
from .model_edits import with_options
from .saved import read
from .work import Aside, Attachment, Correction, Options, Source, View, Work


def source_of(work: Work) -> Source:
    return work.source or Source()


def file_of(work: Work) -> bytes:
    return content_of(work.aside.large_file, "table") if work.aside.large_file else source_of(work).content


def table_of(work: Work, words: Words | None = None) -> Table:
    """`words` name the columns of a simulated table."""
    source = source_of(work)
    content = simulated_text(source.example, words or Words()) if source.example else file_of(work)
    return _read(content, source.reading)


@remembered
def _read(content: str | bytes, corrections: Mapping[Any, Any]) -> Table:
    return read_table(content, Reading(**corrections))


_first_selection = remembered(first_selection)


def selection_of(work: Work, table: Table) -> Selection:
    source, options = source_of(work), work.options
    predictors, target, positive = source.predictors, source.target, source.positive
    if target is None or predictors is None or max((target, *predictors)) >= len(table.names):
        usual = _first_selection(table)
        predictors, target, positive = usual.predictors, usual.target, None
    keys = [f"data.columns_{source.example}"] * bool(source.example)
    return Selection(
        predictors,
        target,
        options.degree,
        options.intercept,
        positive,
        source.weights if (source.weights or 0) < len(table.names) else None,
        options.terms,
        options.target_formula,
        options.other_terms,
        tuple(tuple(Words(language)(key).split(",")) for key in keys for language in LANGUAGES),
    )


def _bring(work: Work, value: object) -> Change:
    """The same table again, perhaps mended, keeps what was chosen for it."""
    file, old = read(value, Attachment), source_of(work)
    check_size(file.size)
    large, lines, known = work.aside.large_file, file.content.splitlines(), old.content.splitlines()
    if file == large:
        return Change(work)
    shared = len(set(lines) & set(known))
    is_alike = abs(file.size - large.size) <= large.size / 100 if large else 2 * shared >= len(set(lines)) > 0
    aside = Aside(large_file=file if file.upload else None)
    if is_alike and file.name == old.name:
        # Rows that were skipped may be what was mended.
        top = (read(old.reading, Reading).skip_rows or 0) + 1
        stale = () if lines[:top] == known[:top] else ("skip_rows", "header")
        reading = {key: choice for key, choice in old.reading.items() if key not in stale}
        return refitted(replace(work, aside=aside), content=file.content, reading=reading)
    source = Source(name=file.name, content=file.content, reading={} if file.name else {"encoding": "utf-8"})
    options = Options(letters=work.options.letters)
    return Change(Work(work.page, (), options=options, source=source, aside=aside), replaces_view=True)


def _correct(name: Correction) -> Handler:
    def correct(work: Work, value: object) -> Change:
        names, corrected = _names(work), refitted(work, reading=_reading_with(work, name, value))
        if name in ("decimal", "day_first") or names == _names(corrected.work):
            return corrected
        fresh = with_options(corrected.work, terms="", target_formula="", other_terms="")
        return refitted(fresh, predictors=None, target=None, positive=None, weights=None)

    return correct


def missing_codes(work: Work) -> tuple[str, ...]:
    return read(source_of(work).reading, Reading).missing


def _take_as_missing(work: Work, value: object) -> Change:
    code, is_on = read(value, tuple[str, bool])
    codes = [other for other in missing_codes(work) if other != code] + [code] * is_on
    return refitted(work, reading=_reading_with(work, "missing", codes or None))


def skips_unreadable(work: Work) -> bool:
    return read(source_of(work).reading, Reading).skip_unreadable


def _skip_unreadable(work: Work, value: object) -> Change:
    return refitted(work, reading=_reading_with(work, "skip_unreadable", True if read(value, bool) else None))


def _reading_with(work: Work, name: str, value: object) -> object:
    kept = {key: old for key, old in source_of(work).reading.items() if key != name}
    return read({"reading": kept if value is None else {**kept, name: value}}, Source).reading


def _names(work: Work) -> tuple[str, ...]:
    try:
        return table_of(work).names
    except InputError:
        return ()


def refitted(work: Work, **changes: object) -> Change:
    """Another fit has other axes, so the cameras start afresh."""
    view = View(switches=work.view.switches)
    return Change(replace(work, source=replace(source_of(work), **changes), view=view), replaces_view=True)


READING_EDITS: dict[str, Handler] = {
    "bring": _bring,
    "missing": _take_as_missing,
    "skip_unreadable": _skip_unreadable,
    **{name: _correct(name) for name in get_args(Correction)},
}
