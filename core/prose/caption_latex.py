"""A user's text as LaTeX. It may be a stranger's, so it is escaped, and only known commands are passed on."""

import re
import unicodedata
from typing import TYPE_CHECKING

from .lifted_formulas import Lifted, TypedFormula
from .typed_maths.elements import as_mathml
from .typed_maths.errors import UnreadableError

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

_GREEK = dict(
    zip(
        "αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΦΨΩ",
        """alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau
        upsilon varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega""".split(),  # noqa: SIM905
        strict=True,
    )
)
_SIGNS = dict(
    zip(
        "×·±≈≠≤≥→←∞⊥√∈∑‖✓",
        "times cdot pm approx ne le ge to leftarrow infty perp surd in sum Vert checkmark".split(),  # noqa: SIM905
        strict=True,
    )
)
_SYMBOLS = {
    **{sign: f"\\{name} " for sign, name in (_GREEK | _SIGNS).items()},
    **{sign: f"{{}}^{{{unicodedata.normalize('NFKC', sign)}}}" for sign in "⁰¹²³⁴⁵⁶⁷⁸⁹⁺ⁿᵀ"},
    **{sign: f"{{}}_{{{unicodedata.normalize('NFKC', sign)}}}" for sign in "₀₁₂₃₄₅₆₇₈₉ₙᵢⱼ"},
    **{"−": "-", "⁻": "{}^{-}", "ℝ": r"\mathbb{R}"},
}
_ESCAPES = str.maketrans(
    {
        **{sign: f"${latex}$" for sign, latex in _SYMBOLS.items()},
        **{sign: f"\\{sign}" for sign in "{}$&#%_"},
        **{sign: f"{{{sign}}}" for sign in "[]*"},  # Or they would belong to a command before them.
        "\\": r"\textbackslash{}",
        "^": r"\textasciicircum{}",
        "~": r"\textasciitilde{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "–": "--",
        "—": "---",
    }
)
_COMMANDS = frozenset(
    """frac dfrac tfrac binom sqrt left right big Big bigl bigr Bigl Bigr text textbf textit
    mathbf mathrm mathit mathsf mathtt mathbb mathcal boldsymbol operatorname displaystyle hat widehat bar
    tilde widetilde vec dot ddot overline underline underbrace overbrace overset underset boxed top intercal
    langle rangle lVert rVert lvert rvert vert mid parallel quad qquad dots ldots cdots vdots ddots prod int
    partial nabla min max arg lim det dim ker exp log ln sin cos tan leq geq neq sim equiv propto ll gg mp
    div circ ast star oplus otimes notin subset subseteq cup cap setminus emptyset forall exists mapsto
    rightarrow Rightarrow Leftarrow Leftrightarrow implies iff epsilon phi ell angle prime dagger""".split()  # noqa: SIM905
) | {*_GREEK.values(), *_SIGNS.values(), *"\\{}|,;:! %&#$_"}
_INNER = re.compile(r"\\(?:begin|end)\{(?:[pbvBV]?matrix|array|cases|aligned|gathered)\}")
_OUTER = re.compile(r"\\(begin|end)\{(equation|align|gather)\*?\}")
_AS_INNER = {"equation": "gathered", "align": "aligned", "gather": "gathered"}
_AROUND = {
    "paragraph": ("", "\n\n"),
    "heading": (r"\subsection*{", "}\n"),
    "strong": (r"\textbf{", "}"),
    "em": (r"\emph{", "}"),
    "blockquote": ("\\begin{quote}\n", "\\end{quote}\n"),
    "bullet_list": ("\\begin{itemize}\n", "\\end{itemize}\n"),
    "ordered_list": ("\\begin{itemize}\n", "\\end{itemize}\n"),
}
_LISTS = ("blockquote", "bullet_list", "ordered_list")
_DEEPEST_LIST = 3
"""LaTeX takes four within one another."""


def escaped(text: str) -> str:
    r"""
    >>> print(escaped(r"5% of a_1 \input"))
    5\% of a\_1 \textbackslash{}input
    """
    spaced = "".join(" " if unicodedata.category(each)[0] in "CZ" else each for each in text)
    latex = unicodedata.normalize("NFC", spaced).translate(_ESCAPES)
    return re.sub("([A-Za-z])\u0302", r"$\\hat{\1}$", latex)


def caption_as_latex(text: str) -> str:
    r"""It needs amsmath and amssymb.

    >>> print(caption_as_latex(r"**Find** $\hat x$, not $\input{x}$"))
    \textbf{Find} \(\hat x\), not \texttt{\$\textbackslash{}input\{x\}\$}
    """
    # Imported late, as in captions.py.
    from .markdown import syntax_tree

    lifted = Lifted.out_of(text)
    return _node(syntax_tree(lifted.text), lifted, 0).strip()


def _node(node: "SyntaxTreeNode", lifted: Lifted, depth: int) -> str:
    match node.type:
        case "text":
            parts = lifted.split(node.content)
            return "".join(escaped(part) if isinstance(part, str) else _maths(part) for part in parts)
        case "softbreak" | "hardbreak":
            return "\\leavevmode\\newline\n"
        case "code_inline":
            return _as_typed(lifted.as_typed(node.content))
        case "fence":
            return "".join(f"{_as_typed(line)}\n\n" for line in lifted.as_typed(node.content).splitlines())
    depth += node.type in _LISTS
    inner = "".join(_node(child, lifted, depth) for child in node.children)
    if node.type == "link":
        return f"{inner} ({_as_typed(str(node.attrs['href']))})"
    if node.type == "list_item":
        return rf"\item[{node.info}.] {inner}" if node.info else rf"\item {inner}"
    if node.type in _LISTS and depth > _DEEPEST_LIST:
        return inner
    before, after = _AROUND.get(node.type, ("", ""))
    return before + inner + after


def _as_typed(text: str) -> str:
    return rf"\texttt{{{escaped(text)}}}"


def _maths(formula: TypedFormula) -> str:
    latex = _OUTER.sub(lambda found: rf"\{found[1]}{{{_AS_INNER[found[2]]}}}", formula.latex)
    latex = " ".join(latex.translate(str.maketrans(_SYMBOLS)).split())
    if not _is_known(latex):
        return _as_typed(formula.typed)
    if not _INNER.search(latex) and re.search(r"\\\\|(?<!\\)&", latex):
        latex = rf"\begin{{aligned}}{latex}\end{{aligned}}"
    return rf"\[{latex}\]" if formula.is_displayed else rf"\({latex}\)"


def _is_known(latex: str) -> bool:
    try:
        as_mathml(latex, is_displayed=False)
    except UnreadableError:
        return False
    rest = _INNER.sub(" ", latex)
    commands = set(re.findall(r"\\([A-Za-z]+|.|$)", rest))
    # TeX reads ^^ and what follows as any other character.
    return commands <= _COMMANDS and not re.search(r"\^\^|[%#$]", re.sub(r"\\.", " ", rest))
