"""Hand-ins belong to one lesson, and to the tab."""

import base64

from spanfit.core.state.saved import lesson_file
from tests.core.course.tabs import Tab
from tests.hand_ins import LESSON, code


def attached(content):
    return {"name": "", "size": len(content), "content": base64.b64encode(content).decode()}


def test_hand_ins_stay_with_their_lesson_and_out_of_its_file_link_and_storage():
    tab = Tab().do("open", attached(lesson_file(LESSON)))
    first, storage, address = tab.work.lesson_id, dict(tab.storage), tab.ask()["address"]
    sizes = [["folder", None], ["a.txt", len(code())]]
    tab.do("hand_ins", {"joined": attached(code().encode()), "sizes": sizes})
    assert (tab.storage, tab.ask()["address"]) == (storage, address)
    assert tab.ask("download", "json")["download"][1] == lesson_file(LESSON)

    def marks():
        return tab.ask("download", "class-marks.csv")["download"][1].splitlines()[1:]

    assert marks() == [b'"s1","",5,6,5,0,"a.txt"']
    tab.do("duplicate_lesson", "Copy")
    assert marks() == []
    tab.do("edit_lesson", first)
    assert len(marks()) == 1


def test_opening_another_lesson_keeps_the_hand_ins_and_the_class_list():
    tab = Tab().do("open", attached(lesson_file(LESSON)))
    first, token = tab.work.lesson_id, tab.ask()["address"]["scene"]
    tab.do("paste_hand_ins", attached(code().encode())).do("make_sheets", ["s1"])
    tab.do("open", attached(lesson_file(LESSON))).do("link", token).do("edit_lesson", first)
    assert b'"s1"' in tab.ask("download", "class-marks.csv")["download"][1]
    assert "ID: s1" in tab.do("paper", "sheets").text
