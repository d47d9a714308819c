"""The flag that mends each complaint. Sentences leave a place for it, which the app leaves empty."""

from spanfit.core.text.words import Words

_FLAGS = {
    "encoding": "--encoding",
    "separator": "--separator",
    "skip_row": "--skip-rows {row}",
    "header": "--header or --no-header",
    "skip_above": "--skip-rows {above}",
    "header_or_skip": "--header, --skip-rows",
    "order": "--day-first or --month-first",
    "either_decimal": "--decimal point or --decimal comma",
    "day_first": "--day-first",
    "decimal": "--decimal",
    "missing": "--missing={text}",
    "skip_unreadable": "--skip-unreadable",
    "to_choose": "--y",
    "terms": "--terms with --x, --degree or --no-intercept",
    "penalty": "--ridge or --lasso",
    "to_listen": "--port, --host",
}
WORDS = Words(hints={f"how_{name}": f" ({flags})" for name, flags in _FLAGS.items()})
