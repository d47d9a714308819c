"""The role colours as CSS, and the few rules that fit Streamlit's page to the stage."""

from functools import cache
from pathlib import Path

from spanfit.core.colours import COLOURS
from spanfit.core.words import Words


def colour_rules() -> str:
    """The stage sets data-sf-theme. Formulas carry the light colours, which are swapped here in the dark."""
    light, dark = ("".join(f"--sf-{role}:{own[i]};" for role, own in COLOURS.items()) for i in (0, 1))
    rules = [f":root{{{light}}}", f":root[data-sf-theme=dark]{{{dark}}}"]
    for role, colour in COLOURS.items():
        rgb = ", ".join(map(str, bytes.fromhex(colour.light[1:])))
        formulas = f'.katex [style*="{colour.light}"],.katex [style*="rgb({rgb})"]'
        rules.append(f".sf-{role},{formulas}{{color:var(--sf-{role})!important}}")
    return "\n".join(rules)


@cache
def page_style(language: str) -> str:
    rules = Path(__file__).with_name("page.css").read_text(encoding="utf-8")
    words = f':root{{--sf-choose-file:"{Words(language)("shell.choose_file")}"}}'
    return f"<style>{colour_rules()}{words}{rules}</style>"
