import pytest

from benchmarks.walk import Walk
from scripts.harness import Server


@pytest.mark.parametrize(("seed", "is_slow", "steps"), [(10, False, 30), (11, True, 12)])
def test_a_random_walk_agrees_with_what_the_user_should_have(browser, seed, is_slow, steps):
    """`python -m benchmarks walk` takes 2,000 steps."""
    with Server() as server:
        Walk(browser, server, seed, is_slow).run(steps)
