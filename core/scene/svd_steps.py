"""The three topics of the SVD's page, and the presentation that goes through them, one idea to a step."""

from ..state.switches import Topic
from .language.conditions import PRESENTING, AtLeast, Case, Chosen, Condition, Fact, On, step_from

# Links hold these numbers. Outside a presentation each condition holds.
AT_COLUMN_SPACE, AT_NULL_SPACE, AT_ROW_SPACE, AT_DROP, AT_SOLUTIONS, AT_SHORTEST = map(step_from, range(1, 7))
"""Step 0 has x and Ax alone. N(Aᵀ) comes with the drop from b to p."""
AT_CIRCLE, AT_PAIR, AT_AXES = map(step_from, range(7, 10))
AT_TERMS, AT_RING, AT_TRUNCATION = map(step_from, range(10, 13))


def _topic(name: Topic, steps: Condition) -> Condition:
    """The step decides in a presentation, and the switch otherwise."""
    return (PRESENTING & steps) | (~PRESENTING & Chosen({"topic": name}))


SUBSPACES = _topic("subspaces", ~AT_CIRCLE)
ELLIPSE = _topic("ellipse", AT_CIRCLE & ~AT_TERMS)
DOUBT = _topic("doubt", AT_TERMS)

ROUND = Case("round")
"""σ₁ = σ₂, so every perpendicular pair has perpendicular images."""
SETTLED = (PRESENTING & AT_AXES) | (~PRESENTING & On("settled") & AtLeast("rank", 2))
"""The pair has been put on v₁ and v₂, by the presentation or at the user's request."""
NAMED = SETTLED | (AT_PAIR & Fact("pair-found"))
"""In the topic of the ellipse, U, Σ and V may be shown."""
