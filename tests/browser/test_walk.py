import pytest

from benchmarks.walk import Walk
from scripts.harness import Server


@pytest.mark.parametrize(("seed", "is_slow", "steps"), [(10, False, 70), (11, True, 30)])
def test_a_random_walk_agrees_with_what_the_user_should_have(browser, seed, is_slow, steps):
    with Server() as server:
        Walk(browser, server, seed, is_slow).run(steps)
