"""Train the dialect normaliser on Dial2MSA with and without alignment, and measure it and its gate."""

from itertools import chain
from pathlib import Path
from statistics import mean

from sacrebleu import corpus_chrf

import arabsa
from arabsa.neural import load_normalizer, read_parallel, train_normalizer
from arabsa.neural.plain import arabic_words
from benchmarks import datasets
from benchmarks.neural_training import argument_parser

DIALECTS = ("egy", "glf", "lev", "mgr")


def msa_sets(data: Path, dev: list[list[tuple[str, str]]]) -> dict[str, list[str]]:
    """Sentences that the gate should leave alone. The hotel reviews hold some dialect."""
    lines = (data / "morphology" / "ud-pud" / "ar_pud-ud-test.conllu").read_text(encoding="utf-8").splitlines()
    return {
        "Dial2MSA dev, MSA side": [msa for pairs in dev for _, msa in pairs],
        "UD PUD": [line.removeprefix("# text = ") for line in lines if line.startswith("# text = ")],
        "hotels, training file": [example.text for example in datasets.hotels_train(data).examples],
    }


def main() -> None:
    options = argument_parser(__doc__).parse_args()
    train, dev = (
        [read_parallel(options.data / "dial2msa" / f"{dialect}_{split}.csv") for dialect in DIALECTS]
        for split in ("train", "dev")
    )
    # A few tweets of the dev files are in the training files too.
    held = {tuple(arabic_words(dialect)) for dialect, _ in chain(*dev)}
    unseen = [pair for pair in chain(*train) if tuple(arabic_words(pair[0])) not in held]
    options.models.mkdir(exist_ok=True)
    for name, aligned in (("normalizer-equal", False), ("normalizer", True)):
        if not (options.models / name).exists():
            print(name, train_normalizer(unseen, options.models / name, name="Dial2MSA", aligned=aligned))

    gated, ungated = (load_normalizer(options.models / "normalizer", gated=gated) for gated in (True, False))
    equal = load_normalizer(options.models / "normalizer-equal", gated=False)
    print("chrF++", *DIALECTS, "mean", sep="\t")
    for name, system in {"copy": None, "equal lengths": equal, "aligned": ungated, "aligned, gated": gated}.items():
        scores = []
        for pairs in dev:
            sources, references = map(list, zip(*pairs, strict=True))
            found = system.rewrite_texts(sources) if system else sources
            scores.append(corpus_chrf(found, [references], word_order=2).score)
        print(name, *(f"{score:.1f}" for score in scores), f"{mean(scores):.2f}", sep="\t")

    print("set", "taken for dialect", "words unchanged, gated", "words unchanged, no gate", sep="\t")
    sets = msa_sets(options.data, dev) | {"Dial2MSA dev, dialect side": [dialect for dialect, _ in chain(*dev)]}
    assert gated.gate
    for name, texts in sets.items():
        sentences = [arabic_words(text) for text in texts]
        kept = [mean(map(str.__eq__, chain(*sentences), chain(*x.rewrite(sentences)))) for x in (gated, ungated)]
        print(name, *(f"{100 * share:.1f}" for share in [mean(gated.gate(sentences)), *kept]), sep="\t")

    print("default analyser on amazon-egypt dev", "term pair F1", "polarity accuracy", sep="\t")
    for name, system in {"none": None, "gated": gated, "everything": ungated}.items():
        found = arabsa.evaluate(arabsa.load(normalizer=system), datasets.amazon_egypt(options.data, "dev"))
        print(name, f"{found.term_pair_f1:.1f}", f"{found.polarity_accuracy:.1f}", sep="\t")


if __name__ == "__main__":
    main()
