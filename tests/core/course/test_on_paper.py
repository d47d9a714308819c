import re

import msgspec
import pytest

from spanfit.core.course.deck import lesson_deck
from spanfit.core.course.shelves import checked_lesson
from spanfit.core.prose.caption_latex import caption_as_latex
from spanfit.core.state.class_list import as_class_list, read_class_list
from spanfit.core.state.homework import Homework
from spanfit.core.state.lesson_work import Lesson, Slide
from spanfit.core.state.saved import lesson_file, to_file
from spanfit.core.state.set_exercise import SetExercise
from spanfit.core.text.errors import InputError
from tests.cases import parts_of
from tests.core.course.tabs import Tab

KINDS = ("fit", "plane", "drag")
LESSON = checked_lesson(
    Lesson(
        "Week 3",
        (
            Slide(caption="Read *this*", answer="Secret"),
            *(Slide(exercise=SetExercise(kind)) for kind in KINDS),
        ),
    )
)
TWO = [("s1", "Ann Lee"), ("s2", "王芳")]


def editor():
    return Tab().do("copy_file", lesson_file(LESSON).decode())


def shown(scene):
    return list(parts_of(msgspec.json.decode(msgspec.json.encode(scene["below"]))))


@pytest.mark.parametrize(
    ("text", "students"),
    [
        ("", []),
        ("ann\n\nbo\n", [("ann", ""), ("bo", "")]),
        ("Student ID\ns1", [("s1", "")]),
        ("s1, s2，s3", [("s1", ""), ("s2", ""), ("s3", "")]),
        ("s1 s2 s3", [("s1", ""), ("s2", ""), ("s3", "")]),
        ("学号 姓名\ns1 Ann Lee\ns2 王芳", TWO),
        ("Ann Lee\ts1\r\n王芳\ts2", TWO),
        ("序号\t姓名\t学号\n1\tAnn Lee\ts1\n2\t王芳\ts2", TWO),
        ('s1,"Lee, Ann"', [("s1", "Lee, Ann")]),
        ('"s1"\t"Ann Lee"\n"s2"\t"王芳"', TWO),
        ('"ID"\n"s1"', [("s1", "")]),
    ],
)
def test_a_class_list_is_read(text, students):
    found, _ = read_class_list(text)
    assert [(each.id, each.name) for each in found] == students
    assert read_class_list(as_class_list(found)) == (found, [])


@pytest.mark.parametrize(
    "text", ["S 001", "1,1001\n2,1002", "ann, bo", "ID\tName\n\tAnn", "\n".join(map(str, range(201)))]
)
def test_a_doubtful_or_long_list_is_refused(text):
    with pytest.raises(InputError):
        read_class_list(text)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("2026级1班\t\n学号\t姓名\n1001\t王芳", "“学号” looks like a heading"),
        ("ID,Name\ns1,Ann\nID,Name\ns2,Bo", "“ID” looks like a heading"),
        ('ID\tName\ns1\t"Ann\nLee"', "not closed"),
        ("ID,Name\n1001.0,Ann", "as a number"),
        ("2.02601E+11\tAnn", "as a number"),
    ],
)
def test_what_a_spreadsheet_adds_to_a_list_is_not_taken_for_a_student(text, complaint):
    with pytest.raises(InputError, match=complaint):
        read_class_list(text)


def test_each_sheet_has_the_numbers_on_that_students_screen():
    tab = editor()
    assert "Ｓ1" in str(tab.ask("make_sheets", ["s1 Ann\ns2 Bo\nＳ1 Ann"])["notes"])
    sheets = [part for part in tab.parts() if part.get("look") == "sheet"]
    questions = []
    for student, sheet in zip(("s1", "s2"), sheets, strict=True):
        texts = [part["text"] for part in parts_of(sheet["parts"]) if part["kind"] == "text"]
        scenes = lesson_deck(tab.work.lesson, "en", "live", homework=Homework(student))["scenes"]
        questions.append(
            next(part["text"] for part in shown(scenes[1]) if "points (" in part.get("text", ""))
        )
        assert questions[-1] in texts
        assert student in texts[1]
        assert "cannot be done on paper" in texts[-1]
    assert questions[0] != questions[1]
    assert "Secret" not in str(tab.scene["below"])
    assert "Secret" in str(tab.do("paper", "keys").scene["below"])
    assert "Ann" not in str(tab.storage) + to_file(tab.work).decode()
    assert tab.do("paper", None).parts("make_sheets")


def test_with_no_list_there_is_one_sheet():
    assert [part.get("look") for part in editor().do("make_sheets", [""]).parts()].count("sheet") == 1


@pytest.mark.parametrize("typed", [r"\input{x}", r"$\text{\input{x}}$", "$^^5cinput x$", r"`\input`"])
def test_a_caption_runs_no_command(typed):
    assert not re.search(r"\\input|\^\^", caption_as_latex(typed))


def test_a_file_has_the_working_and_nothing_to_fill_in():
    scenes = lesson_deck(LESSON, "en", "file")["scenes"][1:]
    for scene in scenes:
        assert scene["pictures"]
        assert not {"stepCard", "button", "form"} & {part["kind"] for part in shown(scene)}
        assert "takes no hand-in" in str(shown(scene))
    assert [part["name"] for part in shown(scenes[0]) if part["kind"] == "tab" and part["parts"]] == [
        "question",
        "AtA",
        "Atb",
        "x",
        "p",
        "e",
    ]


def test_a_sheet_does_not_round_the_lecturers_numbers():
    own = SetExercise("line", rows=(("sqrt(2)", "1"), ("1", "pi")))
    tab = Tab().do("copy_file", lesson_file(Lesson("", (Slide(exercise=own),))).decode())
    assert "a = [sqrt(2); 1], b = [1; pi]" in tab.do("make_sheets", [""]).text


def test_a_sheet_lists_a_predictions_choices_and_only_its_key_names_the_right_one():
    asked = Slide(caption="Will it tilt?", choices=("Upward", "By $1/2$"), right=1)
    tab = Tab().do("copy_file", lesson_file(Lesson("", (asked, *LESSON.slides))).decode())
    sheet = str(tab.do("make_sheets", [""]).scene["below"])
    key = str(tab.do("paper", "keys").scene["below"])
    # Once on the sheet, and once in its LaTeX.
    assert (sheet.count("Upward"), sheet.count("right choice")) == (2, 0)
    assert key.count("The right choice: Upward") == 2
