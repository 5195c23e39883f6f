"""Time a tagger on one CPU thread against plain transformers, and show what eight bits cost in accuracy."""

import time
from collections.abc import Callable
from functools import partial

import torch
from transformers import AutoModel, AutoTokenizer

from arabsa.neural import load_encoder
from arabsa.neural.accuracy import tagging_scores, term_scores
from arabsa.neural.words import WORD
from benchmarks import datasets
from benchmarks.neural_training import argument_parser

PLAIN_BATCH = 32


def rate(run: Callable[[], object], sentences: int) -> str:
    """Sentences in a second of CPU time."""
    started = time.process_time()
    run()
    return f"{sentences / (time.process_time() - started):.1f}"


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("name", nargs="?", default="hotels-minilm")
    options = parser.parse_args()
    torch.set_num_threads(1)
    folder, test = options.models / options.name, datasets.hotels_test(options.data)
    texts = [example.text for example in test.examples]
    tokenizer, model = AutoTokenizer.from_pretrained(folder), AutoModel.from_pretrained(folder)

    @torch.inference_mode()
    def plain() -> None:
        for first in range(0, len(texts), PLAIN_BATCH):
            model(**tokenizer(texts[first : first + PLAIN_BATCH], padding=True, truncation=True, return_tensors="pt"))

    print("plain, padded fp32", rate(plain, len(texts)), sep="\t", flush=True)
    words = [[word.span() for word in WORD.finditer(text)] for text in texts]
    for name, int8 in (("sorted fp32", False), ("sorted int8", True)):
        tagger = load_encoder(folder, int8=int8)
        speed = rate(partial(tagger.tag, texts, words), len(texts))
        print(name, speed, tagging_scores(tagger, test) | term_scores(tagger, test), sep="\t", flush=True)


if __name__ == "__main__":
    main()
