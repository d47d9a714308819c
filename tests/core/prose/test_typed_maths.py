import re
from unicodedata import normalize

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spanfit.core.prose.captions import as_pieces, as_plain, why_unreadable
from spanfit.core.text.words import Words

FORMULAS = {
    r"\|b - Ax\|": "‖b−Ax‖",
    r"\{x : Ax = 0\}": "{x:Ax=0}",
    r"R^2 = 95\%": "R²=95%",
    r"A \in \R^{m \times n}": "A∈ℝ^(m×n)",
    r"\N \subset \Z \subset \Q \subset \C": "ℕ⊂ℤ⊂ℚ⊂ℂ",
    r"\mathbf{Ax} = \mathbf b": "Ax=b",
    r"\hat{\boldsymbol\beta} = (X^\top X)^{-1} X^\top \bm{y}": "β̂=(X^⊤X)⁻¹X^⊤y",
    r"\norm{e}^2 + \abs{\lambda}": "‖e‖²+|λ|",
    r"\norm{\frac{v}{\norm{v}}} = 1": "‖v/(‖v‖)‖=1",
    r"\rank A + \dim \ker A = n": "rankA+dimkerA=n",
    r"\Span\{v_1, \dots, v_n\}": "span{v₁,…,vₙ}",
    r"\tr(AB) = \sum_{i=1}^n \lambda_i": "tr(AB)=∑i=1nλᵢ",
    r"\Sigma = \diag(\sigma_1, \ldots, \sigma_r)": "Σ=diag(σ₁,…,σ_r)",
    r"\hat x = \argmin_x \|Ax - b\|_2^2": "x̂=arg minx‖Ax−b‖₂²",
    r"A^\T A = A\T A": "AᵀA=AᵀA",
    r"\operatorname{proj}_W y \perp \operatorname{Col}(A)^\perp": "proj_Wy⟂Col(A)^⟂",
    r"\mathbb{E}[\varepsilon] = 0, \quad \mathcal{N}(0, \sigma^2 I)": "𝔼[ε]=0,𝒩(0,σ²I)",
    r"x \text{ if $A$ is 100\% known}": "x if A is 100% known",
    r"p = \dfrac{a^T b}{a^T a}\, a": "p=(aᵀb)/(aᵀa)a",
    r"b = \underbrace{A\hat x}_{p} + \overbrace{b - p}^{e}": "b=Ax̂p+b−pe",
    r"\tilde x + \tilde{A} + \vec v + \bar y + \dot x + \hat A": "x̃+Ã+v+ȳ+ẋ+Â",
    r"\widehat{Ax} + \widetilde{AB} + \overline{z + w} + \overrightarrow{PQ}": "Ax+AB+z+w+PQ",
    r"\delta = \begin{cases} 1 & i = j \\ 0 & \text{otherwise} \end{cases}": "δ={1 i=j; 0 otherwise",
    r"\begin{aligned} e &= b - p \\[2pt] &= (I - P)b \end{aligned}": "e =b−p; =(I−P)b",
    r"\begin{align*} x + y &= 1 & u &= 2 \\ y &= -3 & v &= 4 \end{align*}": "x+y =1 u =2; y =−3 v =4",
    r"\begin{gathered} a = b + c + d \\ e = f \end{gathered}": "a=b+c+d; e=f",
    r"\begin{pmatrix} 1 & -2 \\ 3 & 4 \end{pmatrix}^{-1}": "(1 −2; 3 4)⁻¹",
    r"\begin{bmatrix} 1 \\ 2 \\ 3 \end{bmatrix}^T": "[1; 2; 3]ᵀ",
    r"\begin{vmatrix} a & b \\ c & d \end{vmatrix} = ad - bc": "|a b; c d|=ad−bc",
    r"\begin{Vmatrix} 3 \\ 4 \end{Vmatrix} \begin{Bmatrix} x \\ y \end{Bmatrix}": "‖3; 4‖{x; y}",
    r"\left[\begin{array}{rr|r} 1 & 20 & 3 \\ 0 & 1 & -4 \end{array}\right]": "[1 20 3; 0 1 −4]",
    r"\left(\begin{array}{c|c} A & B \\ \hline 0 & D \end{array}\right)": "(A B; 0 D)",
    r"\begin{bmatrix} a & \cdots & b \\ \vdots & \ddots & \vdots \end{bmatrix}": "[a ⋯ b; ⋮ ⋱ ⋮]",
    r"\begin{bmatrix} \phantom{-}1 \\ -1 \end{bmatrix}": "[1; −1]",
    r"\left( \frac{1}{n} \sum_i x_i \right)^2": "(1/n∑ixᵢ)²",
    r"\left\langle \frac u2, v \right\rangle = \langle u, v \rangle / 2": "⟨u/2,v⟩=⟨u,v⟩/2",
    r"\left. \frac{\partial f}{\partial x} \right|_{x=0}": "(∂f)/(∂x)|_(x=0)",
    r"\boxed{A^T A \hat x = A^T b}": "AᵀAx̂=Aᵀb",
    r"P^2 = P \tag{3}": "P²=P(3)",
    r"\sqrt{x_1^2 + x_2^2} + \frac{1}{\sqrt 2} + \sqrt[3]{8}": "√(x₁²+x₂²)+1/(√2)+³√8",
    r"\det(A - \lambda I) = 0 \iff \exists v \not= 0": "det(A−λI)=0⟺∃v≠0",
    r"\cos\theta = \frac{u \cdot v}{\lVert u \rVert \lVert v \rVert}": "cosθ=(u·v)/(‖u‖‖v‖)",
    r"\min_{x \in \R^n} f(x) \le \lim_{k \to \infty} f'(x_k)": "minx∈ℝⁿf(x)≤limk→∞f′(x_k)",
    r"A \xrightarrow{R_2 - 2R_1} U": "AR₂−2R₁→U",
    r"\binom{n}{k}": "(n/k)",
    r"\int_0^1 f(t)\,\mathrm{d}t": "∫₀¹f(t)dt",
    r"V = W \oplus W^{\perp}, \; T\colon V \to W": "V=W⊕W^⟂,T:V→W",
    r"\bigl( A^+ \bigr)^* \approx \big\| A^\dagger \big\|": "(A⁺)^*≈‖A^†‖",
    r"\nabla f \overset{!}{=} \mathbf{0} \implies |x| \geq 0": "∇f=!0⟹|x|≥0",
    r"\kappa(A) := \sigma_{\max} / \sigma_{\min}": "κ(A):=σ_(max)/σ_(min)",
}


def elements(pieces):
    for piece in pieces:
        if isinstance(piece, list):
            yield piece
            yield from elements(piece[2:])


@pytest.mark.parametrize(("latex", "line"), FORMULAS.items())
def test_a_courses_formulas_are_read(latex, line):
    assert not why_unreadable(f"${latex}$")
    assert normalize("NFC", as_plain(f"$${latex}$$")) == line


def test_letters_keep_their_fonts_and_a_phantom_stays_unseen():
    found = list(elements(as_pieces(r"$\mathbf{x} \boldsymbol\beta \mathrm{d} y \phantom{2}$")))
    fonts = {each[2]: each[1].get("data-font") for each in found if each[0] == "mi"}
    assert fonts == {"x": "bold", "β": "bold-italic", "d": "normal", "y": None}
    assert "mphantom" in [each[0] for each in found]


@pytest.mark.parametrize(
    ("latex", "cause"),
    [
        (r"x + \foo", r"\foo is not"),
        (r"\text{a \foo}", r"\foo is not"),
        (r"\mathfoo{x}", r"\mathfoo is not"),
        (r"\left\foo x \right)", r"\foo is not"),
        (r"\begin{foo} x \end{foo}", r"\begin{foo} is not"),
        (r"x^{2", "brace"),
        (r"}x{", "brace"),
        (r"\frac{1}", "missing"),
        (r"\norm", "missing"),
        (r"\left( x", "missing"),
        (r"\begin{bmatrix} 1", "missing"),
        (r"a & b", "belongs in a matrix"),
        (r"\def\a{\a\a}\a", "defined"),
        ("{" * 1990 + "}" * 1990, "nested"),
        (r"\sqrt" * 790 + "2", "nested"),
    ],
    ids=lambda text: text[:20],
)
def test_what_cannot_be_read_is_marked_and_explained(latex, cause):
    typed = f"${latex}$"
    assert as_pieces(f"So {typed}") == [["p", {}, "So ", ["mark", {}, typed]]]
    assert cause in Words().say(why_unreadable(typed)[typed])


PARTS = [
    *(
        r"\href{javascript:x}{y}",
        r"\text{<img src=x>}",
        r"\style{a}{b}",
        r"\color{url(x)}",
        r"\hspace{999em}",
    ),
    *(r"\frac", r"\begin{matrix}", r"\end{matrix}", r"\includegraphics{x}", *"{}^_&<x\\ "),
]


@given(st.lists(st.sampled_from(PARTS), max_size=8))
def test_nothing_but_plain_mathml_comes_out_of_a_formula(parts):
    for tag, attributes, *_ in elements(as_pieces(f"$${''.join(parts)}$$")):
        assert re.fullmatch("p|mark|math|m(row|[ino]|text|space|frac|su[bp]|subsup|table|tr|td)", tag)
        assert not attributes.keys() & {"href", "style", "class", "src"}
        assert not re.search("999|url", str(attributes))
