"""What the pages share whose table is A and b themselves."""

from msgspec.structs import replace

from ..scene.language.parts import Part
from ..scene.language.parts.content import Text
from ..scene.language.parts.editors import Form, FormField
from ..state.edits import Change
from ..state.json_values import read
from ..state.rules import MatrixRules
from ..state.table_work import TableWork, with_new_table
from ..state.typed_matrix import MAX_COLUMNS, MAX_ROWS, parse_system
from ..state.work import View
from ..text.words import Words

RULES = MatrixRules(range(1, MAX_ROWS + 1), range(2, MAX_COLUMNS + 2))


def type_system(work: TableWork, value: object) -> Change[TableWork]:
    letters = RULES.notation(work)
    rows = parse_system(*read(value, tuple[str, str]), (letters["A"].text, letters["b"].text))
    return Change(
        replace(with_new_table(work, rows), view=View(switches=work.view.switches)), replaces_view=True
    )


def system_form(words: Words, page: str) -> list[Part]:
    fields = [
        FormField(name, words.notation[name].text, placeholder=sample)
        for name, sample in (("A", "[1 1; 1 2; 1 3.5]"), ("b", "[2 1.7 3]"))
    ]
    guide = Text(words(f"{page}.type_help", rows=MAX_ROWS, columns=MAX_COLUMNS), needs_python=True)
    return [guide, Form("system", words(f"{page}.use"), fields)]
