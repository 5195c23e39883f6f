"""Times the default analyser beside the recipe and two transformers, on reviews that each sees for the first time."""

import random
import re
import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib.util import find_spec
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

from threadpoolctl import threadpool_limits

import arabsa
from arabsa import tools
from benchmarks import datasets
from benchmarks.tables import print_table

ENCODERS = ("FacebookAI/xlm-roberta-base", "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2")
SIZES = (1_000, 6_000, 40_000)
Rows = Iterator[list[object]]


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    if isinstance(result := work(), Iterator):
        deque(result, 0)
    return time.perf_counter() - began


def _timed(texts: list[str], singly: bool, grammar: Path | None) -> float:
    analyzer = arabsa.load(grammar=grammar)
    return seconds(lambda: map(analyzer, texts) if singly else analyzer.pipe(texts))


def fresh(texts: list[str], singly: bool = False, grammar: Path | None = None, runs: int = 3) -> float:
    """The best of some runs, each in a new process, so that every cache is empty."""
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        return min(pool.submit(_timed, texts, singly, grammar).result() for _ in range(runs))


def beside_the_recipe(data: Path, reviews: list[str]) -> Rows:
    from benchmarks.recipe import Recipe

    recipe = Recipe(datasets.hotels_train(data).examples)

    def in_chunks(texts: list[str]) -> Iterable[object]:
        return (answer for at in range(0, len(texts), 500) for answer in recipe.pipe(texts[at : at + 500]))

    for size, singly in [*((size, False) for size in SIZES), (SIZES[0], True), (SIZES[1], True)]:
        texts, runs = reviews[:size], 1 if size == SIZES[-1] else 3
        ours = fresh(texts, singly, runs=runs)
        theirs = min(seconds(partial(map, recipe, texts) if singly else partial(in_chunks, texts)) for _ in range(runs))
        name = "One review a call" if singly else "`pipe`"
        yield [f"{name}, {size:,} reviews", round(size / ours), round(size / theirs), f"{theirs / ours:.2f}"]


def encoder_rate(name: str, texts: list[str]) -> int:
    """Texts a second for the encoder alone, at full precision, in length-sorted batches of 16."""
    import torch
    from transformers import AutoModel, AutoTokenizer

    torch.set_num_threads(1)
    tokenizer, model, texts = (
        AutoTokenizer.from_pretrained(name),
        AutoModel.from_pretrained(name),
        sorted(texts, key=len),
    )
    settings = {"padding": True, "truncation": True, "return_tensors": "pt"}
    batches = (tokenizer(texts[at : at + 16], **settings) for at in range(0, len(texts), 16))
    with torch.inference_mode():
        return round(len(texts) / seconds(lambda: (model(**batch) for batch in batches)))


def process_seconds(code: str) -> float:
    return min(seconds(lambda: subprocess.run([sys.executable, "-c", code], check=True)) for _ in range(5))


def peak_megabytes(text: str) -> int:
    """Of a new process that analyses one text. It needs Linux."""
    code = (
        "import arabsa, sys; arabsa.analyze(sys.stdin.buffer.read().decode()); print(open('/proc/self/status').read())"
    )
    status = subprocess.run([sys.executable, "-c", code], input=text.encode(), capture_output=True, check=True).stdout
    return int(status.split(b"VmHWM:")[1].split()[0]) // 1024


def scaling(texts: list[str], folder: Path) -> Rows:
    first = process_seconds("import arabsa; arabsa.analyze('\\u062c\\u064a\\u062f')")
    ratio = first / process_seconds("import sklearn_crfsuite")
    yield ["First result of a new process, over `import sklearn_crfsuite`", f"{ratio:.2f} ({first:.2f} s)"]
    chance, sample = random.Random(0), texts[:6_000]
    long_texts = {
        "words with no punctuation": re.sub(r"[^\w]+", " ", " ".join(texts))[:200_000],
        "words and emoji": "".join(chance.choice(["جميل ", "😍", "👎", "🔥", "😡"]) for _ in range(120_000))[:200_000],
    }
    for name, text in long_texts.items():
        ratio = fresh([text * 10], runs=1) / fresh([text] * 10, runs=1)
        yield [
            f"Two million characters of {name}, over ten texts of a tenth",
            f"{ratio:.2f} ({peak_megabytes(text * 10)} MB)",
        ]
    words = ("".join(chance.choices("بتثجحخدذرزسشصضطظعغفقكمنه", k=6)) for _ in range(45_000))
    rules = (
        f"  r{n}:\n    match: aspect=<ASPECT> <{pos}> Gap{{{n % 7},7}} opinion=<trigger+strong>\n"
        for n, pos in enumerate(["N", "V", "A", "PREP"] * 150)
    )
    packs = {
        "Ten times the lexicon": "positive:\n" + "".join(f"  - {word}\n" for word in words),
        "Ten times the rules": "polarity_rules:\n" + "".join(rules),
    }
    plain = fresh(sample)
    for name, text in packs.items():
        (folder / "pack.yaml").write_text(text, encoding="utf-8")
        yield [f"{name}, over the shipped pack", f"{fresh(sample, grammar=folder / 'pack.yaml') / plain:.2f}"]


def tool_times(texts: list[str]) -> Rows:
    apps = arabsa.load("apps")
    uses: dict[str, Callable[[arabsa.Analyzer, list[str]], object]] = {
        "`pipe`": lambda analyzer, some: analyzer.pipe(some),
        "`concordance`": lambda analyzer, some: tools.concordance(analyzer, some, "negated-kaana"),
        "`compare`": lambda analyzer, some: tools.compare(analyzer, apps, some),
        "`suggest`": tools.suggest,
    }
    for name, use in uses.items():
        runs = [(arabsa.load(), texts[:size]) for size in (100, 10_000)]
        yield [name, *(f"{seconds(lambda run=run, use=use: use(*run)):.2f}" for run in runs)]


def main() -> None:
    data = datasets.argument_parser(__doc__).parse_args().data
    reviews = datasets.raw_reviews(data) + datasets.more_reviews(data)
    random.Random(0).shuffle(reviews)
    print(f"{sum(len(text.split()) for text in reviews) / len(reviews):.0f} words a review")
    with threadpool_limits(1), TemporaryDirectory() as folder:
        print_table(["Reviews a second", "arabsa", "Recipe", "Ratio"], beside_the_recipe(data, reviews))
        if find_spec("transformers"):
            rates = ([name, encoder_rate(name, reviews[: SIZES[0]])] for name in ENCODERS)
            print_table(["Encoder", "Reviews a second"], rates)
        print_table(["Time", "Ratio"], scaling(reviews, Path(folder)))
        print_table(["Seconds", "100 reviews", "10,000 reviews"], tool_times(reviews))


if __name__ == "__main__":
    main()
