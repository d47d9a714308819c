"""Words that depend on a number, written in a sentence as {count|one:row|other:rows}.

A language's plurals.toml names its forms, each with a regular expression for the numbers that take it. The
first that matches is used, and otherwise `other`. A form such as `=1` is for that number alone. A form's text
may hold placeholders. ui/web/sentences.js does the same for the numbers that only the browser knows.
"""

import re
import tomllib
from collections.abc import Mapping
from functools import cache

from .languages import CATALOGUES

PLURAL = re.compile(r"\{(\w+)((?:\|=?\w+:(?:[^{}|]|\{\w+\})*)+)\}")


@cache
def plural_rules(language: str) -> dict[str, str]:
    return tomllib.loads((CATALOGUES / language / "plurals.toml").read_text(encoding="utf-8"))


def forms_in(plural: re.Match[str]) -> dict[str, str]:
    return dict(form.split(":", 1) for form in plural[2].split("|")[1:])


def with_forms_chosen(sentence: str, values: Mapping[str, object], language: str) -> str:
    """A choice whose number has no value stays, for the browser to make.

    >>> with_forms_chosen("{n} {n|one:row|other:rows}", {"n": 1}, "en")
    '{n} row'
    """

    def chosen(plural: re.Match[str]) -> str:
        if plural[1] not in values:
            return plural[0]
        number = str(values[plural[1]]).replace(",", "")  # Commas group thousands.
        forms = forms_in(plural)
        if f"={number}" in forms:
            return forms[f"={number}"]
        for name, rule in plural_rules(language).items():
            if re.fullmatch(rule, number):
                return forms.get(name, forms["other"])
        return forms["other"]

    return PLURAL.sub(chosen, sentence)
