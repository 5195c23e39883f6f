import pytest

from arabsa import tools
from arabsa.language.rules.packs import shipped_domains
from benchmarks.cases import FOLDER, read_cases


@pytest.mark.parametrize("case", list(read_cases(FOLDER / "basic.tsv")), ids=lambda case: case.kind)
def test_every_basic_case_passes(loaded, case):
    assert case.passes(loaded(case.domain)), loaded(case.domain)(case.text).opinions


def test_nearly_all_written_cases_pass(loaded):
    cases = list(read_cases(FOLDER / "written.tsv"))
    failed = [case.text for case in cases if not case.passes(loaded(case.domain))]
    assert len(failed) <= 0.04 * len(cases), failed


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
