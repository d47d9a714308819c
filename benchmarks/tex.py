"""Every example's TikZ and derivation, each kind's worksheet and key, and a class's,
compiled in both languages.

English goes through `pdflatex` and Chinese through `xelatex`. The pieces of one sort share a document.
"""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec
from msgspec.structs import replace
from playwright.sync_api import Browser, Page

from scripts.harness import ROOT, chromium
from spanfit.core.course.built_in import course
from spanfit.core.course.on_paper import paper_parts
from spanfit.core.course.pages import PAGES
from spanfit.core.course.respond import Host, Request, respond
from spanfit.core.practice.exercises import KINDS
from spanfit.core.scene.worksheet import worksheet
from spanfit.core.state.cache import Cache
from spanfit.core.state.documents import to_document
from spanfit.core.state.exercise_work import EXERCISE_KINDS, Exercise
from spanfit.core.state.lesson_work import LESSON_PAGE, Lesson, LessonWork, Slide, Student
from spanfit.core.state.set_exercise import SetExercise
from spanfit.core.state.work import Work
from spanfit.core.text.words import Words

from .report import VIEWPORT, Row, row

ENGINES = {"en": "pdflatex", "zh": "xelatex"}
ORIGIN = "http://127.0.0.1"
"""Nothing is sent there: Playwright answers each request from the files."""
FAULT = re.compile(r"^(?:! |Missing character).*", re.MULTILINE)
AWKWARD = r"100% of a_1 & {b} ~ #3 \end{document} AᵀA x̂ ≤ β, $\frac{1}{2} \in \mathbb{R}$, $\input{x}$"
MARK = "SPANFIT PIECE "
SHOW = """async scene => {
  const { Stage } = await import("/web/stage.js");
  window.stage?.dispose();
  window.stage = new Stage(document.body, scene, () => {});
  for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
}"""
# The press of the TikZ button, with the file caught on its way out.
SAVE = """() => new Promise(resolve => {
  HTMLAnchorElement.prototype.click = function () { resolve(fetch(this.href).then(file => file.text())); };
  document.querySelector(".sf-figure-saver button:last-child").click();
})"""

Pieces = dict[str, str]
"""LaTeX, by what it is of."""


def measure() -> list[Row]:
    rows = []
    with chromium() as browser, TemporaryDirectory() as folder:
        page = _bare_stage(browser)
        for language, engine in ENGINES.items():
            for sort, (preamble, pieces) in _documents(page, language).items():
                failed = _failures(engine, preamble, pieces, Path(folder, f"{sort}-{language}.tex"))
                for name, fault in failed.items():
                    print(f"{sort}, {language}, {name}: {fault}", file=sys.stderr)
                what = f"{len(pieces)} {sort} in `{language}` that `{engine}` cannot set"
                rows.append(row(what, "failures", len(failed), None, "0", bool(pieces) and not failed))
    return rows


def _documents(page: Page, language: str) -> dict[str, tuple[str, Pieces]]:
    """Each sort's preamble, which is no more than its pieces ask for, and its pieces."""
    figures, derivations = {}, {}
    for name, work in _examples():
        scene = _scene(work, language)
        if any(_parts(scene, "figureSaver")):
            page.evaluate(SHOW, scene)
            figures[name] = page.evaluate(SAVE)
        copies = [part for part in _parts(scene, "code") if part["label"] == "LaTeX"]
        if copies := [*copies, *_parts(scene, "copyButton")]:
            derivations[name] = "\n".join(part["text"] for part in copies)
    asked = {line for figure in figures.values() for line in re.findall(r"%\s+(\\usepackage.*)", figure)}
    article = r"\documentclass{article}"
    sheets = {name: re.split(r"\\(?:begin|end)\{document\}", sheet) for name, sheet in _sheets(language)}
    (sheet_preamble,) = {preamble for preamble, _, _ in sheets.values()}
    return {
        "figures": ("\n".join([article, *sorted(asked)]), figures),
        "derivations": (article + r"\usepackage{amsmath}", derivations),
        "worksheets": (sheet_preamble, {name: body for name, (_, body, _) in sheets.items()}),
    }


def _examples() -> Iterator[tuple[str, Work]]:
    for page in PAGES.values():
        for example in page.examples or [None]:
            yield f"{page.name} {example}", page.example(example)


def _scene(work: Work, language: str) -> Any:
    opened = ("share", "derivation", "copies")
    request = Request("", work.page, to_document(work), language=language, opened=opened)
    return msgspec.json.decode(msgspec.json.encode(respond(request, Host(lambda _: b""), Cache())["scene"]))


def _parts(tree: Any, kind: str) -> Iterator[dict[str, Any]]:
    if isinstance(tree, dict):
        if tree.get("kind") == kind:
            yield tree
        tree = list(tree.values())
    if isinstance(tree, list):
        for branch in tree:
            yield from _parts(branch, kind)


def _sheets(language: str) -> Iterator[tuple[str, str]]:
    for kind in KINDS:
        for level in (1, 2, 3):
            questions = Exercise(kind, level, seed=1, sheet=3)
            for name, exercise in (("worksheet", questions), ("key", replace(questions, shows_key=True))):
                parts = worksheet(exercise, PAGES["practice"].opening, Words(language))
                (code,) = _parts(msgspec.to_builtins(parts), "code")
                yield f"{kind} {level} {name}", code["text"]
    captions = (replace(slide, scene=None, exercise=None) for slide in course(language).slides)
    exercises = (Slide(exercise=SetExercise(kind, 2)) for kind in EXERCISE_KINDS)
    lesson = Lesson(AWKWARD, (Slide(caption=AWKWARD), *captions, *exercises))
    students = (Student("s_01", "Zoë O'Neil & #2"), Student("[2]", "王芳" if language == "zh" else ""))
    for view in ("sheets", "keys"):
        work = LessonWork(LESSON_PAGE, lesson=lesson, class_list=students, paper=view)
        (code,) = _parts(msgspec.to_builtins(paper_parts(work, Words(language))), "code")
        yield f"a class's {view}", code["text"]


def _bare_stage(browser: Browser) -> Page:
    page = browser.new_page(viewport=VIEWPORT)
    page.route(f"{ORIGIN}/", lambda route: route.fulfill(body="<!doctype html>", content_type="text/html"))
    page.route(
        f"{ORIGIN}/web/**",
        lambda route: route.fulfill(path=f"{ROOT}/ui{route.request.url.removeprefix(ORIGIN)}"),
    )
    page.goto(f"{ORIGIN}/")
    for path in sorted((ROOT / "ui/web/styles").iterdir()):
        page.add_style_tag(path=path)
    return page


def _failures(engine: str, preamble: str, pieces: Pieces, file: Path) -> dict[str, str]:
    """The first error or missing character of each piece that has one, or that was never reached."""
    body = [f"\\typeout{{{MARK}{i}}}\n{piece}\n\\clearpage" for i, piece in enumerate(pieces.values())]
    file.write_text("\n".join([preamble, r"\begin{document}", *body, r"\end{document}"]), encoding="utf-8")
    command = [engine, "-interaction=batchmode", "-no-shell-escape", file.name]
    status = subprocess.run(command, cwd=file.parent, capture_output=True, check=False).returncode
    _, *logs = file.with_suffix(".log").read_text(encoding="utf-8", errors="replace").split(MARK)
    failed = dict.fromkeys(list(pieces)[len(logs) :], "not reached")
    failed |= {
        name: fault[0] for name, log in zip(pieces, logs, strict=False) if (fault := FAULT.search(log))
    }
    if status and not failed:
        return {"the document": f"{engine} ended with status {status}"}
    return failed
