"""Each step marked as a tutor would: right, right given an earlier slip, or wrong and perhaps why."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from ..algebra.exact import ExactVector
from ..algebra.orthogonal import share_of
from ..text.errors import InputError
from ..text.words import Message
from .answers import Match, Target, is_cut_off, match
from .entries import Entry, read_entries
from .tasks import ExerciseStep, Known, Task


@dataclass(frozen=True)
class Verdict:
    kind: Literal["right", "wrong", "carried", "asked", "blocked"]
    """What is unreadable, or too coarsely rounded, is asked about. A step is blocked where an earlier
    slip leaves it with no answer to find."""
    values: ExactVector = ()
    question: Message | None = None
    slip: str = ""
    """The step where a carried or blocked answer first went wrong."""
    mistakes: tuple[str, ...] = ()


Verdicts = Mapping[str, Verdict]


def mark(task: Task, answers: Mapping[str, Sequence[str]]) -> dict[str, Verdict]:
    """A blocked step has its verdict before it is answered, since the student has nothing to enter."""
    verdicts: dict[str, Verdict] = {}
    for step in task.steps:
        used = _used(step, verdicts)
        verdict = _verdict(task, step, answers[step.name], used) if step.name in answers else None
        slipped = _slipped(used)
        if (
            slipped
            and not task.target(step.name, _values(slipped))
            and not (verdict and verdict.kind == "right")
        ):
            verdict = Verdict("blocked", verdict.values if verdict else (), slip=_first_slip(slipped))
        if verdict:
            verdicts[step.name] = verdict
    return verdicts


def _used(step: ExerciseStep, earlier: Verdicts) -> Verdicts:
    used = {name: earlier[name] for name in step.uses if name in earlier and earlier[name].values}
    # A step that is right ends the reach of the slips before it.
    return {"p": used["p"]} if "p" in used else used


def _slipped(used: Verdicts) -> Verdicts:
    return {name: verdict for name, verdict in used.items() if verdict.kind != "right"}


def _values(verdicts: Verdicts) -> Known:
    return {name: verdict.values for name, verdict in verdicts.items()}


def _first_slip(slipped: Verdicts) -> str:
    return next(verdict.slip or name for name, verdict in slipped.items())


def _verdict(task: Task, step: ExerciseStep, texts: Sequence[str], used: Verdicts) -> Verdict:
    try:
        entries = read_entries(texts)
    except InputError as error:
        return Verdict("asked", question=error.message)
    values = tuple(entry.value for entry in entries)
    slipped = _slipped(used)
    chosen = {
        each.name: used[each.name] for each in task.steps if each.has_many_answers and each.name in used
    }
    theirs = _values({**chosen, **slipped})

    def target_after(known: Known) -> Target | None:
        target = task.target(step.name, known)
        return task.adapted(step.name, target, values)._replace(size=step.size) if target else None

    def against(target: Target | None) -> Match:
        return match(entries, target) if target else "other"

    true = target_after({})
    followed = target_after(theirs) if slipped else None
    if against(true) == "same":
        return Verdict("right", values)
    if against(followed) == "same":
        return Verdict("carried", values, slip=_first_slip(slipped))
    targets = [target for target in (true, followed) if target]
    for target in targets:
        if against(target) == "rough":
            return Verdict(
                "asked", question=Message("practice.rough", {"number": _roughest(entries, target)})
            )
    mistakes = [
        name
        for name, wrong in task.mistakes(step.name, theirs)
        if against(Target(wrong, size=step.size)) == "same"
    ]
    if used and against(target_after(_values(used))) == "same":
        mistakes.append("rounded")
    elif any(is_cut_off(entries, target) for target in targets):
        mistakes.append("cut_off")
    if not mistakes and step.name[0] in "vq":
        mistakes = [name for target in targets for name in _wrong_multiple(step, entries, target)]
    return Verdict("wrong", values, mistakes=tuple(dict.fromkeys(mistakes)))


def _roughest(entries: Sequence[Entry], target: Target) -> int:
    """The number of an entry that needs more digits. 0.5 for 1/2 needs none."""
    rough = [i for i, entry in enumerate(entries) if entry.is_rough]
    return 1 + max(rough, key=lambda i: entries[i].value != target.values[i])


def _wrong_multiple(step: ExerciseStep, entries: Sequence[Entry], target: Target) -> list[str]:
    """The mistake in a vector that lies along the right line."""
    times = share_of(target.values, tuple(entry.value for entry in entries))
    multiple = target._replace(values=tuple(times * value for value in target.values))
    if not times or match(entries, multiple) != "same":
        return []
    return ["opposite" if times < 0 else f"scaled_{step.name[0]}"]
