import pytest

from spanfit.core.course.built_in import course
from spanfit.core.prose.captions import as_pieces, as_plain, from_plain, why_unreadable


def outline(pieces):
    return "".join(map(_outlined, pieces))


def _outlined(piece):
    if isinstance(piece, str):
        return piece
    tag, attributes, *children = piece
    return attributes.get("display", "inline").upper() if tag == "math" else f"{tag}({outline(children)})"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("# Title\none\ntwo", "h2(Title)p(onebr()two)"),
        ("*a* **b** `$c$`", "p(em(a) strong(b) code($c$))"),
        ("**定理。**设$A$可逆，则**“解”**唯一", "p(strong(定理。)设INLINE可逆，则strong(“解”)唯一)"),
        ("$a_1 * b_2$ and $c_1 * d_2$", "p(INLINE and INLINE)"),
        (r"\(x\) \[y\] $$ z $$", "p(INLINE BLOCK BLOCK)"),
        ("1. so\n   $$\n   a\n   + b\n   $$\n   holds\n2. next", "ol(li(soBLOCKholds)li(next))"),
        ("\\begin{align*}a&=b\\end{align*}", "p(BLOCK)"),
        ("> - a", "blockquote(ul(li(a)))"),
        ("```\n$x$ *y*\n```", "pre(code($x$ *y*\n))"),
        (r"$5 and $6, \$x\$, $ y $", "p($5 and $6, $x$, $ y $)"),
        ("<script>x</script> &lt;", "p(<script>x</script> &lt;)"),
        ("[a](javascript:x) [b](/here) <file:///x>", "p([a](javascript:x) [b](/here) <file:///x>)"),
        ("![a](https://example.org/a.png)", "p(!a(a))"),
    ],
)
def test_markdown(text, expected):
    assert outline(as_pieces(text)) == expected


def test_a_link_opens_in_a_new_tab():
    attributes = {"href": "https://example.org/$a$", "target": "_blank", "rel": "noopener noreferrer"}
    assert as_pieces("[a](https://example.org/$a$)") == [["p", {}, ["a", attributes, "a"]]]


def test_a_quoted_formula_loses_the_signs_of_its_quote():
    assert as_plain("> $$\n> a\n> = b\n> $$") == "a=b"


def test_the_contents_show_a_leading_heading_alone():
    assert as_plain("## Why $A^T$?\nBecause.") == "Why Aᵀ?"
    assert as_plain("Two:\n- a\n- b") == "Two: a b"


def depth(piece):
    return 1 + max(map(depth, piece[2:]), default=0) if isinstance(piece, list) else 0


@pytest.mark.parametrize("opening", [">", "- ", "*", "*a ", "[", "\\(", "$$", "`", "_a *b "])
def test_nesting_is_bounded(opening):
    repeats = 2000 // len(opening)
    assert max(map(depth, as_pieces(opening * repeats + "x" + opening[::-1] * repeats))) < 40


@pytest.mark.parametrize("caption", ["2 * 3, a_b < c (x) [y] #1", r"$a_1$ costs \$5", "one\ntwo", "-5"])
def test_an_ordinary_old_caption_is_unchanged(caption):
    assert from_plain(caption) == caption


@pytest.mark.parametrize(
    "caption",
    [
        "# a",
        "1. a",
        "- a",
        "> a",
        "*a* _b_ `c`",
        r"\(a\) \[b\] \*",
        "[a](https://b.c) <https://b.c>",
        "$$ a $$",
    ],
)
def test_an_old_caption_gains_no_markup(caption):
    assert outline(as_pieces(from_plain(f"$$x$$\n{caption}"))) == f"p(INLINEbr(){caption})"


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_course_is_read_as_it_was_written(language):
    for slide in course(language).slides:
        for text in (slide.caption, slide.answer):
            assert not why_unreadable(text)
            assert not set(as_plain(text)) & set("${}\\")
