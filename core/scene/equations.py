"""The equations between the pictures: read across for a point, and down for a vector."""

from collections.abc import Mapping

from ..text.roles import Role
from ..text.words import Words
from .language.conditions import ALWAYS, DEPENDENT, EXACT, HIDDEN, WEIGHTED, Condition
from .parts import Mark, Picture
from .steps import AT_ANSWER, AT_COLUMNS, AT_E, AT_EQUATION, AT_P, AT_REACH, AT_ROWS

_ROLES: dict[str, Role] = {"A": "column", "x": "fit", "b": "data", "p": "fit", "e": "error"}


def meanings(words: Words, area: str, **variants: str) -> dict[str, str]:
    """What A, b, p and e are on a page, from its catalogue, and why e stands at a right angle."""
    shared = {"x": words("equations.is_x"), "why": words("equations.why")}
    weighted = {"why": words("equations.why_weighted")} if words.notation.weighted else {}
    return shared | {name: words(f"{area}.is_{name}") for name in "Abpe"} | variants | weighted


def equations_picture(words: Words, k: int, glossary: Mapping[str, str]) -> Picture:
    letters = words.notation
    columns = [letters.column(j).text for j in range(k)]
    unknowns, best = ([letters.numbered(name, j).text for j in range(k)] for name in ("x", "xhat"))
    residual = f"{letters['b'].text} − {letters.symbols()['Ax'].text}"

    def block(of: str, label: str, role: Role, when: Condition = ALWAYS) -> Mark:
        return Mark(kind="block", of=of, label=label, role=role, when=AT_COLUMNS & when)

    def sign(text: str, when: Condition = ALWAYS) -> Mark:
        return Mark(kind="sign", label=text, when=AT_COLUMNS & when)

    arrivals = {
        "A": AT_COLUMNS,
        "x": AT_ANSWER & ~HIDDEN,
        "b": AT_COLUMNS,
        "p": AT_P & ~HIDDEN,
        "e": AT_E & ~HIDDEN,
    }
    marks = [
        Mark(kind="system", labels=unknowns, when=~AT_COLUMNS),
        block("A", letters.matrix.text, "column") | {"labels": [] if letters.single else columns},
        block("unknown", letters["x"].text, "ink", ~AT_P) | {"labels": unknowns},
        block("unknown", letters["xhat"].text, "fit", AT_P & ~AT_ANSWER) | {"labels": best},
        block("x", letters["xhat"].text, "fit", AT_ANSWER & ~HIDDEN),
        block("guess", letters["guess"].text, "guess", HIDDEN),
        sign("=", AT_P),
        block("p", letters["p"].text, "fit", arrivals["p"]),
        block("Ax", letters.symbols()["Ax"].text, "guess", HIDDEN),
        sign("=", (~AT_REACH | EXACT) & ~HIDDEN),
        sign("≠", AT_REACH & ~AT_P & ~EXACT),
        sign("≈", AT_P & (~EXACT | HIDDEN)),
        block("b", letters["b"].text, "data"),
        block("e", "e", "error", arrivals["e"]),
        block("miss", residual, "guess", HIDDEN),
        block("w", "w", "ink", WEIGHTED),
        *(
            Mark(kind="gloss", of=name, role=role, label=glossary[name], when=arrivals[name])
            for name, role in _ROLES.items()
        ),
        Mark(kind="gloss", of="guess", role="guess", label=words("equations.is_guess"), when=HIDDEN),
        Mark(
            kind="gloss",
            of="e",
            role="ink",
            label=glossary["why"],
            when=arrivals["e"] & ~EXACT & ~DEPENDENT,
        ),
        Mark(
            kind="check",
            label=f"{letters.matrix.text}ᵀ{'W' * letters.weighted}e",
            labels=columns,
            when=AT_EQUATION & ~HIDDEN,
        ),
    ]
    return Picture(
        id="equations", title=words("equations.title"), space="equations", marks=marks, veiled=~AT_ROWS
    )
