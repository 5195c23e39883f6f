"""Rebuilds the shipped models from the public data: python -m scripts.rebuild_models --data FOLDER

It needs the extra `rebuild`.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from arabsa.analyzer import Analyzer
from arabsa.analyzer.loading import shipped_path
from arabsa.analyzer.model import Model
from arabsa.corpora import Corpus
from arabsa.evaluation import evaluate
from arabsa.language.morphology import embedded, ready
from arabsa.language.rules.compiler import Grammar
from arabsa.language.rules.packs import read_pack
from arabsa.language.tokens.vocabulary import Vocabulary
from arabsa.predictors.network.runtime import GRAPH, Network
from arabsa.training.morphology.build import build_morphology
from arabsa.training.morphology.frequent import build_ready_words, commonest_words
from arabsa.training.network.assembling import components_over
from arabsa.training.network.distilling import Plan, material_of, trained_student
from arabsa.training.network.export import exported
from arabsa.training.network.student import Shape
from benchmarks import datasets
from scripts.drills import drills
from scripts.hotels import save_hotels
from scripts.standoff import read_labels

SEED = 0
# Longer raw reviews are few, and cost more than they teach.
LONGEST_RAW = 1500
DATA = [
    {"name": "arabsa's model-labelled and model-written reviews", "terms": "labels open"},
    {"name": "The raw reviews that docs/models.md lists", "terms": "unstated or MIT; text only, no labels"},
]


@contextmanager
def stage(name: str) -> Iterator[None]:
    began = time.monotonic()
    yield
    print(f"{name}: {(time.monotonic() - began) / 60:.1f} minutes", flush=True)


def general_model(labelled: Corpus, dev: Corpus, raw: list[str]) -> Model:
    grammar = Grammar(read_pack(None, "general"))
    vocabulary = Vocabulary(grammar, grammar.lexicon.morphology, {})
    examples = [*labelled.examples, *drills(vocabulary, labelled.examples, SEED)]
    student = trained_student(material_of(vocabulary, examples, raw, SEED), Plan(), Shape(), SEED)
    network, graph = exported(student)
    GRAPH.write_bytes(graph)
    components = components_over(Network(network), vocabulary, labelled.examples, dev.examples)
    manifest = {"domain": "general", "sources": [], "tagger": "crf", "seed": SEED, "data": DATA}
    model = Model(manifest, {"network": network, **components})
    return model.changed({"scores": evaluate(Analyzer(model, grammar), dev).to_dict()})


def rebuild(data: Path) -> None:
    reviews, more = datasets.raw_reviews(data), datasets.more_reviews(data)
    corpora = datasets.hotels_train(data), datasets.amazon_egypt(data, "train")
    sentences = [example.text for corpus in corpora for example in corpus.examples]
    with stage("Morphology"):
        build_morphology(data / "morphology", reviews + sentences, embedded.PATH)
        build_ready_words(Grammar(read_pack()).lexicon.morphology, commonest_words(reviews + more), ready.PATH)
    texts = datasets.every_review(data)
    real, written, dev = (read_labels(name, texts) for name in ("train", "written", "dev"))
    if missing := real.unaligned + dev.unaligned:
        raise SystemExit(f"{len(missing)} labelled reviews are not in {data}, such as: {missing[0]}")
    labelled = Corpus("labels", real.examples + written.examples)
    kept_out = {example.text.strip() for example in labelled.examples + dev.examples}
    kept_out |= {str(row["review_text"]).strip() for row in datasets.deepx_categories(data)}
    raw = [text for text in dict.fromkeys(map(str.strip, texts)) if text not in kept_out and len(text) < LONGEST_RAW]
    with stage("general"):
        general_model(labelled, dev, raw).save(shipped_path("general"))
    with stage("hotels"):
        save_hotels(data)


if __name__ == "__main__":
    rebuild(datasets.argument_parser(__doc__).parse_args().data)
