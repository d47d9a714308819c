"""A walk through exercises. Nothing typed is lost, and a verdict is only ever about the entries beside it."""

from dataclasses import dataclass
from fractions import Fraction
from urllib.parse import parse_qs, urlsplit

import numpy as np
from playwright.sync_api import Locator

from scripts.harness import settle, value_of
from spanfit.core.text.words import Words

from .base import Findings, Move, Walk

HINTS = 2
_CARDS = """cards => Object.fromEntries(cards.map(card => [card.dataset.step, {
    entries: [...card.querySelectorAll('input')].map(input => input.value),
    verdict: card.dataset.verdict ?? null,
    text: card.textContent,
}]))"""


@dataclass
class Card:
    """One step of the exercise."""

    name: str
    solution: list[str]
    entries: list[str]
    checked: list[str] | None = None
    hints: int = 0

    @property
    def verdict(self) -> str | None:
        if self.entries != self.checked or "" in self.entries:
            return None
        return "right" if self.entries == self.solution else "wrong"


class PracticeWalk(Walk):
    def start(self) -> None:
        self.kind, self.number = self.chance.choice(["line", "plane", "fit"]), self.chance.randrange(1000)
        self.tab.goto(f"{self.server.url}/practice?kind={self.kind}&seed={self.number}")
        self._read_exercise()

    def moves(self) -> list[Move]:
        return [
            self.type,
            self.answer,
            self.check_as_it_stands,
            self.answer_and_type_on,
            self.hint,
            self.type_and_hint,
            self.type_and_reload,
            self.answer_and_reload,
            self.type_and_take_another,
        ]

    def type(self) -> None:
        self._spoil(self.chance.choice(self.cards))

    def answer(self) -> None:
        self._answer(self.chance.choice(self.cards))

    def check_as_it_stands(self) -> None:
        self._submit(self.chance.choice(self.cards))

    def answer_and_type_on(self) -> None:
        card = self.chance.choice(self.cards)
        with self.before_any_reply():
            self._answer(card)
            self._spoil(card)

    def hint(self) -> None:
        cards = [card for card in self.cards if card.hints < HINTS and card.checked != card.solution]
        if cards:
            card = self.chance.choice(cards)
            self.named("button", "practice.hint", self._node(card)).click()
            card.hints += 1

    def type_and_hint(self) -> None:
        self.type()
        self.hint()

    def type_and_reload(self) -> None:
        self.type()
        self.reload()

    def answer_and_reload(self) -> None:
        with self.before_any_reply():
            self.answer()
            self.reload()

    def type_and_take_another(self) -> None:
        self.type()
        self.named("button", "practice.another").click()
        self.number += 1
        self._read_exercise()

    def _read_exercise(self) -> None:
        settle(self.tab)
        A, b = (np.array(value_of(self.tab, f"[data-given={name}]")) for name in "Ab")
        x = np.linalg.lstsq(A, b)[0]
        self.cards: list[Card] = []
        for name, values in {"AtA": A.T @ A, "Atb": A.T @ b, "x": x, "p": A @ x, "e": b - A @ x}.items():
            solution = [str(Fraction(float(value)).limit_denominator(1000)) for value in np.ravel(values)]
            self.cards.append(Card(name, solution, [""] * len(solution)))

    def _node(self, card: Card) -> Locator:
        return self.tab.locator(f"[data-step={card.name}]")

    def _enter(self, card: Card, place: int, text: str) -> None:
        self._node(card).locator("input").nth(place).fill(text)
        card.entries[place] = text

    def _spoil(self, card: Card) -> None:
        """With a number too large to be right, or to follow from an earlier slip."""
        self._enter(card, self.chance.randrange(len(card.entries)), str(self.chance.randrange(10**5, 10**6)))

    def _answer(self, card: Card) -> None:
        for place, text in enumerate(card.solution):
            self._enter(card, place, text)
        if self.chance.random() < 0.4:
            self._spoil(card)
        self._submit(card)

    def _submit(self, card: Card) -> None:
        if self.chance.random() < 0.5:
            self._node(card).locator("[data-action=check]").click()
        else:
            self._node(card).locator("input").last.press("Enter")
        card.checked = list(card.entries)

    def findings(self) -> Findings:
        shown, words = self.tab.locator("[data-step]").evaluate_all(_CARDS), Words(self.language)
        address = parse_qs(urlsplit(self.tab.url).query)
        found: Findings = {"address": (address, {"kind": [self.kind], "seed": [str(self.number)]})}
        for card in self.cards:
            seen = shown[card.name]
            hints = [words(f"practice.hint_{card.name}_{i + 1}") for i in range(HINTS)]
            found[f"entries of {card.name}"] = seen["entries"], card.entries
            found[f"verdict on {card.name}"] = seen["verdict"], card.verdict
            found[f"hints on {card.name}"] = (
                [hint for hint in hints if hint in seen["text"]],
                hints[: card.hints],
            )
        return found
