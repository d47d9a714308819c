"""Pieces of text and maths as plain characters on one line."""

_RAISED = str.maketrans("0123456789−+Tn", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺ᵀⁿ")
_LOWERED = str.maketrans("0123456789ijn", "₀₁₂₃₄₅₆₇₈₉ᵢⱼₙ")
_SET_APART = {"p", "h2", "h3", "h4", "h5", "h6", "li", "br", "pre", "blockquote"}


def on_one_line(piece: object) -> str:
    if not isinstance(piece, list):
        return str(piece)
    parts = list(map(on_one_line, piece[2:]))
    grouped = [part if len(part) == 1 else f"({part})" for part in parts]
    match piece[0], parts:
        case tag, _ if tag in _SET_APART:
            return f" {''.join(parts)} "
        case "mphantom", _:
            return ""
        case "mfrac", _:
            return "/".join(grouped)
        case "mtable", _:
            return f"[{'; '.join(parts)}]"
        case "msqrt", [_]:
            return "√" + grouped[0]
        case "msub" | "msup" as tag, [base, index]:
            forms, sign = (_LOWERED, "_") if tag == "msub" else (_RAISED, "^")
            return base + (
                index.translate(forms) if set(map(ord, index)) <= forms.keys() else sign + grouped[1]
            )
    return (" " if piece[0] == "mtr" else "").join(parts)
