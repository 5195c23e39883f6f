"""Score and time transformer taggers on the hotels test set, on one CPU thread, with and without eight bits."""

import time
from dataclasses import replace

import torch

import arabsa
from arabsa.neural import load_encoder
from benchmarks import datasets
from benchmarks.neural_training import argument_parser

MEASURES = ("span_f1", "pair_f1", "polarity_accuracy", "polarity_macro_f1", "category_f1")
TIMED = 200


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("names", nargs="*", default=["hotels-minilm"])
    options = parser.parse_args()
    torch.set_num_threads(1)
    test = datasets.hotels_test(options.data)
    print("model", "bits", *MEASURES, "sentences a second", sep="\t")
    for name in options.names:
        saved = arabsa.load(options.models / name)
        analyzers = {8: saved} if saved.encoder.components["encoder"].settings["int8"] else {}
        analyzers[32] = replace(saved, encoder=load_encoder(options.models / name, int8=False))
        for bits, analyzer in analyzers.items():
            scores, started = arabsa.evaluate(analyzer, test).to_dict(), time.process_time()
            list(analyzer.pipe(example.text for example in test.examples[:TIMED]))
            figures = [*(scores[measure] for measure in MEASURES), TIMED / (time.process_time() - started)]
            print(name, bits, *(f"{figure:.1f}" for figure in figures), sep="\t", flush=True)


if __name__ == "__main__":
    main()
