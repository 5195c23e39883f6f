"""Times arabsa beside the recipe and a transformer, on reviews that each sees for the first time."""

import multiprocessing
import random
import re
import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from threadpoolctl import threadpool_limits

import arabsa
from arabsa import tools
from benchmarks import datasets
from benchmarks.recipe import Recipe
from benchmarks.tables import print_table

ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
Rows = Iterator[list[object]]


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    if isinstance(result := work(), Iterator):
        deque(result, 0)
    return time.perf_counter() - began


def fresh(run: Callable[[arabsa.Analyzer], object], grammar: Path | None = None) -> float:
    """The best of three runs, each by a newly loaded analyser whose caches are empty."""
    analyzers = (arabsa.load("hotels", grammar=grammar) for _ in range(3))
    return min(seconds(lambda analyzer=analyzer: run(analyzer)) for analyzer in analyzers)


def in_chunks(recipe: Recipe, texts: list[str]) -> Iterable[object]:
    return (answer for at in range(0, len(texts), 500) for answer in recipe.pipe(texts[at : at + 500]))


def beside_the_recipe(recipe: Recipe, inputs: dict[str, list[str]]) -> Rows:
    for name, texts in inputs.items():
        ours, theirs = fresh(lambda a, t=texts: a.pipe(t)), seconds(lambda t=texts: in_chunks(recipe, t))
        yield [f"`pipe`, {name}", round(len(texts) / ours), round(len(texts) / theirs), theirs / ours]
    texts = next(iter(inputs.values()))
    ours, theirs = fresh(lambda analyzer: map(analyzer, texts)), seconds(lambda: map(recipe, texts))
    yield ["One text a call, hotels test set", round(len(texts) / ours), round(len(texts) / theirs), theirs / ours]


def encoder_rate(texts: list[str]) -> float:
    """Texts a second for the encoder alone, in length-sorted batches of 32."""
    import torch
    from transformers import AutoModel, AutoTokenizer

    torch.set_num_threads(1)
    tokenizer, model, texts = (
        AutoTokenizer.from_pretrained(ENCODER),
        AutoModel.from_pretrained(ENCODER),
        sorted(texts, key=len),
    )
    batches = (tokenizer(texts[at : at + 32], padding=True, return_tensors="pt") for at in range(0, len(texts), 32))
    with torch.inference_mode():
        return len(texts) / seconds(lambda: (model(**batch) for batch in batches))


def process_seconds(code: str) -> float:
    return min(seconds(lambda: subprocess.run([sys.executable, "-c", code], check=True)) for _ in range(5))


def scaling(texts: list[str], folder: Path) -> Rows:
    """Each row is a time over another."""
    first = process_seconds("import arabsa; arabsa.analyze('\\u062c\\u064a\\u062f', 'hotels')")
    yield [
        "First result of a new process, over `import sklearn_crfsuite`",
        f"{first / process_seconds('import sklearn_crfsuite'):.2f}",
    ]
    alone = fresh(lambda analyzer: analyzer.pipe(texts))
    for method in sorted({"fork", "spawn"} & set(multiprocessing.get_all_start_methods())):
        multiprocessing.set_start_method(method, force=True)
        yield [f"One job over two, {method}", f"{alone / fresh(lambda a: a.pipe(texts, n_jobs=2)):.2f}"]
    few = [fresh(lambda analyzer, n=n: analyzer.pipe(texts[:10], n_jobs=n)) for n in (1, 2)]
    yield ["One job over two, ten texts", f"{few[0] / few[1]:.2f}"]
    run_on = re.sub(r"[^\w]+", " ", " ".join(texts))[:100_000]
    short, long = (fresh(lambda analyzer, n=n: analyzer.pipe([run_on] * (10 - n) or [run_on * 10])) for n in (0, 10))
    yield ["A million characters without punctuation, over ten texts of a tenth", f"{long / short:.2f}"]
    chance, sample = random.Random(0), texts[:10_000]
    words = ("".join(chance.choices("بتثجحخدذرزسشصضطظعغفقكمنه", k=6)) for _ in range(45_000))
    rules = (
        f"  r{n}:\n    match: aspect=<ASPECT> <{pos}> Gap{{{n % 7},7}} opinion=<trigger+strong>\n"
        for n, pos in enumerate(["N", "V", "A", "PREP"] * 150)
    )
    packs = {
        "Ten times the lexicon": "positive:\n" + "".join(f"  - {word}\n" for word in words),
        "Ten times the rules": "polarity_rules:\n" + "".join(rules),
    }
    plain = fresh(lambda analyzer: analyzer.pipe(sample))
    for name, text in packs.items():
        (folder / "pack.yaml").write_text(text, encoding="utf-8")
        yield [f"{name}, over the shipped pack", f"{fresh(lambda a: a.pipe(sample), folder / 'pack.yaml') / plain:.2f}"]


def tool_times(texts: list[str]) -> Rows:
    general = arabsa.load()
    uses: dict[str, Callable[[arabsa.Analyzer, list[str]], object]] = {
        "`pipe`": lambda analyzer, some: analyzer.pipe(some),
        "`concordance`": lambda analyzer, some: tools.concordance(analyzer, some, "negated-kaana"),
        "`compare`": lambda analyzer, some: tools.compare(analyzer, general, some),
        "`suggest`": tools.suggest,
    }
    for name, use in uses.items():
        runs = [(arabsa.load("hotels"), (texts * 3)[:size]) for size in (100, 100_000)]
        yield [name, *(f"{seconds(lambda run=run, use=use: use(*run)):.2f}" for run in runs)]


def main() -> None:
    data = datasets.argument_parser(__doc__).parse_args().data
    test, reviews = [example.text for example in datasets.hotels_test(data).examples], datasets.raw_reviews(data)
    random.Random(0).shuffle(reviews)
    inputs = {
        "hotels test set": test,
        "3,888 RSAC reviews": datasets.rsac_reviews(data)[0],
        f"{len(reviews):,} mixed reviews": reviews,
    }
    with threadpool_limits(1), TemporaryDirectory() as folder:
        print_table(
            ["Texts a second", "arabsa", "Recipe", "Ratio"],
            beside_the_recipe(Recipe(datasets.hotels_train(data).examples), inputs),
        )
        print_table(["Time", "Ratio"], scaling(reviews, Path(folder)))
        print_table(["Seconds", "100 reviews", "100,000 reviews"], tool_times(reviews))
        print(f"\nLoading a pack: {min(seconds(lambda: arabsa.load('hotels')) for _ in range(5)):.2f} s")
        if find_spec("transformers"):
            print(f"{ENCODER}: {encoder_rate(test):.0f} texts a second on the hotels test set")


if __name__ == "__main__":
    main()
