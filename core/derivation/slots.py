"""The one list of the blocks of numbers that the working and the equations show.

During a drag the browser works each of them out itself. Its table, in ui/web/maths/slots.js, is typed by this
list, so a name that is added here fails the type check until it is there too.
"""

from typing import Literal

from msgspec import Struct

BlockName = Literal[
    # The problem and its answer. `w` holds the weights.
    "A",
    "b",
    "w",
    "x",
    "p",
    "e",
    "column",  # One column of A.
    "x_entry",  # One row of x.
    # The user's own try: its coefficients, A times them, and b less that.
    "guess",
    "Ax",
    "miss",
    # Of two models: the smaller one's p and e, and the step from its p to the larger one's.
    "p1",
    "e1",
    "gain",
    # The normal equation. With weights, each Aᵀ brings W with it.
    "At",
    "gram",
    "Atb",
    "Ate",
    "eliminated",  # [AᵀA | Aᵀb] with zeros under the pivots before `column`.
    "multiple",  # Of the pivot's row in `column`, which is added to `row`.
    "reduced",
    "inverse",
    "particular",  # The solution that is 0 at every free column.
    "null",  # One column of a basis of the null space.
    "b_squared",
    "p_squared",
    "e_squared",
    # A⁺, P, I − P, a basis of N(Aᵀ), and the diagonal of P.
    "pseudo",
    "projector",
    "rest_projector",
    "complement",
    "leverage",
    # The projection onto the first column a alone: aaᵀ/aᵀa, its coefficient aᵀb/aᵀa, and cos² of the angle.
    "outer",
    "weight",
    "weight_top",
    "weight_bottom",
    "cosine",
    "cosine_top",
    "cosine_bottom",
    # Gram–Schmidt.
    "rest",  # What is left of one column beside the earlier ones.
    "share",  # The multiple of the rest of column `row` that is added to `column`.
    "q",  # The unit vector from one column.
    "Q",
    "R",
    "R_entry",
    "Qtb",
    "Qtb_entry",
    # b projected onto one column, onto each column, and all of those added; then the same with the q's.
    "piece",
    "pieces",
    "sum",
    "qpiece",
    "qpieces",
    "qsum",
    # The SVD, with as many σ's as the rank. `sigma` lists them, and Σ has them on its diagonal.
    "U",
    "V",
    "Vt",
    "Sigma",
    "Sigma_inverse",
    "sigma",
    "Utb",
    # Its working: A's reduced row echelon form, and one vector of a basis of C(Aᵀ), of C(A) and of N(Aᵀ).
    "echelon",
    "echelon_row",
    "pivot_column",
    "left_null",
    # One each of σ², σ, v, u, uᵀb/σ, and that times v.
    "eigenvalue",
    "singular_value",
    "right_vector",
    "left_vector",
    "term_weight",
    "term",
    # A penalty: λ and λ/2. D is I, with a 0 for a coefficient that is not penalised.
    "strength",
    "half_strength",
    # Ridge: A over √λ·D, b over zeros, AᵀA + λD, its elimination, and λDx̂.
    "ridge_A",
    "ridge_b",
    "ridge_gram",
    "ridge_eliminated",
    "ridge_multiple",
    "ridge_reduced",
    "ridge_pull",
    # Lasso: the signs s, then AᵀA, Aᵀb, λs/2, Aᵀb − λs/2 and x̂ for the columns in use.
    "signs",
    "used_gram",
    "used_Atb",
    "used_pull",
    "used_right",
    "used_x",
]


class Slot(Struct, frozen=True):
    """Which block stands at a place in a formula. Most names need neither index."""

    name: BlockName
    row: int = 0
    column: int = 0
