from hypothesis import given, settings
from hypothesis import strategies as st

from arabsa.language.rules.matcher import CONTEXTS, Matcher, Rule
from arabsa.language.rules.patterns import Names, PatternError, parse

BITS = {"ANY": 1, "a": 2, "b": 4, "c": 8}


def unknown(name):
    raise PatternError(name)


NAMES = Names(lambda name: BITS.get(name) or unknown(name), unknown, unknown)
masks = st.sampled_from(["<a>", "<b>", "<c>", "<a+b>", "<a-c>", "<ANY>", "<ANY-b>"])
patterns = st.recursive(
    masks,
    lambda inner: st.one_of(
        st.builds("({} {})".format, inner, inner),
        st.builds("({} | {})".format, inner, inner),
        st.builds("({}){}".format, inner, st.sampled_from(["?", "{0,2}", "{1,3}", "{2}"])),
    ),
    max_leaves=4,
)
solid = st.builds("{} {}".format, masks, patterns) | masks
rules = st.tuples(patterns, solid, patterns, st.dictionaries(st.sampled_from(list(CONTEXTS)), solid), st.integers(0, 1))


def ends(node, symbols, at):
    """Every place at which a match from `at` can end, by trying them all."""
    if node.kind == "mask":
        symbol = symbols[at] if at < len(symbols) else 0
        return {at + 1} if any(symbol & need == need and not symbol & bar for need, bar in node.tests) else set()
    if node.kind == "choice":
        return {end for part in node.parts for end in ends(part, symbols, at)}
    reached = {at}
    for part in node.parts:
        reached = {end for start in reached for end in ends(part, symbols, start)}
    return reached | {at} if node.kind == "optional" else reached


def naive(sources, symbols, at):
    found = []
    for order, (before, aspect, after, contexts, priority) in enumerate(sources):

        def allowed(place, side, contexts=contexts):
            for key, source in contexts.items():
                node = parse(source, NAMES)
                behind = any(place in ends(node, symbols, start) for start in range(place))
                if CONTEXTS[key][0] == side and CONTEXTS[key][1] != (
                    bool(ends(node, symbols, place)) if side > 0 else behind
                ):
                    return False
            return True

        starts = [s for s in range(at + 1) if at in ends(parse(before, NAMES), symbols, s) and allowed(s, -1)]
        stops = [e for e in ends(parse(f"{aspect} {after}", NAMES), symbols, at) if allowed(e, 1)]
        if starts and stops:
            found.append((-priority, min(starts) - max(stops), min(starts), order, max(stops)))
    return [(str(order), start, stop) for _, _, start, order, stop in sorted(found)]


@settings(max_examples=150)
@given(st.lists(rules, min_size=1, max_size=4), st.lists(st.integers(0, 7), min_size=1, max_size=8))
def test_the_matcher_agrees_with_trying_everything(sources, tokens):
    symbols = [0, *(token * 2 + 1 for token in tokens), 0]
    matcher = Matcher(
        [
            Rule(str(n), parse(f"{b} aspect=({a}) {c}", NAMES), {k: parse(v, NAMES) for k, v in around.items()}, 0, p)
            for n, (b, a, c, around, p) in enumerate(sources)
        ]
    )
    for at in range(1, len(symbols) - 1):
        found = [(match.rule.name, match.start, match.end) for match in matcher.matches(symbols, at)]
        assert found == naive(sources, symbols, at)


def test_captures_on_both_sides():
    pattern = parse("negation=<a> negation=<a>? aspect=(<b> <b>) <ANY>{0,2} opinion=<c>", NAMES)
    match = Matcher([Rule("r", pattern)]).first([0, 3, 3, 5, 5, 1, 9, 0], 3)
    assert (match.start, match.aspect_end, match.opinion, match.negations) == (1, 5, [6], 2)


def test_twelve_optional_elements_do_not_backtrack():
    matcher = Matcher([Rule("r", parse("aspect=<a> " + "(<a> | <a> <a>)? " * 12 + "<b>", NAMES))])
    symbols = [0, *[3] * 2000, 5, 0]
    assert [at for at in range(1, 2001) if matcher.first(symbols, at)] == list(range(1976, 2001))


@settings(max_examples=300)
@given(st.lists(st.sampled_from([*"()|?{},<>+-=\"'* ج", "<a>", "aspect=", "{0,9}", "{40}", "G"]), max_size=12))
def test_any_pattern_parses_or_is_a_pattern_error(pieces):
    try:
        assert parse("".join(pieces), NAMES).size >= 1
    except PatternError as error:
        assert str(error)
