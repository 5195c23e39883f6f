import pytest

from arabsa import tools
from arabsa.language.rules.declarations import TOPICS
from arabsa.language.rules.packs import shipped_domains
from benchmarks.cases import FOLDER, UNSEEN, known_failures, read_cases


@pytest.mark.parametrize("name", [path.name for path in sorted(FOLDER.glob("*.tsv")) if path != UNSEEN])
def test_only_the_known_cases_fail(loaded, name):
    """After mending or accepting a case, run `python -m benchmarks.cases --record`."""
    cases = list(read_cases(FOLDER / name))
    failed = {case.marked for case in cases if not case.passes(loaded(case.domain)(case.text))}
    assert failed == known_failures() & {case.marked for case in cases}


def test_the_papers_cases_are_exact(loaded):
    cases = [case for case in read_cases(FOLDER / "basic.tsv") if case.kind == "paper"]
    assert len(cases) > 20
    assert [case.marked for case in cases if not case.is_found(loaded(case.domain)(case.text))] == []


@pytest.mark.parametrize(
    ("marked", "passes"),
    [
        ("[+الأكل] لذيذ⏎[-الخدمة] سيئة", True),
        ("[+الأكل] لذيذ⏎الخدمة سيئة", False),
        ("[+الأكل] لذيذ⏎[+الخدمة] سيئة", False),
        ("[+الأكل] لذيذ. لكنه غالي جدا", False),
    ],
)
def test_a_wrong_or_extra_opinion_fails_a_case(general, tmp_path, marked, passes):
    (tmp_path / "one.tsv").write_text(f"#\nkind\tgeneral\t{marked}\n", encoding="utf-8")
    [case] = read_cases(tmp_path / "one.tsv")
    assert case.passes(general(case.text)) == passes


@pytest.mark.parametrize("domain", shipped_domains())
def test_the_examples_of_every_rule_hold(domain):
    report = tools.check(domain)
    assert report.ok, report
    assert report.examples > 100


def test_every_rule_explains_itself(general):
    rules = [*general.grammar.span_rules.rules, *general.grammar.polarity_rules.rules]
    # These two act only on a user's entries, and are tried with a user's pack.
    assert {rule.name for rule in rules if not (rule.about and rule.examples)} == {"switched-off", "own-aspect"}


def test_the_lexicon_is_large(general):
    signs = [sense.signs.get("") for _, sense in general.grammar.lexicon.all_senses()]
    assert min(signs.count(1), signs.count(-1)) > 1000


@pytest.mark.parametrize(
    ("domain", "text", "category"),
    [
        ("apps", "الموقع ممتاز", "SOFTWARE"),
        ("general", "الموقع ممتاز وقريب من البحر", "LOCATION"),
        ("clinics", "الحشوة سيئة", "SERVICE"),
        ("delivery", "الطيار محترم", "DELIVERY"),
        ("telecom", "البرج ضعيف", "QUALITY"),
        ("products", "البطارية ضعيفة", "BATTERY"),
        ("general", "البطارية ضعيفة", "QUALITY"),
        ("books", "النهاية مملة", "PLOT"),
    ],
)
def test_a_domain_gives_a_word_its_sense(loaded, domain, text, category):
    assert loaded(domain)(text).opinions[0].category == category


@pytest.mark.parametrize("domain", ["apps", "delivery", "clinics", "telecom"])
def test_a_pack_of_topics_lists_no_other_category(loaded, domain):
    senses = [sense for _, sense in loaded(domain).grammar.lexicon.all_senses()]
    assert {name for sense in senses for name in (sense.category, sense.implied) if name} <= set(TOPICS)


@pytest.mark.parametrize("domain", sorted(set(shipped_domains()) - {"core"}))
def test_synonyms_are_one_lemma_in_every_domain(loaded, domain):
    analyses = loaded(domain).pipe(["السعر ممتاز", "الثمن ممتاز"])
    assert [analysis.opinions[0].lemma for analysis in analyses] == ["سعر", "سعر"]
