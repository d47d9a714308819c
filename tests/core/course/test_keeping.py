"""Lessons and answers that the browser keeps, across tabs."""

import json

from spanfit.core.state.documents import to_document
from spanfit.core.state.saved import to_token
from tests.cases import EVERY, attached
from tests.core.course.tabs import Tab
from tests.released.test_session_storage import RECORDS

SCENE = to_document(EVERY["fit-plain"])


def with_slides(*captions, storage=None):
    tab = Tab(storage)
    for caption in captions:
        tab.do("add_slide", [[caption], SCENE])
    return tab


def captions(tab):
    return [slide.caption for slide in tab.do().work.lesson.slides]


def listed(tab):
    return [part["label"].split(" · ")[:2] for part in tab.do().parts("edit_lesson")]


def test_two_tabs_that_edit_one_lesson_lose_nothing():
    one = with_slides("a", "b")
    other = Tab(one.storage).do()
    first, second = (slide.id for slide in other.work.lesson.slides)
    one.do("caption", [first, "A"])
    other.do("caption", [second, "B"])
    one.do("add_slide", [["c"], SCENE])
    other.do("move", [first, 1])
    assert captions(one) == captions(other) == captions(Tab(one.storage)) == ["B", "A", "c"]


def test_every_tab_adds_to_the_lesson_last_in_hand_and_keeps_its_own_editor():
    one = with_slides("a").do("title", "One")
    other = Tab(one.storage).do("new_lesson", "Two")
    assert one.do().work.lesson.title == "One"
    one.do("add_slide", [["b"], SCENE])
    assert captions(other) == ["b"]
    assert listed(other) == [["Two", "1 slide"], ["One", "1 slide"]]


def test_undo_is_kept_too():
    tab = with_slides("a")
    earlier = tab.document
    tab.do("add_slide", [["b"], SCENE]).document = earlier
    assert captions(tab) == captions(Tab(tab.storage)) == ["a"]


def test_a_deleted_lesson_comes_back_and_an_erased_one_does_not():
    tab = with_slides("secret")
    watcher, id = Tab(tab.storage).do(), tab.work.lesson_id
    assert "is deleted" in tab.do("delete_lesson", id).text
    assert captions(Tab(tab.storage)) == []
    tab.do("restore_lesson", id)
    assert captions(Tab(tab.storage)) == ["secret"]
    tab.do("delete_lesson", id).do("erase_lesson", id)
    assert captions(watcher) == captions(tab) == []
    assert "secret" not in str(tab.storage)


def test_a_file_an_exported_page_and_a_copy_each_add_a_lesson():
    tab = with_slides("**a**").do("title", "T")
    assert "No file has been saved" in tab.text
    for ending in ("json", "html"):
        _, content = tab.ask("download", ending)["download"]
        assert "saved as a file on 2026-03-01 14:05" in tab.text
        assert captions(tab.do("open", attached(content.decode()))) == ["**a**"]
    tab.do("duplicate_lesson", "U").do("add_text")
    assert listed(tab) == [["U", "2 slides"], *[["T", "1 slide"]] * 3]


def test_a_link_is_read_beside_ones_own_lesson_until_it_is_copied():
    token = to_token(with_slides("theirs").work)
    tab = with_slides("mine").do("link", token)
    assert not tab.parts("caption")
    assert "theirs" in json.dumps(tab.scene["deck"]["scenes"][0]["slide"]["caption"])
    assert captions(Tab(tab.storage)) == ["mine"]
    assert captions(tab.do("copy_given")) == ["theirs"]
    assert len(listed(tab)) == 2


def test_the_lessons_of_two_tabs_of_the_last_release_are_both_taken_over():
    storage = with_slides("mine").storage
    for _ in range(2):
        assert captions(Tab(storage, work=RECORDS["lesson"]["work"]).do("view")) == ["Marks"]
    assert len(listed(Tab(storage))) == 3


def test_a_refused_edit_writes_nothing():
    tab = with_slides("a")
    before = dict(tab.storage)
    assert tab.ask("open", attached('{"format": "spanfit-lesson", "version": 2}'))["refusal"]
    assert tab.storage == before


def test_a_reopened_slide_can_be_put_back_only_until_its_page_is_left():
    tab = with_slides("a")
    assert tab.do("reopen", tab.work.lesson.slides[0].id).parts("put_back")
    assert not tab.do(user_chose_page=True).parts("put_back")


def test_each_exercise_keeps_its_own_answers_until_it_is_started_again():
    tab = Tab(page="practice").do("start", {"kind": "fit", "seed": "4"}).do("check", ["x", ["1", "2"]])
    tab.do("start", {"kind": "line", "seed": "5"}).do("check", ["x", ["7"]])
    later = Tab(tab.storage, "practice").do("start", {"kind": "fit", "seed": "4"})
    assert later.work.exercise.answers == {"x": ("1", "2")}
    later.do("again")
    assert not tab.do("start", {"kind": "fit", "seed": "4"}).work.exercise.answers
    assert tab.do("start", {"kind": "line", "seed": "5"}).work.exercise.answers == {"x": ("7",)}
