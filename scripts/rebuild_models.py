"""Rebuilds every shipped model from the public data: python -m scripts.rebuild_models --data FOLDER"""

import random
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from arabsa.analyzer import Analyzer
from arabsa.analyzer.loading import shipped_path
from arabsa.analyzer.model import Model, word_table
from arabsa.corpora import Corpus, Example, Label
from arabsa.language.morphology import embedded
from arabsa.language.rules.compiler import Grammar
from arabsa.language.rules.packs import read_pack
from arabsa.language.tokens.vocabulary import Vocabulary
from arabsa.predictors.linear.bags import Classifier
from arabsa.predictors.linear.evidence import READS
from arabsa.predictors.linear.features import GROUPS
from arabsa.store.archive import Component
from arabsa.training.fitting import Settings, fit, fit_overall
from arabsa.training.morphology.build import build_morphology
from arabsa.training.pipeline import tuned_as
from arabsa.training.samples import Samples
from arabsa.training.statistics import lexicon_signs, word_statistics
from benchmarks import datasets

# The syntactic group adds nothing on the development splits, and costs time.
SETTINGS = Settings(groups=[group for group in GROUPS if group != "syntactic"])
SELF_LABELLED = 7000
HOTELS = {"name": "SemEval-2016 Task 5 Arabic hotels, by Al-Smadi et al.", "terms": "MIT"}
AMAZON = {"name": "AASTE Egyptian product reviews, by Menna Noseer and team", "terms": "MIT"}
TOURISM = {"name": "Tourist reviews in Saudi Arabia, by Raneem224", "terms": "MIT"}
RAW = {
    "name": "OMCCA (Al-Obaidi), ElSahar and El-Beltagy 2015, RSAC (asooft)",
    "terms": "unstated; text only, no labels",
}


def without_categories(examples: Sequence[Example]) -> tuple[Example, ...]:
    return tuple(e._replace(labels=tuple(label._replace(category=None) for label in e.labels)) for e in examples)


def overall_classifier(grammar: Grammar, words: Component, raw: list[str], labelled: Sequence[Example]) -> Classifier:
    """Learns first from raw reviews that the lexicon is sure of, and then from labelled ones."""
    vocabulary = Vocabulary(grammar, grammar.lexicon.morphology, word_table(words))
    guessed, known = Samples(vocabulary, [Example(text, (), "") for text in raw]), Samples(vocabulary, labelled)
    base = fit_overall(guessed, lexicon_signs(guessed.batch), None)
    return fit_overall(known, known.text_signs(), base)


def hotels_model(corpus: Corpus, grammar: Grammar, words: Component) -> Model:
    """Its thresholds come from four-fold cross-validation on the training file, since one split is too noisy."""
    part, dev = corpus.split()
    model, twin = (fit(known.examples, grammar, words, None, SETTINGS) for known in (corpus, part))
    return tuned_as(model, twin.with_thresholds(aspect=0.45, likely=0.35, neutral_mention=0.0), grammar, dev)


def general_model(corpus: Corpus, grammar: Grammar, words: Component, raw: list[str]) -> Model:
    """Trains once, labels raw reviews with that model and the grammar, and trains again with them."""
    # In unseen domains the lexicon is the best guide there is.
    settings, (part, dev) = replace(SETTINGS, plain_share=0), corpus.split()
    first = fit(part.examples, grammar, words, None, settings).with_thresholds(aspect=0.55, likely=0.08)
    texts = random.Random(SETTINGS.seed).sample([text for text in raw if len(text) < 250], SELF_LABELLED)
    guessed = tuple(
        Example(analysis.text, tuple(Label(*opinion[:4]) for opinion in analysis.opinions), "")
        for analysis in Analyzer(first, grammar).pipe(texts)
    )
    model, twin = (fit(known.examples + guessed, grammar, words, None, settings) for known in (corpus, part))
    return tuned_as(model, twin, grammar, dev)


def rebuild(data: Path) -> None:
    hotels, amazon = datasets.hotels_train(data), datasets.amazon_egypt(data, "train")
    both = replace(
        hotels, name="hotels and amazon-egypt", examples=without_categories(hotels.examples + amazon.examples)
    )
    raw = datasets.raw_reviews(data)
    texts = raw + [example.text for example in both.examples]
    build_morphology(data / "morphology", texts, embedded.PATH)
    grammars = {name: Grammar(read_pack(None, name)) for name in ("hotels", "general")}
    hotel_texts = datasets.rsac_reviews(data)[0]
    words = word_statistics(grammars["general"], texts + hotel_texts, SETTINGS.seed)
    tourism = [Example(text, (Label(None, None, None, p),), "") for text, p in datasets.saudi_tourism(data)]
    overall = overall_classifier(grammars["general"], words, raw + hotel_texts, [*both.examples, *tourism])
    models = {
        "hotels": hotels_model(hotels, grammars["hotels"], words),
        "general": general_model(both, grammars["general"], words, raw),
    }
    for name, model in models.items():
        model.changed({"data": [HOTELS, AMAZON, TOURISM, RAW]}, overall=overall.component(READS["overall"])).save(
            shipped_path(name)
        )
        print(
            name, {key: round(value, 1) for key, value in model.manifest["scores"].items() if isinstance(value, float)}
        )


if __name__ == "__main__":
    rebuild(datasets.argument_parser(__doc__).parse_args().data)
