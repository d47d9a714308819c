"""A lesson in a SCORM package belongs to the student whom the platform names."""

from spanfit.core.state.hand_in import to_code
from spanfit.core.state.homework import Homework
from spanfit.core.state.lesson_work import Lesson, Slide
from spanfit.core.state.saved import lesson_file
from spanfit.core.state.set_exercise import SetExercise
from spanfit.core.state.site import PublishedLesson, Site
from tests.core.course.tabs import Tab

LESSON = Lesson("Week", (Slide(exercise=SetExercise("fit", number=1)),), "key")
SITE = Site(lessons=(PublishedLesson("week", "Week", lesson_file(LESSON).decode()),), enrolled="S12")


def test_only_the_enrolled_students_work_is_taken_up_or_reported():
    tab = Tab().do("start", {"read": "week"}, site=SITE)
    tab.do("resume", [to_code(LESSON, Homework("s12"))], site=SITE)
    assert "another student" in tab.ask("resume", [to_code(LESSON, Homework("s13"))], site=SITE)["refusal"]
    assert tab.scene["deck"]["report"]["student"] == "s12"
    assert "report" not in tab.do("sign_in", ["s13", ""], site=SITE).scene["deck"]
