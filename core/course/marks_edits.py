"""The edits of marking: taking in hand-ins, putting them away, and opening one."""

from msgspec.structs import replace

from ..scene.setting import Setting
from ..state.cache import content_of, largest_file
from ..state.class_marks import class_marks
from ..state.edits import Change
from ..state.hand_in import from_code
from ..state.hand_in_files import MAX_CODES, MAX_FILE_BYTES, faulty, is_clutter, received_in
from ..state.json_values import read
from ..state.lesson_work import LessonWork
from ..state.marks_csv import marks_csv
from ..state.received import Received
from ..state.work import Attachment, Attachments, Index, View
from ..tables.limits import MEGABYTE
from ..text.errors import InputError
from .page import ShownHandler

MARKS_FILE = "class-marks.csv"


def received_for(work: LessonWork) -> tuple[Received, ...]:
    return work.received.get(str(work.lesson_id), ())


def _with_received(work: LessonWork, received: tuple[Received, ...]) -> LessonWork:
    if len(received) > MAX_CODES:
        raise InputError("marking.too_many", limit=MAX_CODES)
    return replace(work, received=work.received | {str(work.lesson_id): received})


def _content(file: Attachment) -> bytes:
    if file.size > (limit := min(MAX_FILE_BYTES, largest_file())):
        raise InputError("marking.too_much", limit=limit // MEGABYTE)
    return content_of(file, "hand-ins")


def _add_files(setting: Setting[LessonWork], value: object) -> LessonWork:
    files = read(value, Attachments)
    received = list(received_for(setting.work))
    for name, data in files.split(_content(files.joined)):
        if not is_clutter(name):
            received += faulty(name, "unopened") if data is None else received_in(name, data)
    return _with_received(setting.work, tuple(received))


def _add_pasted(setting: Setting[LessonWork], value: object) -> LessonWork:
    pasted = received_in(setting.words("marking.pasted"), _content(read(value, Attachment)))
    return _with_received(setting.work, (*received_for(setting.work), *pasted))


def _inspect(setting: Setting[LessonWork], value: object) -> Change[LessonWork]:
    work, place = setting.work, read(value, Index)
    if place >= len(received_for(work)):
        raise InputError("homework.no_code")
    code = received_for(work)[place].code
    from_code(work.lesson, code)
    return Change(replace(work, inspected=code, view=View(switches={"shelf": "read"})), replaces_view=True)


def marks_file(setting: Setting[LessonWork]) -> bytes:
    work = setting.work
    return marks_csv(work.lesson, class_marks(work.lesson, received_for(work)))


MARKS_EDITS: dict[str, ShownHandler[LessonWork]] = {
    "hand_ins": _add_files,
    "paste_hand_ins": _add_pasted,
    "clear_hand_ins": lambda setting, value: _with_received(setting.work, ()),
    "inspect": _inspect,
}
