"""The measures of each text's categories, in all and one by one."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from arabsa.corpora import Example
from arabsa.evaluation.comparison import term_key
from arabsa.evaluation.metrics import micro, share
from arabsa.evaluation.scores import CategoryScores
from arabsa.results import Analysis, Polarity

Keyed = dict[str, Polarity | None]
_NAMES_SHOWN = 12


def keyed(categories: Mapping[str, Polarity | None]) -> Keyed:
    """Names are compared as terms are, since HAAD writes some both with and without the article."""
    return {term_key(category): polarity for category, polarity in categories.items()}


def category_measures(results: Sequence[tuple[Example, Analysis]], known: Collection[str]) -> dict[str, Any]:
    """`known` are names that the analyser can give, beside those that it gave here."""
    gold = [example.verdicts() for example, _ in results]
    # An analyser without categories, such as a plain tagger, need not have the attribute.
    found = [getattr(analysis, "categories", {}) for _, analysis in results]
    theirs, ours = ({term_key(name): name for own in side for name in own} for side in (gold, [known, *found]))
    if not theirs:
        return {}
    texts = list(zip(map(keyed, gold), map(keyed, found), strict=True))
    measures: dict[str, Any] = {
        "category_polarity_accuracy": share(
            answers.get(name, analysis.polarity) == polarity
            for (labels, answers), (_, analysis) in zip(texts, results, strict=True)
            for name, polarity in labels.items()
            if polarity
        )
    }
    if strange := [name for key, name in theirs.items() if key not in ours]:
        which = "None of the corpus's categories is" if len(strange) == len(theirs) else "Some categories are not"
        measures["notes"] = (
            f"{which} among the model's. The corpus has {_listed(strange)}; the model has {_listed(ours.values())}. "
            "Train a model on such labels, or rename its categories with `categories:` in a pack.",
        )
        if len(strange) == len(theirs):
            return measures
    has_polarity = measures["category_polarity_accuracy"] is not None
    table = {}
    for key, name in sorted(theirs.items(), key=lambda pair: pair[1]):
        own = [[{key: side[key]} if key in side else {} for side in text] for text in texts]
        table[name] = _scores(own, has_polarity)
    whole = _scores(texts, has_polarity)
    return measures | {"category_f1": whole.f1, "category_polarity_f1": whole.polarity_f1, "categories": table}


def _scores(texts: Sequence[Sequence[Keyed]], has_polarity: bool) -> CategoryScores:
    """A label with no polarity agrees with any."""
    plain = micro((gold.keys(), found.keys()) for gold, found in texts)
    signed = micro(({(k, said or found.get(k)) for k, said in gold.items()}, found.items()) for gold, found in texts)
    count = sum(len(gold) for gold, _ in texts)
    return CategoryScores(count, plain.precision, plain.recall, plain.f1, signed.f1 if has_polarity else None)


def _listed(names: Collection[str]) -> str:
    shown = ", ".join(name[:40] for name in sorted(names)[:_NAMES_SHOWN]) or "none"
    return shown + f" and {len(names) - _NAMES_SHOWN} more" * (len(names) > _NAMES_SHOWN)
