"""The languages are the folders of catalogues/. Each is named by its language tag, such as zh or pt-BR."""

from pathlib import Path

CATALOGUES = Path(__file__).parent / "catalogues"
DEFAULT_LANGUAGE = "en"
LANGUAGES = tuple(sorted(path.parent.name for path in CATALOGUES.glob("*/shell.toml")))


def language_for(*tags: str) -> str:
    """Ours for the first tag that we can serve: the same tag or, failing that, the same language.

    >>> language_for("", "tlh", "zh-Hans-CN")
    'zh'
    """
    for tag in tags:
        wanted = _subtags(tag)
        related = [language for language in LANGUAGES if _subtags(language)[0] == wanted[0]]
        fitting = [language for language in related if set(_subtags(language)) <= set(wanted)]
        if fitting:
            return max(fitting, key=len)
        if related:
            return related[0]
    return DEFAULT_LANGUAGE


def _subtags(tag: str) -> list[str]:
    return tag.lower().replace("_", "-").split("-")
