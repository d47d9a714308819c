"""Where a lecturer drops a class's hand-ins, and reads their marks."""

from ..scene.blank import blank_scene
from ..scene.controls import in_a_row, side_by_side, stack
from ..scene.language.parts import Part
from ..scene.language.parts.containers import Menu
from ..scene.language.parts.content import Grid, Text
from ..scene.language.parts.editors import Button, FilePicker, Form, FormField
from ..scene.language.scene import Scene
from ..scene.setting import Setting
from ..state.class_marks import ClassMarks, class_marks
from ..state.homework import score
from ..state.lesson_work import Lesson, LessonWork
from ..text.errors import excerpt
from ..text.words import Words
from .marks_edits import MARKS_FILE, received_for
from .marks_summary import overview, summary


def marks_scene(setting: Setting[LessonWork], way_back: Part) -> Scene:
    work, words, received = setting.work, setting.words, received_for(setting.work)
    marked = class_marks(work.lesson, received)
    below: list[Part] = [
        Text(words("marking.title", title=work.lesson.title or words("lesson.untitled")), "heading"),
        _ways_in(words),
        *(_results(work.lesson, marked, words) if received else [Text(words("marking.help"), "caption")]),
    ]
    toolbar: list[Part] = [_attempts(marked, words), way_back] if marked.students else [way_back]
    return blank_scene(setting) | {"toolbar": toolbar, "below": below}


def _ways_in(words: Words) -> Part:
    codes = FormField("codes", words("marking.codes"))
    return side_by_side(
        FilePicker("hand_ins", words("marking.drop"), takes_many=True),
        Form("paste_hand_ins", words("marking.mark_pasted"), [codes], sends_file=True),
    )


def _results(lesson: Lesson, marked: ClassMarks, words: Words) -> list[Part]:
    download = Button("download", words("marking.download"), MARKS_FILE, "primary")
    clear = Button("clear_hand_ins", words("marking.clear"))
    parts: list[Part] = [Text(overview(marked, words))]
    parts += [in_a_row(download, clear), _table(marked, words)] if marked.students else [in_a_row(clear)]
    if marked.problems:
        heading = words("marking.problems", count=len(marked.problems))
        parts.append(_section(heading, [words.say(problem) for problem in marked.problems]))
    return [*parts, *(_section(*each) for each in summary(lesson, marked, words).items())]


def _attempts(marked: ClassMarks, words: Words) -> Part:
    buttons = [
        Button("inspect", excerpt(f"{each.homework.student} {each.homework.name}"), each.place)
        for each in marked.students
    ]
    return Menu(buttons, "attempts", words("marking.inspect"), "list")


def _table(marked: ClassMarks, words: Words) -> Part:
    numbers = range(1, len(marked.students[0].marks) + 1)
    header = [words("homework.student"), words("marking.name"), words("marking.score")]
    header += [words("marking.column", number=number) for number in numbers]
    rows = [
        [
            each.homework.student,
            each.homework.name,
            "{} / {}".format(*score(each.marks)),
            *(str(score([steps])[0]) for steps in each.marks),
            each.file,
        ]
        for each in marked.students
    ]
    return Grid(words("marking.table"), [*header, words("marking.file")], rows)


def _section(heading: str, lines: list[str]) -> Part:
    return stack(Text("", lead=heading), *map(Text, lines))
