"""One short random walk of each kind. docs/performance.md says how to take long ones."""

import pytest

from benchmarks.walk import LessonWalk, PracticeWalk, RowWalk, take_walk
from scripts.harness import Server


def test_a_walk_between_pages_agrees_with_what_the_user_should_have(browser):
    with Server() as server:
        take_walk(browser, server, "pages", seed=10, steps=15)


@pytest.mark.parametrize("kind", [RowWalk, LessonWalk, PracticeWalk])
def test_each_move_once_agrees_with_what_the_user_should_have(usual, server, kind):
    with usual.new_page() as tab:
        walk = kind(tab, server, seed=1)
        try:
            walk.run(len(walk.moves()))
        finally:
            # Other tests share this window, and count the exercises solved in it.
            tab.evaluate("localStorage.clear()")
