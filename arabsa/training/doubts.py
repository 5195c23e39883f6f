"""What to label next: the reviews that a model is least sure of, as a workbook to correct."""

import heapq
from collections.abc import Iterable, Iterator, Sequence
from math import log

from arabsa.analyzer import Analyzer
from arabsa.analyzer.batching import jobs
from arabsa.analyzer.naming import category_names
from arabsa.analyzer.stages import analyses
from arabsa.files import StrPath
from arabsa.language.text.script import has_arabic
from arabsa.language.text.spelling import fold
from arabsa.language.text.words import written_words
from arabsa.predictors.network.heads import PROBLEMS
from arabsa.results import POLARITIES, Analysis
from arabsa.tables.layout import NUMBER_COLUMN, OPINION_COLUMNS, opinion_rows
from arabsa.tables.sinks import Sheet, write_workbook

# A longer review takes too long to label.
LONGEST = 1000
# Two reviews that share this much of their runs of three letters are near-duplicates.
_ALIKE = 0.55
# So many candidates are kept for each review wanted, since some will be near-duplicates.
_SPARE = 20
# The doubt about a review in which nothing was found, and how many of a review's doubts count.
_SILENCE, _COUNTED = 0.5, 3
_FIELDS = (
    *("aspect", "trigger", "polarity", "category", "problem", "request"),
    *("start", "end", "trigger_start", "trigger_end"),
)
_WIDTHS = {"text": 70, "aspect": 20, "trigger": 28, "category": 22, "problem": 16}


def least_sure(analyzer: Analyzer, texts: Iterable[str], count: int, labelled: Iterable[str] = ()) -> list[Analysis]:
    """Up to `count` reviews, the most doubtful first. None is nearly the same as another, or as one `labelled`."""
    taken = [_runs(text) for text in labelled]
    seen = {hash(runs) for runs in taken}

    def new_texts() -> Iterator[str]:
        for text in texts:
            if len(text) <= LONGEST and has_arabic(text) and (key := hash(_runs(text))) not in seen:
                seen.add(key)
                yield text

    chosen: list[Analysis] = []
    for _, analysis in heapq.nlargest(count * _SPARE, _doubts(analyzer, new_texts()), key=lambda pair: pair[0]):
        runs = _runs(analysis.text)
        if not any(len(runs & other) > _ALIKE * len(runs | other) for other in taken):
            taken.append(runs)
            chosen.append(analysis)
        if len(chosen) == count:
            break
    return chosen


def _doubts(analyzer: Analyzer, texts: Iterable[str]) -> Iterator[tuple[float, Analysis]]:
    """A review's doubt is that of its least sure opinions, given or withheld, against the work of reading it."""
    for job in jobs(texts, None):
        traced = analyzer.trace(job.texts)
        found, given = analyses(traced), {id(verdict.proposal) for verdict in traced.verdicts}
        doubts = [[1 - opinion.confidence for opinion in analysis.opinions] or [_SILENCE] for analysis in found]
        for proposal in traced.proposals:
            doubt = min(proposal.belief, 1 - proposal.belief)
            if id(proposal) not in given or proposal.taught.closed:
                doubts[proposal.mention.text].append(doubt)
        for own, analysis in zip(doubts, found, strict=True):
            yield sum(heapq.nlargest(_COUNTED, own)) / log(20 + len(analysis.text.split())), analysis


def _runs(text: str) -> frozenset[str]:
    words = (f" {fold(text[start:end])} " for kind, start, end in written_words(text) if kind == "arabic")
    return frozenset(word[at : at + 3] for word in words for at in range(len(word) - 2))


def write_for_labelling(path: StrPath, analyzer: Analyzer, chosen: Sequence[Analysis]) -> list[str]:
    """One row an opinion, as `arabsa analyze` writes it and `train` reads it. Returns notes for the user."""
    opinions = [opinion for analysis in chosen for opinion in analysis.opinions]
    entries = (entry for file in analyzer.grammar.pack.files for entry in file.entries)
    problems = {*PROBLEMS, *(entry.group for entry in entries if entry.section == "problems")}
    choices = {
        "polarity": POLARITIES,
        "category": sorted({*category_names(analyzer), *filter(None, (opinion.category for opinion in opinions))}),
        "problem": sorted(filter(None, problems | {opinion.problem for opinion in opinions})),
        "request": ["TRUE", "FALSE"],
    }
    places = [list(OPINION_COLUMNS).index(name) for name in _FIELDS]
    rows = (
        (number, analysis.text, *(cells[place] for place in places), analysis.polarity)
        for number, analysis in enumerate(chosen, 1)
        for cells in opinion_rows(analysis)
    )
    columns = [NUMBER_COLUMN, "text", *_FIELDS, "review_polarity"]
    return write_workbook(path, [Sheet("To label", columns, rows, choices, _WIDTHS, right_to_left=True)])
