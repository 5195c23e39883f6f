"""Rules with no aspect, problems, synonyms, names and agreement, on a grammar of one file and without a model."""

import pytest

import arabsa
from arabsa.analyzer.given import given_spans
from arabsa.errors import GrammarError
from arabsa.language.rules.compiler import Grammar
from arabsa.language.rules.packs import Pack, Source, read_pack
from arabsa.language.rules.schema import read_declarations
from arabsa.language.rulings.decisions import decide_found
from arabsa.language.tokens.batch import Batch
from arabsa.language.tokens.vocabulary import Vocabulary, code

BASE = """
words:
  negator: ما، غير
  _late: متأخر
aspects:
  SOFTWARE: [تطبيق]
  SERVICE: [عامل، عمال، موظف، خدمة]
  GENERAL: [مطعم]
  ROOMS: [غرفة]
dictionary: {word: محترم, pos: A}
synonyms:
  تطبيق: برنامج، ابلكيشن
positive: محترم، نظيف، ممتاز، أفضل
negative: [ينتظر، أكل بارد]
finer:
  QUALITY: BATTERY، SCREEN
names:
  ar: {FOOD: الطعام, late: تأخير}
polarity_rules:
  near:
    match: aspect=<ASPECT> opinion=<trigger> <_late>?
    priority: 50
"""


def grammar_of(users):
    pack = Pack(files=[read_declarations(BASE, "base.yaml", [])])
    pack.restore([Source("own.yaml", users, 1, False)])
    return Grammar(pack)


def batch_of(grammar, text):
    return Batch(Vocabulary(grammar, grammar.lexicon.morphology, {}), [text])


def decided(grammar, text, *aspects):
    batch = batch_of(grammar, text)
    found = decide_found(batch, [span for span, _, _ in given_spans(batch, 0, aspects)])
    return [(text[batch.starts[s.start] : batch.ends[s.end - 1]], d.rule.name, d.sign) for s, d in found if d]


WAITED = """
polarity_rules:
  waited:
    match: negation=<negator>? opinion=("ينتظر" <ANY>{0,2} "ساعة")
    category: WAITING
    problem: late
"""


@pytest.mark.parametrize(
    ("text", "aspects", "expected"),
    [
        ("انتظرنا نص ساعة", [], [("انتظرنا نص ساعة", "waited", -1)]),
        ("ما انتظرت ساعة", [], [("انتظرت ساعة", "waited", 1)]),
        ("الموظف ينتظر ساعة", ["الموظف"], [("ينتظر ساعة", "waited", -1)]),
        ("الموظف ينتظر", ["الموظف"], [("الموظف", "near", -1)]),
        ("انتظرت ربع ساعة", ["ربع ساعة"], [("انتظرت ربع ساعة", "waited", -1)]),
    ],
)
def test_a_rule_with_no_aspect_takes_its_words(text, aspects, expected):
    grammar = grammar_of(WAITED)
    assert decided(grammar, text, *aspects) == expected
    [rule] = grammar.implicit_rules.rules
    assert (rule.category, rule.problem, rule.request, rule.is_users) == ("WAITING", "late", False, True)


@pytest.mark.parametrize(
    ("users", "word", "lemma", "category", "is_users"),
    [
        ("", "البرنامج", "تطبيق", "SOFTWARE", False),
        ("aspects: {APP: [تطبيق]}", "الابلكيشن", "تطبيق", "APP", True),
        ("aspects: {CONTENT: [برنامج]}", "البرنامج", "برنامج", "CONTENT", True),
        ("ignore: [برنامج]", "البرنامج", "برنامج", None, False),
        ("synonyms: {برنامج: [تطبيق]}", "الابلكيشن", "برنامج", "SOFTWARE", True),
        ("synonyms: {موظف: [كابتن، مقدم خدمة]}", "مقدم الخدمة", "موظف", "SERVICE", True),
    ],
)
def test_a_synonym_follows_its_head(users, word, lemma, category, is_users):
    batch = batch_of(grammar_of(users), word)
    token = batch.types[batch.first[0]]
    assert (token.lemma, token.sense.category, token.sense.category_is_users) == (lemma, category, is_users)
    assert batch.column("word")[batch.first[0]] == code(token.key)


@pytest.mark.parametrize(
    ("users", "count"),
    [("", 1), ("positive: [بارد]", 2), ("ignore: [بارد]", 2), ("words: {food: أكل}", 2), ("words: {cold: بارد}", 1)],
)
def test_a_shipped_phrase_gives_way_to_a_users_word(users, count):
    assert len(batch_of(grammar_of(users), "الأكل بارد").tokens(0)) == count


def test_a_synonym_of_a_trigger_takes_its_polarity():
    assert grammar_of("synonyms: {نظيف: [شبرقان]}").lexicon.senses["شبرقان"].signs == {"": 1}


def test_problems_finer_categories_and_names():
    grammar = grammar_of("problems: {burnt: [محروق]}\nnames: {ar: {burnt: حرق}}\npositive: [{PAYMENT: [فوري]}]")
    sense = grammar.lexicon.senses["محروق"]
    assert (sense.signs, sense.problem, sense.problem_is_users, sense.signs_are_users) == (
        {"": -1},
        "burnt",
        True,
        True,
    )
    assert not grammar.lexicon.senses["نظيف"].signs_are_users
    assert grammar.topic_of == {"BATTERY": "QUALITY", "SCREEN": "QUALITY"}
    assert grammar.names == {"ar": {"FOOD": "الطعام", "late": "تأخير", "burnt": "حرق"}}


def test_both_polarities_are_a_fault_except_in_a_stored_pack(pack):
    text = "positive: [بارد]\nnegative: [باردة]"
    with pytest.raises(GrammarError, match="pack.yaml:2: .* under positive at pack.yaml:1"):
        arabsa.load(grammar=pack(text))
    assert Grammar(read_pack(None, "core", [Source("old.yaml", text, 1, False)])).lexicon.senses["بارد"].signs[""] == -1


LINES = """
words: {cons: سلبيات, colon: ":", kaana: يكن}
polarity_rules:
  negated:
    match: negation=<negator> <kaana>? opinion=<trigger> aspect=<ASPECT>
    not_followed_by: <cons>
    priority: 1
  before:
    match: opinion=<trigger> aspect=<ASPECT>
  listed:
    match: opinion=<cons> <colon> aspect=<ASPECT>
    polarity: negative
    across_lines: true
"""


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        *((f"غير{gap}نظيف المطعم", "before") for gap in ("\n", " \r\n ", "<br>", " <BR /> ", "</p><p>", "\\n")),
        *((f"غير{gap}نظيف المطعم", "negated") for gap in (' " ', "&nbsp;", "_", " *", " (", " ( ", " يكن [")),
        ("جدا\nغير نظيف المطعم\nالسلبيات", "negated"),
        ("غير نظيف المطعم السلبيات", "before"),
        ("نظيف\nالمطعم", None),
        ("المطعم\nنظيف", None),
        ("جدا\nالمطعم نظيف", "near"),
        ("السلبيات:\nالمطعم", "listed"),
    ],
)
def test_a_rule_reads_over_dressing_but_not_over_a_line_break(text, rule):
    assert [name for _, name, _ in decided(grammar_of(LINES), text, "المطعم")] == [rule] * bool(rule)


def test_private_names_are_out_of_a_users_reach():
    with pytest.raises(GrammarError, match="unknown word class <_late>"):
        grammar_of("graphs: {Late: <_late>}")
    senses = grammar_of("words: {_late: [بطيء]}\ngraphs: {Late: <_late>}").lexicon.senses
    assert senses["بطي"].classes.isdisjoint(senses["متاخر"].classes)


@pytest.mark.parametrize(
    ("constraint", "text", "holds"),
    [
        ("agree: gender number", "العمال محترمين", True),
        ("agree: gender number", "المطعم محترمين", False),
        ("agree: gender number", "المطعم نظيفة", False),
        ("agree: gender number", "الغرف نظيفة", True),
        ("agree: gender number", "الغرفه نظيفه", True),
        ("agree: gender number", "الخدمة ممتاز", True),
        ("agree: gender number strict", "الخدمة ممتاز", False),
        ("agree: gender number strict", "الخدمة أفضل", True),
        ("agree: definiteness", "المطعم النظيف", True),
        ("agree: definiteness", "المطعم نظيف", False),
        ("disagree: definiteness", "المطعم نظيف", True),
        ("disagree: number", "العمال محترمين", False),
    ],
)
def test_agreement(constraint, text, holds):
    grammar = grammar_of(f"polarity_rules:\n  near:\n    match: aspect=<ASPECT> opinion=<trigger>\n    {constraint}")
    assert bool(decided(grammar, text, text.split()[0])) == holds
