"""A table that comes from a file or pasted text: reading it, and the edits that correct the reading."""

from collections.abc import Mapping
from typing import Any, get_args

from msgspec.structs import replace

from ..model.selection import Selection, first_selection
from ..model.simulated import simulated_text
from ..tables import Reading, Table, read_table
from ..tables.limits import MAX_BYTES, MEGABYTE, check_size
from ..text.errors import InputError
from ..text.languages import LANGUAGES
from ..text.words import Words
from .cache import content_of, largest_file, remembered
from .data_work import Correction, DataWork, Source
from .edits import Change, Handler, with_options
from .json_values import read
from .penalty_rules import penalty_chosen
from .work import Attachment, Options, View


def file_of(work: DataWork) -> bytes:
    return content_of(work.large_file, "table") if work.large_file else work.source.content


def table_of(work: DataWork, words: Words | None = None) -> Table:
    """`words` name the columns of a simulated table."""
    source = work.source
    content = simulated_text(source.example, words or Words()) if source.example else file_of(work)
    return _read(content, source.reading)


@remembered
def _read(content: str | bytes, corrections: Mapping[Any, Any]) -> Table:
    return read_table(content, Reading(**corrections))


_first_selection = remembered(first_selection)


def selection_of(work: DataWork, table: Table) -> Selection:
    source, options = work.source, work.options
    predictors, target, positive = source.predictors, source.target, source.positive
    if target is None or predictors is None or max((target, *predictors)) >= len(table.names):
        usual = _first_selection(table)
        predictors, target, positive = usual.predictors, usual.target, None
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
        _names_in_every_language(source.example) if source.example else (),
        penalty_chosen(options) if options.penalty else None,
    )


def _names_in_every_language(example: str) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(Words(language)(f"data.columns_{example}").split(",")) for language in LANGUAGES)


def _bring(work: DataWork, value: object) -> Change[DataWork]:
    """The same table again, perhaps mended, keeps what was chosen for it."""
    file, old = read(value, Attachment), work.source
    _check_fits_host(file.size)
    if file == work.large_file:
        return Change(work)
    large_file = file if file.upload else None
    if _is_same_table(file, work):
        # Rows that were skipped may be what was mended.
        top = (read(old.reading, Reading).skip_rows or 0) + 1
        has_same_top = file.content.splitlines()[:top] == old.content.splitlines()[:top]
        stale = () if has_same_top else ("skip_rows", "header")
        reading = {key: choice for key, choice in old.reading.items() if key not in stale}
        return refitted(replace(work, large_file=large_file), content=file.content, reading=reading)
    source = Source(name=file.name, content=file.content, reading={} if file.name else {"encoding": "utf-8"})
    options = Options(letters=work.options.letters)
    return Change(DataWork(work.page, source, large_file, options=options), replaces_view=True)


def _check_fits_host(size: int) -> None:
    limit = largest_file()
    if limit < min(size, MAX_BYTES):
        raise InputError("data.too_large_here", limit=limit // MEGABYTE, most=MAX_BYTES // MEGABYTE)
    check_size(size)


def _is_same_table(file: Attachment, work: DataWork) -> bool:
    """It has the same name, and half its lines are known. Of a large file we have only the size to go by."""
    if file.name != work.source.name:
        return False
    if work.large_file:
        return abs(file.size - work.large_file.size) <= work.large_file.size / 100
    lines = set(file.content.splitlines())
    known = lines & set(work.source.content.splitlines())
    return bool(lines) and len(known) >= len(lines) / 2


def _correct(name: Correction) -> Handler[DataWork]:
    def correct(work: DataWork, value: object) -> Change[DataWork]:
        names, corrected = _names(work), refitted(work, reading=_reading_with(work, name, value))
        if name in ("decimal", "day_first") or names == _names(corrected.work):
            return corrected
        fresh = with_options(corrected.work, terms="", target_formula="", other_terms="")
        return refitted(fresh, predictors=None, target=None, positive=None, weights=None)

    return correct


def missing_codes(work: DataWork) -> tuple[str, ...]:
    return read(work.source.reading, Reading).missing


def _take_as_missing(work: DataWork, value: object) -> Change[DataWork]:
    code, is_on = read(value, tuple[str, bool])
    codes = [other for other in missing_codes(work) if other != code]
    if is_on:
        codes.append(code)
    return refitted(work, reading=_reading_with(work, "missing", codes or None))


def skips_unreadable(work: DataWork) -> bool:
    return read(work.source.reading, Reading).skip_unreadable


def _skip_unreadable(work: DataWork, value: object) -> Change[DataWork]:
    return refitted(work, reading=_reading_with(work, "skip_unreadable", True if read(value, bool) else None))


def _reading_with(work: DataWork, name: str, value: object) -> object:
    kept = {key: old for key, old in work.source.reading.items() if key != name}
    return read({"reading": kept if value is None else {**kept, name: value}}, Source).reading


def _names(work: DataWork) -> tuple[str, ...]:
    try:
        return table_of(work).names
    except InputError:
        return ()


def refitted(work: DataWork, **changes: object) -> Change[DataWork]:
    """Another fit has other axes, so the cameras start afresh."""
    view = View(switches=work.view.switches)
    return Change(replace(work, source=replace(work.source, **changes), view=view), replaces_view=True)


READING_EDITS: dict[str, Handler[DataWork]] = {
    "bring": _bring,
    "missing": _take_as_missing,
    "skip_unreadable": _skip_unreadable,
    **{name: _correct(name) for name in get_args(Correction)},
}
