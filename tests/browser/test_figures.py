"""Figures for notes, and the LaTeX of one step."""

import re
from xml.etree import ElementTree

from PIL import Image
from playwright.sync_api import expect

LABELS = {
    "a₁": "$a_1$",
    "x̂₁₂": r"$\hat{x}_{12}$",
    "ŷ = Xθ": r"$\hat{y} = X\theta$",
    "‖e‖² ≈ 1.5×10⁻³": r"$\|e\|^2 \approx 1.5\times10^{-3}$",
    "b − Ax": "$b - Ax$",
    "Aᵀe": r"$A^{\mathsf{T}}e$",
    "1/√2": r"$1/\sqrt{2}$",
    "in ℝ³": r"in $\mathbb{R}^3$",
    "a₁张成的直线": "$a_1$张成的直线",
    "château": "château",
    "Speed (m/s)": "Speed (m/s)",
    "Area (m²)": "Area (m$^2$)",
    r"50% & #1_x \input": r"50\% \& \#1\_x \textbackslash{}input",
    "^^5c$}\n~": r"\textasciicircum{}\textasciicircum{}5c\$\} \textasciitilde{}",
}


def test_labels_become_latex_and_typed_text_is_escaped(run):
    assert run("/web/figure/latex.js", "label => m.asLatex(label)", list(LABELS)) == list(LABELS.values())


def test_one_panel_is_saved_in_light_colours_from_a_dark_page(visit, tmp_path):
    app = visit(color_scheme="dark")
    expect(app.page.locator(".sf-root")).to_have_attribute("data-sf-theme", "dark")
    titles = app.page.locator(".sf-picture:not([hidden]) .sf-title").all_text_contents()
    app.open_menu("Share")
    app.click("Files", "tab")
    choice = app.page.get_by_label("A figure for notes")
    expect(choice.locator("option")).to_have_text(["All panels", *titles])

    whole = app.download("TikZ", tmp_path).read_text()
    assert whole.count(r"\clip") == 2
    assert r"\definecolor{spanfit-data}{HTML}{0B63C5}" in whole
    assert "{$a_1$" in whole
    assert not any(title in whole for title in titles)
    assert Image.open(app.download("PNG", tmp_path)).convert("RGB").getpixel((0, 0)) == (255, 255, 255)

    choice.select_option("equations")
    equations = app.download("TikZ", tmp_path).read_text()
    assert r"\clip" not in equations
    A = re.search(r"\\left\[\\begin\{array\}\{@\{\}rr@\{\}\}(.*?)\\end", equations)[1]
    entries = [[float(cell) for cell in row.split("&")] for row in A.split(r"\\")]
    assert app.quantity("A").tolist() == entries
    texts = {node.text for node in ElementTree.parse(app.download("SVG", tmp_path)).findall(".//{*}text")}
    assert {"A", "x̂", "="} <= texts


def test_a_step_of_the_derivation_copies_by_itself(visit):
    app = visit(prepare=lambda page: page.add_init_script("delete Navigator.prototype.clipboard"))
    app.click("Derivation", "tab")
    step = app.page.get_by_role("button", name="LaTeX for").nth(1)
    title = re.search("“(.*)”", step.get_attribute("title"))[1]
    step.click()
    expect(step).to_have_text("Copied")
    app.page.evaluate("document.body.appendChild(document.createElement('textarea')).focus()")
    app.page.keyboard.press("ControlOrMeta+v")
    copied = app.page.locator("body > textarea").input_value()
    assert copied.startswith(f"% {title}: ")
    assert copied.count("% ") == 1
    assert "\n\\[ " in copied
