"""Each step marked as a tutor would: right, right given an earlier slip, or wrong and perhaps why."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from ..algebra.exact import ExactVector
from ..algebra.orthogonal import share_of
from ..text.errors import InputError
from ..text.words import Message
from .answers import Entry, Match, Target, match, read_entries
from .tasks import Known, Step, Task


@dataclass(frozen=True)
class Verdict:
    kind: Literal["right", "wrong", "carried", "asked"]
    """What is unreadable, or too coarsely rounded, is asked about."""
    values: ExactVector = ()
    question: Message | None = None
    slip: str = ""
    """The step where a carried answer first went wrong."""
    mistakes: tuple[str, ...] = ()


def mark(task: Task, answers: Mapping[str, Sequence[str]]) -> dict[str, Verdict]:
    verdicts: dict[str, Verdict] = {}
    for step in task.steps:
        if step.name in answers:
            try:
                verdicts[step.name] = _verdict(task, step, read_entries(answers[step.name]), verdicts)
            except InputError as error:
                verdicts[step.name] = Verdict("asked", question=error.message)
    return verdicts


def _verdict(task: Task, step: Step, entries: list[Entry], earlier: Mapping[str, Verdict]) -> Verdict:
    values = tuple(entry.value for entry in entries)

    def against(known: Known) -> Match:
        target = task.target(step.name, known)
        if not target:
            return "other"
        target = _scaled(target, values) if step.name.startswith("v") else target
        return match(entries, target._replace(size=step.size))

    used = {name: earlier[name] for name in step.uses if name in earlier and earlier[name].values}
    # A step that is right ends the reach of the slips before it.
    if "p" in used:
        used = {"p": used["p"]}
    slipped = {name: verdict for name, verdict in used.items() if verdict.kind != "right"}
    known = {name: verdict.values for name, verdict in slipped.items()}
    found, followed = against({}), against(known) if slipped else "other"
    if found == "same":
        return Verdict("right", values)
    if followed == "same":
        return Verdict(
            "carried", values, slip=next(verdict.slip or name for name, verdict in slipped.items())
        )
    if "rough" in (found, followed):
        number = next(number for number, entry in enumerate(entries, 1) if entry.is_rough)
        return Verdict("asked", question=Message("practice.rough", {"number": number}))
    mistakes = [
        name
        for name, wrong in task.mistakes(step.name, known)
        if match(entries, Target(wrong, size=step.size)) == "same"
    ]
    if used and against({name: verdict.values for name, verdict in used.items()}) == "same":
        mistakes.append("rounded")
    return Verdict("wrong", values, mistakes=tuple(dict.fromkeys(mistakes)))


def _scaled(target: Target, values: ExactVector) -> Target:
    """A rest may be scaled to whole numbers, since only its direction is used."""
    times = share_of(target.values, values)
    is_whole = times > 0 and all(value.denominator == 1 for value in values)
    return Target(tuple(times * entry for entry in target.values)) if is_whole else target
