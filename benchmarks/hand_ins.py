"""`spanfit mark` on a class's zip, in a fresh process."""

import csv
import random
import subprocess
import sys
import timeit
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from spanfit.core.course.shelves import checked_lesson
from spanfit.core.state.attempt import Attempt
from spanfit.core.state.hand_in import to_code
from spanfit.core.state.homework import Answers, Homework, exercise_work, marks, score
from spanfit.core.state.lesson_work import Lesson, Slide
from spanfit.core.state.saved import lesson_file
from spanfit.core.state.set_exercise import SetExercise

from .report import RUNS, Row, row

STUDENTS = 120
KINDS = ("line", "plane", "fit", "dependent", "gram-schmidt", "railway")
SLIP_SHARE = 0.25


def _homework(lesson: Lesson, student: str) -> Homework:
    """Every step is answered, some with a slip."""
    chance, answers = random.Random(student), {}
    for exercise in lesson.exercises:
        work = exercise_work(lesson, exercise, Homework(student))
        task, entries = Attempt(work.exercise, work).task, {}
        for step in task.steps:
            target = task.target(step.name, {})
            assert target
            slip = int(chance.random() < SLIP_SHARE)
            entries[step.name] = tuple(f"{float(value + slip):.6f}" for value in target.values)
        answers[exercise.tag] = Answers(entries)
    return Homework(student, "张三", "2026-03-01 14:05", answers)


def measure() -> list[Row]:
    slides = tuple(Slide(exercise=SetExercise(kind, 2)) for kind in KINDS)
    lesson = checked_lesson(Lesson("Week 5", slides))
    handed_in = [_homework(lesson, str(20260001 + i)) for i in range(STUDENTS)]
    with TemporaryDirectory() as folder:
        file, class_zip, out = (Path(folder, name) for name in ("lesson.json", "class.zip", "marks.csv"))
        file.write_bytes(lesson_file(lesson))
        with ZipFile(class_zip, "w", ZIP_DEFLATED) as archive:
            for homework in handed_in:
                archive.writestr(f"{homework.student}/onlinetext.html", f"<p>{to_code(lesson, homework)}</p>")
        command = [sys.executable, "-m", "spanfit", "mark", str(file), str(class_zip), "--out", str(out)]
        mark = partial(subprocess.run, command, check=True, capture_output=True)
        seconds = median(timeit.repeat(mark, number=1, repeat=RUNS))
        scores = [int(each["score"]) for each in csv.DictReader(out.read_text("utf-8-sig").splitlines())]
    is_whole = scores == [score(marks(lesson, homework))[0] for homework in handed_in]
    what = f"marking {STUDENTS} hand-ins of six exercises"
    return [row(what, "s", seconds, None, "under 10", is_whole and seconds < 10)]
