"""The equations of the SVD's page: where A takes x and where b comes from, or else A's three factors."""

from ..derivation.slots import BlockName
from ..text.notation import subscript
from ..text.words import Words
from .language.conditions import DEPENDENT, Exactly
from .language.equations import Block, EquationMark, Gloss, NewLine, Sign, Unseen
from .language.pictures import Equations
from .svd_steps import AT_DROP, AT_SHORTEST, DOUBT, ELLIPSE, NAMED, SUBSPACES

_HOOKS: tuple[BlockName, ...] = ("A", "b", "p", "x", "U", "sigma", "V")


def svd_equations(words: Words, k: int) -> Equations:
    columns = [words.notation.column(j).text for j in range(k)]
    marks = [
        Block("A", words.notation["A"].text, "column", columns),
        *_subspace_marks(words),
        *_factor_marks(words, k),
        *map(Unseen, _HOOKS),
    ]
    return Equations(id="equations", title=words("equations.title"), space="equations", marks=marks)


def _subspace_marks(words: Words) -> list[EquationMark]:
    letters = words.notation
    dropped, returned = SUBSPACES & AT_DROP, SUBSPACES & AT_SHORTEST
    return [
        Block("guess", letters["guess"].text, "guess", when=SUBSPACES),
        Sign("=", when=SUBSPACES),
        Block("Ax", letters.symbols()["Ax"].text, "guess", when=SUBSPACES),
        NewLine(when=dropped),
        Block("x", words("svd.shortest"), "fit", when=returned),
        Block("p", letters["p"].text, "fit", when=dropped),
        Sign("+", when=dropped),
        Block("e", "e", "error", when=dropped),
        Sign("=", when=dropped),
        Block("b", letters["b"].text, "data", when=dropped),
        Gloss("p", words("svd.is_p"), "fit", when=dropped),
        Gloss("e", words("svd.is_e"), "error", when=dropped),
        Gloss("x", words("svd.is_shortest"), "fit", when=returned & DEPENDENT),
        Gloss("x", words("svd.is_only"), "fit", when=returned & ~DEPENDENT),
    ]


def _factor_marks(words: Words, k: int) -> list[EquationMark]:
    b, has_rank = words.notation["b"].text, ~Exactly("rank", 0)
    us, vs = ([letter + subscript(j + 1) for j in range(k)] for letter in "uv")
    factored, inverted = ((ELLIPSE & NAMED) | DOUBT) & has_rank, DOUBT & has_rank
    return [
        Sign("=", when=factored),
        Block("U", "U", "teal", us, when=factored),
        Block("Sigma", "Σ", "ink", when=factored),
        Block("Vt", "Vᵀ", "teal", when=factored),
        NewLine(when=DOUBT),
        Block("x", words("svd.shortest"), "fit", when=DOUBT),
        Sign("=", when=inverted),
        Block("V", "V", "teal", vs, when=inverted),
        Block("Sigma_inverse", "Σ⁻¹", "ink", when=inverted),
        Block("Utb", f"Uᵀ{b}", "data", when=inverted),
        Block("b", b, "data", when=DOUBT),
        Gloss("A", words("svd.is_A"), "column", when=ELLIPSE & ~NAMED),
        Gloss("Vt", words("svd.is_Vt"), "teal", when=factored & ELLIPSE),
        Gloss("Sigma", words("svd.is_Sigma"), "muted", when=factored & ELLIPSE),
        Gloss("U", words("svd.is_U"), "teal", when=factored & ELLIPSE),
        Gloss("Utb", words("svd.is_Utb"), "data", when=inverted),
        Gloss("Sigma_inverse", words("svd.is_Sigma_inverse"), "muted", when=inverted),
    ]
