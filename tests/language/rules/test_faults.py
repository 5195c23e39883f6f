import pytest
from hypothesis import given
from hypothesis import strategies as st

import arabsa
from arabsa.errors import GrammarError
from arabsa.language.rules.compiler import Grammar
from arabsa.language.rules.packs import Pack, Source

RULE = "polarity_rules:\n  r:\n    match: {}\n"
BOMB = "a: &a [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{b}: &{b} [{', '.join([f'*{a}'] * 9)}]\n" for a, b in zip("abcdefgh", "bcdefghi", strict=True)
)


def compiled(text):
    """One file alone, without the core grammar, which is much quicker to load."""
    pack = Pack()
    pack.restore([Source("cafes.yaml", text, 0, False)])
    return Grammar(pack)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("postive:\n  - جيد", 1, "Did you mean positive?"),
        ("positive: [جيد]\npositive: [حلو]", 2, "already stands on line 1"),
        ("positive: جيد جدا", 1, "one phrase or several words"),
        ("positive:\n  - PRICE: [منخفض]", 2, "no category or word class"),
        ("negative:\n  - FOOD:\n  - بارد", 2, "Indent them"),
        ("format: 3\nnews: 1", 1, "Upgrade arabsa"),
        ("names:\n  english: {late: Late}", 2, "no language code"),
        ("finer:\n  QUALTY: BATTERY", 2, "Did you mean QUALITY?"),
        ("dictionary:\n  - forms: كان كنا", 2, "needs `pos`"),
        (RULE.format("opinion=<A>") + "    agree: gender", 2, "Capture both"),
        (RULE.format("opinion=<A>") + "    request: true\n    polarity: positive", 2, "Remove its polarity"),
        ("disable: nothing", 1, "no rule"),
        ("dictionary:\n  - {word: لاتيه, pos: NOUN}", 2, "unknown tag"),
        ("a: [\n", 2, "not valid YAML"),
        ("words:\n  kaana: كان\n" + RULE.format("<kana> aspect=<ASPECT>"), 5, "Did you mean <kaana>?"),
        (RULE.format("<N+deff> aspect=<ASPECT>"), 3, "unknown word class <deff>"),
        (RULE.format("<N> <A>"), 3, "capture"),
        (RULE.format("aspect=<ASPECT> <N>*"), 3, "without bound"),
        (RULE.format("aspect=<ASPECT> جيد"), 3, "unquoted Arabic"),
        (RULE.format("[aspect=<ASPECT> <N>{0,3}]"), 3, "quote each pattern"),
        (RULE.format("aspect=<ASPECT> ((<N>{40}){40}){40}"), 3, "expands"),
        (RULE.format("(" * 500 + "<N>"), 3, "nests"),
        (RULE.format("aspect=<ASPECT>") + "    followed_by: <N>?", 2, "always does"),
        ("graphs:\n  A: <N> B\n  B: A", 2, "cycle: B -> A -> B"),
        (BOMB, 6, "aliases"),
        ("[" * 100, 1, "nested"),
    ],
)
def test_a_fault_names_the_file_the_line_and_the_cause(text, line, cause):
    with pytest.raises(GrammarError) as caught:
        compiled(text)
    assert str(caught.value).startswith(f"cafes.yaml:{line}: ")
    assert cause in str(caught.value)


def test_all_faults_come_at_once():
    with pytest.raises(GrammarError) as caught:
        compiled("colour: 1\n" + RULE.format("aspect=<Nope>") + "    priority: high")
    assert len(caught.value.faults) == 3


def test_a_bare_no_and_arabic_commas_have_their_evident_meaning():
    senses = compiled("words:\n  negator: no\npositive: جيد، حلو").lexicon.senses
    assert "negator" in senses["no"].classes
    assert senses["جيد"].signs == senses["حلو"].signs == {"": 1}


def test_cycles_of_files_and_missing_files(pack):
    pack("extends: b.yaml", "a.yaml")
    with pytest.raises(GrammarError, match="cycle: b.yaml -> a.yaml -> b.yaml"):
        arabsa.load(grammar=pack("extends: a.yaml", "b.yaml"))
    with pytest.raises(GrammarError, match="Did you mean hotels"):
        arabsa.load(grammar=pack("extends: hotel"))
    with pytest.raises(GrammarError, match="no grammar file"):
        arabsa.load(grammar="missing.yaml")
    with pytest.raises(GrammarError, match="8 MB"):
        arabsa.load(grammar=pack("#" * 9_000_000))


KEYS = "format words aspects implicit positive ignore categories dictionary graphs span_rules polarity_rules disable"
KEYS += " problems synonyms finer names"
KEYS += " match examples text word split lemma pos priority action followed_by r forms agree category en"
scalars = st.sampled_from(
    [*KEYS.split(), "جيد", "و+ال", "+", "ـ", "فـ", "😍", "aspect=<N>", "N", "1", "٣", "", "ً", "!"]
)
values = st.recursive(
    scalars.map('"{}"'.format),
    lambda inner: (
        st.lists(inner, max_size=3).map(lambda items: f"[{', '.join(items)}]")
        | st.dictionaries(scalars, inner, max_size=3).map(
            lambda d: "{" + ", ".join(f'"{k}": {v}' for k, v in d.items()) + "}"
        )
    ),
    max_leaves=8,
)


@given(st.builds("{}: {}".format, st.sampled_from(KEYS.split()[:16]), values) | st.text(max_size=30))
def test_any_file_loads_or_is_a_grammar_error(text):
    try:
        assert compiled(text).pack.sources
    except GrammarError as error:
        assert all(fault.startswith("cafes.yaml:") for fault in error.faults)
