from tests.core.text.test_languages import ROWS, RUSSIAN, RUSSIAN_RULES


def test_the_stage_chooses_a_plural_by_the_languages_rules(run):
    cases = [[ROWS, {"n": number}, RUSSIAN_RULES] for each in RUSSIAN.values() for number in each]
    expected = [f"{number} {form}" for form, each in RUSSIAN.items() for number in each]
    for number, form in ((0, "ligne"), (1.5, "ligne"), (2, "lignes"), (10, "lignes")):
        cases.append(["{n|one:{n} ligne|other:{n} lignes}", {"n": number}, {"one": r"[01](\.\d+)?"}])
        expected.append(f"{number} {form}")
    assert run("/web/sentences.js", "given => m.fill(...given)", cases) == expected
