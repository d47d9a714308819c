"""A lecturer's tools for a lesson that has exercises."""

from ..scene.language.parts import Part
from ..scene.language.parts.containers import Menu
from ..scene.language.parts.editors import Form, FormField, PageLink
from ..scene.setting import Setting
from ..state.lesson_work import LESSON_PAGE, LessonWork
from .on_paper import class_list_form


def homework_menu(setting: Setting[LessonWork]) -> list[Part]:
    words = setting.words
    if not setting.work.lesson.exercises:
        return []
    see_as = Form(
        "see_as", words("homework.see_as"), [FormField("seen_as", words("homework.student"), look="line")]
    )
    address = setting.home.address_of(LESSON_PAGE)
    marks = PageLink("go", words("marking.open"), LESSON_PAGE, address, switches={"shelf": "marks"})
    return [Menu([marks, see_as, class_list_form(setting.work, words)], "homework", words("homework.menu"))]
