"""Fits a model over the frozen network: perhaps a new tagger, and then each lesson in turn."""

from arabsa.analyzer import Analyzer
from arabsa.analyzer.model import Model
from arabsa.analyzer.packing import released_model
from arabsa.corpora import Corpus
from arabsa.errors import CorpusError
from arabsa.language.rules.compiler import Grammar
from arabsa.predictors.learnt.stack import lessons_in
from arabsa.predictors.linear.features import GROUPS
from arabsa.predictors.linear.predictor import Linear
from arabsa.predictors.network.hybrid import beliefs_of
from arabsa.predictors.network.reader import Words
from arabsa.training.fitting import Settings, fit_tagger, manifest_of
from arabsa.training.lessons.choosing import learn_names, learn_signs, learn_standing
from arabsa.training.lessons.classroom import Classroom
from arabsa.training.lessons.listing import learn_checklist
from arabsa.training.lessons.remembering import learn_prototypes
from arabsa.training.samples import Samples

# From fewer texts a new tagger, or a lesson on which opinions stand, does more harm than good.
_LARGE = 200
# Bare lists of terms leave many aspects unmarked, so a tagger that learns from them must need less to be sure.
_ASPECT_AMONG_TERMS = 0.22


def fit_over_network(corpus: Corpus, grammar: Grammar, base: Model, settings: Settings, from_scratch: bool) -> Model:
    """It keeps the network of `base` and, unless `from_scratch`, starts from its tagger and its lessons."""
    if not any(example.labels or example.categories for example in corpus.examples):
        raise CorpusError("No example has a label, so there is nothing to learn from.")
    lessons = lessons_in(base.components)
    # A new list of categories replaces an old one, and what was learnt on top of that.
    lists = [number for number, name in enumerate(lessons) if name.endswith(".checklist") and corpus.of_whole_reviews]
    dropped = lessons if from_scratch else lessons[min(lists, default=len(lessons)) :]
    model = Model(manifest_of(grammar, settings), {k: v for k, v in base.components.items() if k not in dropped})
    is_asked = from_scratch or (settings.tagger, settings.classes, set(settings.groups)) != ("crf", 3, set(GROUPS))
    is_large = len(corpus.examples) >= _LARGE
    if is_asked or is_large:
        model = _with_tagger(model, corpus, grammar, settings, from_scratch)
    room = Classroom(Analyzer(model, grammar), corpus)
    if corpus.of_whole_reviews:
        learn_checklist(room)
    else:
        # Bare lists of terms leave many opinions out, and would teach the model to do the same.
        if is_large and corpus.has_offsets:
            learn_standing(room)
        for learn in learn_signs, learn_names, learn_prototypes:
            learn(room)
    return model.changed({}, **room.lessons)


def _with_tagger(model: Model, corpus: Corpus, grammar: Grammar, settings: Settings, from_scratch: bool) -> Model:
    if not any(label.end for example in corpus.examples for label in example.labels):
        return model
    if "statistics" in settings.groups and "words" not in model.components:
        model = model.changed(words=released_model("general").components["words"])
    samples = Samples(Analyzer(model, grammar).batch([""]).vocabulary, corpus.examples)
    words, predictor = Words(samples.batch), model.predictor
    if not samples.mentions or isinstance(predictor, Linear):
        return model
    beliefs = beliefs_of(words, predictor.body.rows(words))
    tagger = fit_tagger(samples, None if from_scratch else predictor.tagger, settings, beliefs)
    model = model.changed(tagger=tagger.component())
    return model if corpus.has_offsets else model.with_thresholds(aspect=_ASPECT_AMONG_TERMS)
