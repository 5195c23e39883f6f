"""Every place in a corpus where a rule or a pattern matches, as NooJ shows them."""

import copy
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from arabsa.analyzer import Analyzer
from arabsa.analyzer.batching import check_stream, jobs
from arabsa.analyzer.stages import trace
from arabsa.errors import GrammarError, suggestion
from arabsa.language.rules.compiler import BITS
from arabsa.language.rules.matcher import Matcher
from arabsa.language.tokens.batch import Batch
from arabsa.language.tokens.units import Units

_RULE_NAME = re.compile(r"[a-z0-9]+(-[a-z0-9]+)+").fullmatch
# A sub-graph may name them too.
_NAMES_ASPECTS = re.compile(r"ASPECT|likely|(^|[\s(|=])[A-Z]").search


class Line(NamedTuple):
    """A match in text `number`, counted from 0, at `start:end`, with the text on either side."""

    number: int
    start: int
    end: int
    before: str
    match: str
    after: str


def concordance(analyzer: Analyzer, texts: Iterable[str | None], query: str, width: int = 40) -> Iterator[Line]:
    """Search for a rule, by its name, or for a pattern such as `<ASPECT> <negator> <A>`. Lazy and in order."""
    check_stream(texts)
    grammar = analyzer.grammar
    rules = {rule.name: rule for rule in grammar.rules}
    if query in rules:
        matcher = Matcher([rules[query]], BITS["line"])
    elif _RULE_NAME(query):
        raise GrammarError(f'There is no rule "{query}". {suggestion(query, rules)}')
    else:
        # A quoted word becomes a word class, so the search gets a grammar of its own.
        own = copy.copy(grammar)
        matcher = own.search(query if query[:1].isupper() or set(query) & set("<\"'(=") else f'"{query}"')
        analyzer = replace(analyzer, grammar=own)

    def units_of(batch: Batch) -> Units:
        """A span rule sees the tagger's spans. A pattern that names no aspect sees every token."""
        if not _NAMES_ASPECTS(query) and query not in rules:
            return Units(batch, [])
        traced = trace(analyzer.predictor, batch)
        spans = traced.tagged if rules.get(query) in grammar.span_rules.rules else [m.span for m in traced.mentions]
        return Units(traced.batch, [span for span in spans if not span.implicit])

    return _search(analyzer, texts, matcher, units_of, width)


def _search(
    analyzer: Analyzer, texts: Iterable[str | None], matcher: Matcher, units_of: Callable[[Batch], Units], width: int
) -> Iterator[Line]:
    done = 0
    for job in jobs(texts, None):
        batch = analyzer.batch(job.texts)
        units, passed = units_of(batch), 0
        for at in matcher.openings(units.symbols):
            if at >= passed and (match := matcher.first(units.symbols, at)):
                first, last, passed = units.token_of(match.start), units.token_of(match.end) - 1, match.end
                number, start, end = int(batch.owner[first]), int(batch.starts[first]), int(batch.ends[last])
                text = job.texts[number]
                yield Line(
                    done + number,
                    start,
                    end,
                    text[max(start - width, 0) : start],
                    text[start:end],
                    text[end : end + width],
                )
        done += len(job.texts)
