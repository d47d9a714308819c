"""A walk that makes a lesson. What is typed on a card stays with that slide, whatever is pressed next."""

import json
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from playwright.sync_api import Locator

from scripts.harness import settle

from .base import Findings, Move, Walk
from .history import History
from .links import link_to, saved_in, scene_of_points

FEWEST, MOST = 2, 6
# Text that was refused, since its slide had gone, is back in its box when the slide is, and is marked there.
_TEXTS = """(cards, refused) => cards.map(card => ["caption", "answer"].map(name => {
    const box = card.querySelector(`[data-control=${name}] textarea`);
    return box.ariaInvalid && refused.includes(box.value) ? box.defaultValue : box.value;
}))"""


@dataclass(frozen=True)
class Slide:
    identity: int
    height: str
    """Of its first point, by which its scene is known."""
    caption: str
    answer: str = ""


def _contents(lesson: Any) -> list[tuple[str, str, str]]:
    return [
        (slide["scene"]["rows"][0][1], slide.get("caption", ""), slide.get("answer", ""))
        for slide in lesson["slides"]
    ]


class LessonWalk(Walk):
    def start(self) -> None:
        self.serial = count(10)
        self.refused: list[str] = []
        slides = tuple(Slide(i, str(i), f"slide {i}") for i in range(3))
        self.history = History(slides)
        saved = [
            {
                "caption": slide.caption,
                "scene": scene_of_points([["0", slide.height], ["1", "5"], ["2", "1"]]),
            }
            for slide in slides
        ]
        lesson = {"format": "spanfit-lesson", "version": 1, "slides": saved}
        self.tab.goto(link_to(f"{self.server.url}/lesson", lesson))
        self.press("button", "lesson.copy")
        settle(self.tab)
        # As in a new tab, which has the kept lesson and no undo steps.
        self.tab.goto(f"{self.server.url}/_stcore/health")
        self.tab.evaluate("sessionStorage.clear()")
        self.tab.goto(f"{self.server.url}/lesson")

    def moves(self) -> list[Move]:
        return [
            self.add,
            self.type,
            self.type_and_move,
            self.type_and_duplicate,
            self.type_and_remove,
            self.type_and_undo,
            self.press_and_type,
            self.type_behind_undo,
            self.undo,
            self.redo,
            self.reload,
            self.save,
        ]

    def add(self) -> None:
        if len(self.history.now) >= MOST:
            return
        number = next(self.serial)
        slide = Slide(number, str(number), f"added {number}")
        self.press("link", "shell.fit")
        self.cell(0, 1).fill(slide.height)
        self.press("button", "lesson.add_menu")
        self.tab.locator("[data-control=new_caption] textarea:visible").fill(slide.caption)
        self.named("button", "lesson.add").click()
        self.named("link", "shell.lesson").first.click()
        self.history.change((*self.history.now, slide))

    def type(self) -> None:
        self._type(self.history.now, self._any_slide())
        self.tab.keyboard.press("Tab")

    def type_and_move(self) -> None:
        self._type_and_press("move")

    def type_and_duplicate(self) -> None:
        self._type_and_press("duplicate")

    def type_and_remove(self) -> None:
        self._type_and_press("remove")

    def type_and_undo(self) -> None:
        if self.history.past:
            self._type(self.history.now, self._any_slide())
            self.undo()

    def press_and_type(self) -> None:
        """The cards still stand as they did before the press."""
        seen, pressed, typed_on = self.history.now, self._any_slide(), self._any_slide()
        with self.before_any_reply():
            self._press(self.chance.choice(["move", "duplicate", "remove"]), pressed)
            self._type(seen, typed_on)
            self.tab.keyboard.press("Tab")

    def type_behind_undo(self) -> None:
        seen, slide = self.history.now, self._any_slide()
        with self.before_any_reply():
            self.undo()
            self._type(seen, slide)
            self.tab.keyboard.press("Tab")

    def undo(self) -> None:
        self.press_undo(self.history)

    def redo(self) -> None:
        self.press_redo(self.history)

    def save(self) -> None:
        with self.tab.expect_download() as waiting:
            self.named("button", "library.save").first.click()
        settle(self.tab)
        saved = _contents(json.loads(waiting.value.path().read_bytes()))
        assert saved == self._expected(), f"the file holds {saved}, not {self._expected()}"

    def _any_slide(self) -> Slide:
        return self.chance.choice(self.history.now)

    def _cards(self) -> Locator:
        return self.tab.locator("[data-look=card]")

    def _place_of(self, slide: Slide) -> int | None:
        identities = [each.identity for each in self.history.now]
        return identities.index(slide.identity) if slide.identity in identities else None

    def _type(self, seen: tuple[Slide, ...], slide: Slide) -> None:
        """The text is sent when its box is left, which is the caller's next act."""
        name, text = self.chance.choice(["caption", "answer"]), f"text {next(self.serial)}"
        self._cards().nth(seen.index(slide)).locator(f"[data-control={name}] textarea").fill(text)
        slides, place = list(self.history.now), self._place_of(slide)
        if place is None:
            self.expects_refusal = True
            self.refused.append(text)
            return
        if name == "caption":
            slides[place] = replace(slides[place], caption=text)
        else:
            slides[place] = replace(slides[place], answer=text)
        self.history.change(tuple(slides))

    def _type_and_press(self, button: str) -> None:
        slide = self._any_slide()
        with self.before_any_reply():
            self._type(self.history.now, slide)
            self._press(button, slide)

    def _press(self, button: str, slide: Slide) -> None:
        """A lesson that is too long to grow, or too short to shrink, has the slide moved instead."""
        slides, place = list(self.history.now), self._place_of(slide)
        assert place is not None
        if button == "duplicate" and len(slides) < MOST:
            slides.insert(place + 1, replace(slides[place], identity=next(self.serial)))
        elif button == "remove" and len(slides) > FEWEST:
            del slides[place]
        else:
            goal = self.chance.choice([i for i in (place - 1, place + 1) if 0 <= i < len(slides)])
            button = "later" if goal > place else "earlier"
            slides.insert(goal, slides.pop(place))
        self.named("button", f"lesson.{button}", self._cards().nth(place)).click()
        self.history.change(tuple(slides))

    def _expected(self) -> list[tuple[str, str, str]]:
        return [(slide.height, slide.caption, slide.answer) for slide in self.history.now]

    def findings(self) -> Findings:
        texts = [[slide.caption, slide.answer] for slide in self.history.now]
        return {
            "cards": (self._cards().evaluate_all(_TEXTS, self.refused), texts),
            "link": (_contents(saved_in(self.tab.url)), self._expected()),
            **self.undo_buttons(self.history),
        }
