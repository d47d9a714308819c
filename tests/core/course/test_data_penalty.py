"""/data under a penalty."""

import numpy as np
import pytest

from spanfit.core.course.data import PAGE
from spanfit.core.course.pages import apply
from spanfit.core.scene.setting import Setting
from spanfit.core.state.data_work import DataWork, Source
from spanfit.core.state.edits import Edit
from spanfit.core.text.errors import InputError
from spanfit.core.text.words import Words
from tests.cases import ask


def edited(**edits):
    work = DataWork("data", source=Source(content=b"t,y\n0,6\n1,0\n2,0"))
    for name, value in edits.items():
        work = apply(work, Edit(name, value)).work
    return work


def test_the_pictures_are_of_the_penalised_fit():
    scene = ask(edited(penalty="ridge", penalise_constant=True))["scene"]
    answer, given = (scene["problems"]["main"][name] for name in ("answer", "given"))
    assert answer["x"] == given["dots"] == pytest.approx([2.4, -1.2])
    p, e, penalised = (6 * np.array(given["seen"][name]) for name in ("p", "e", "baseline"))
    assert np.linalg.norm(p + e - penalised) == pytest.approx(np.linalg.norm([3.6, -1.2, 0]))
    assert "Ridge, λ = 1, on every coefficient." in str(scene["readouts"])
    assert "orthogonal" not in str(scene["pictures"])


def test_no_test_of_the_plain_fit_is_shown_or_downloaded():
    for penalty in (None, "lasso"):
        work = edited(other_terms="1", penalty=penalty)
        below = str(ask(work)["scene"]["below"])
        file = PAGE.downloads["coefficients.csv"](Setting(work, Words("en"))).decode()
        for is_shown in ("Standard error" in below, "F = " in below, "standard error" in file.lower()):
            assert is_shown == (penalty is None)
    assert file.splitlines()[1:] == ['"1",4.75', '"t",-2.75']


@pytest.mark.parametrize("text", ["-1", "much", "1e400", ""])
def test_a_bad_strength_is_refused(text):
    with pytest.raises(InputError, match="λ"):
        edited(penalty="ridge", strength=text)


def test_the_points_take_their_penalty_to_ridge_and_nowhere_else():
    work = edited(penalty="lasso", strength="8", penalise_constant=True, drag="en")
    assert work.page == "ridge"
    assert ask(work)["scene"]["problems"]["main"]["answer"]["x"] == pytest.approx([2 / 3, 0])
    plain = apply(edited(penalty="lasso", strength="8"), Edit("penalty", None)).work
    assert apply(plain, Edit("drag", "en")).work == edited(drag="en")
