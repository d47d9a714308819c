"""Pieces of text and maths as plain characters on one line."""

_RAISED = str.maketrans("0123456789−+Tn", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺ᵀⁿ")
_LOWERED = str.maketrans("0123456789ijn", "₀₁₂₃₄₅₆₇₈₉ᵢⱼₙ")
_SET_APART = {"p", "h2", "h3", "h4", "h5", "h6", "li", "br", "pre", "blockquote"}


def on_one_line(piece: object) -> str:
    if not isinstance(piece, list):
        return str(piece)
    parts = list(map(on_one_line, piece[2:]))
    match piece[0], parts:
        case tag, _ if tag in _SET_APART:
            return f" {''.join(parts)} "
        case "mphantom", _:
            return ""
        case "mfrac", _:
            return "/".join(map(_grouped, parts))
        case "mtable", _:
            return "; ".join(parts)
        case "mrow", ["√", radicand]:
            return "√" + _grouped(radicand)
        case "msub", [base, lower]:
            return base + _script(lower, _LOWERED, "_")
        case "msup", [base, upper]:
            return base + _script(upper, _RAISED, "^")
        case "msubsup", [base, lower, upper]:
            return base + _script(lower, _LOWERED, "_") + _script(upper, _RAISED, "^")
    return (" " if piece[0] == "mtr" else "").join(parts)


def _script(text: str, forms: dict[int, int], sign: str) -> str:
    return text.translate(forms) if set(map(ord, text)) <= forms.keys() else sign + _grouped(text)


def _grouped(text: str) -> str:
    return text if len(text) == 1 else f"({text})"
