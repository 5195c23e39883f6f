"""The scores of a transformer alone, as its manifest keeps them."""

from collections.abc import Sequence

from sklearn.metrics import accuracy_score, f1_score

from arabsa.corpora import Corpus
from arabsa.neural.examples import categories_of, terms_of
from arabsa.neural.pairs import CategoryClassifier, TermClassifier
from arabsa.neural.span_tagger import Tagger
from arabsa.neural.words import WORD
from arabsa.results import POLARITIES

Scores = dict[str, float]


def _polarity_scores(gold: Sequence[str], found: Sequence[str]) -> Scores:
    """Accuracy and macro-F1 in percent, or nothing where nothing is labelled."""
    if not gold:
        return {}
    return {
        "polarity_accuracy": round(100 * float(accuracy_score(gold, found)), 2),
        "polarity_macro_f1": round(100 * float(f1_score(gold, found, average="macro")), 2),
    }


def term_scores(model: Tagger | TermClassifier, corpus: Corpus) -> Scores:
    """The model's own polarity on the labelled spans, with no grammar."""
    terms = [terms_of(example) for example in corpus.examples]
    found = model.polarity([x.text for x in corpus.examples], [[span for span, _ in given] for given in terms])
    gold = [polarity for given in terms for _, polarity in given]
    return _polarity_scores(gold, [POLARITIES[row.argmax()] for rows in found for row in rows])


def category_scores(model: CategoryClassifier, corpus: Corpus) -> Scores:
    """The model's polarity for the labelled categories."""
    gold = [(x.text, category, polarity) for x in corpus.examples for category, polarity in categories_of(x)]
    return _polarity_scores([polarity for *_, polarity in gold], model.polarity([labelled[:2] for labelled in gold]))


def tagging_scores(tagger: Tagger, corpus: Corpus) -> Scores:
    """F1 of the written words that are part of an aspect, with no grammar."""
    words = [[word.span() for word in WORD.finditer(example.text)] for example in corpus.examples]
    gold = [
        any(start < right and left < end for (start, end), _ in terms)
        for terms, spans in zip(map(terms_of, corpus.examples), words, strict=True)
        for left, right in spans
    ]
    found = [row[0] < 0.5 for rows in tagger.tag([x.text for x in corpus.examples], words) for row in rows]
    return {"aspect_word_f1": round(100 * float(f1_score(gold, found)), 2)} if any(gold) else {}
