"""What each interface costs beside `pipe`, and the command line's memory on a long stream.

Run: python -m benchmarks.interfaces [--only paths|spark|jobs|stream] [--reviews N] [--runs N]

Each timing is of a new process, so no cache is warm. `paths` gives CPU time, without imports and the host's tokenising.
`spark` and `jobs` give time on the clock, so they need a quiet machine.
"""

import argparse
import csv
import os
import runpy
import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from datetime import date, timedelta
from itertools import cycle, islice
from multiprocessing import get_all_start_methods, get_context, set_start_method
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import arabsa
from arabsa.cli import main as command_line
from arabsa.tables import read_texts
from benchmarks.datasets import argument_parser, raw_reviews

PATHS = ("pipe", "pandas", "spaCy", "analyze .jsonl", "analyze .csv", "analyze .parquet", "analyze .xlsx", "report")
REVIEWS = 10_000
REVIEWS_FOR_JOBS = 40_000
STREAMED = 1_000_000
SHORT_REVIEW_WORDS = 20


def write_reviews(path: Path, texts: Iterable[str]) -> Path:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(("id", "review", "stars", "date"))
        writer.writerows((n, text, n % 5 + 1, date(2025, 1, 1) + timedelta(n % 365)) for n, text in enumerate(texts))
    return path


def prepared(path: str, source: Path) -> Callable[[], object]:
    """The work of one path, loading the analyser included."""
    texts = list(read_texts(source))
    arabsa.load()
    if path == "pandas":
        import pandas

        column = pandas.Series(texts)
        return lambda: arabsa.opinions_frame(column, progress=False)
    if path == "spaCy":
        import spacy

        from arabsa.integrations.spacy import NAME

        nlp = spacy.blank("ar")
        nlp.add_pipe(NAME)
        docs = [nlp.make_doc(text) for text in texts]
        return lambda: deque(nlp.pipe(docs), 0)
    if path == "pipe":
        return lambda: deque(arabsa.load().pipe(texts), 0)
    name, _, suffix = path.partition(" ")
    for module in {".parquet": ["pyarrow.parquet", "pandas"], ".xlsx": ["xlsxwriter"]}.get(suffix, []):
        __import__(module)
    __import__(f"arabsa.cli.{name}")
    sys.stderr = source.with_name("messages").open("w", encoding="utf-8")
    arguments = [name, str(source), "-o", str(source.with_name(f"out{suffix or '.html'}"))]
    return lambda: command_line(arguments, standalone_mode=False)


def cpu_seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def time_path(path: str, source: Path) -> float:
    return cpu_seconds(prepared(path, source))


def in_new_process(function: Callable[..., Any], *arguments: object) -> Any:
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        return fresh.submit(function, *arguments).result()


def paths(texts: list[str], folder: Path, options: argparse.Namespace) -> None:
    texts = texts[: options.reviews or REVIEWS]
    source = write_reviews(folder / "reviews.csv", texts)
    best = dict.fromkeys(PATHS, float("inf"))
    for path in PATHS * options.runs:
        best[path] = min(best[path], in_new_process(time_path, path, source))
    print(f"{len(texts):,} reviews, best of {options.runs}")
    for path, seconds in best.items():
        print(f"{path:18}{seconds:6.2f} s{seconds / best['pipe']:6.2f} x pipe", flush=True)


def time_jobs(source: Path, method: str, n_jobs: int) -> tuple[float, float]:
    """The time on the clock, and the CPU time of all the processes."""
    set_start_method(method, force=True)
    texts, analyzer = list(read_texts(source)), arabsa.load()
    start, cpu = time.perf_counter(), sum(os.times()[:4])
    deque(analyzer.pipe(texts, n_jobs=n_jobs), 0)
    return time.perf_counter() - start, sum(os.times()[:4]) - cpu


def jobs(texts: list[str], folder: Path, options: argparse.Namespace) -> None:
    texts = texts[: options.reviews or REVIEWS_FOR_JOBS]
    source = write_reviews(folder / "reviews.csv", texts)
    settings = [("spawn", 1), *((method, 2) for method in ("fork", "spawn") if method in get_all_start_methods())]
    best = dict.fromkeys(settings, (float("inf"), 0.0))
    for setting in settings * options.runs:
        best[setting] = min(best[setting], in_new_process(time_jobs, source, *setting))
    print(f"{len(texts):,} reviews, best of {options.runs}")
    for (method, n_jobs), (seconds, cpu) in best.items():
        name = "one job" if n_jobs == 1 else f"two jobs, {method}"
        print(f"{name:18}{seconds:6.2f} s{best[settings[0]][0] / seconds:6.2f} x as fast, CPU {cpu:.2f} s", flush=True)


def time_spark(source: Path) -> float:
    """examples/spark.py on one core, after a job on one review has started the JVM's tasks and the Python worker."""
    from pyspark.sql import SparkSession

    opinions = runpy.run_path(str(Path(__file__).parents[1] / "examples" / "spark.py"))["opinions"]
    os.environ["PYSPARK_PYTHON"] = sys.executable
    with SparkSession.builder.master("local[1]").config("spark.ui.enabled", False).getOrCreate() as session:
        reviews = session.read.csv(str(source), header=True, inferSchema=True, multiLine=True, escape='"').cache()
        reviews.count()
        opinions(reviews.where("id = 0"), arabsa.load()).write.mode("overwrite").format("noop").save()
        start = time.perf_counter()
        opinions(reviews, arabsa.load()).write.mode("overwrite").format("noop").save()
        return time.perf_counter() - start


def spark(texts: list[str], folder: Path, options: argparse.Namespace) -> None:
    texts = texts[: options.reviews or REVIEWS_FOR_JOBS]
    source = write_reviews(folder / "reviews.csv", texts)
    alone = min(in_new_process(time_jobs, source, "spawn", 1)[0] for _ in range(options.runs))
    seconds = min(in_new_process(time_spark, source) for _ in range(options.runs))
    print(f"{len(texts):,} reviews: Spark {seconds:.2f} s, {seconds / alone:.2f} x pipe", flush=True)


def stream(texts: list[str], folder: Path, options: argparse.Namespace) -> None:
    """Reads the peak from /proc, so it needs Linux. The reviews are cut into short ones, and repeated."""
    words = " ".join(texts).split()
    short = [" ".join(words[at : at + SHORT_REVIEW_WORDS]) for at in range(0, len(words), SHORT_REVIEW_WORDS)]
    streamed = options.reviews or STREAMED
    source = write_reviews(folder / "many.csv", islice(cycle(short), streamed))
    print(f"{streamed:,} reviews, {len(short):,} of them distinct, with {len(set(words)):,} distinct words")
    with subprocess.Popen([sys.executable, "-m", "arabsa", "analyze", source], stdout=subprocess.PIPE) as running:
        for number, _ in enumerate(running.stdout or ()):
            # The last reading is taken while the pipe still holds the command back.
            if (number + 1000) % (streamed // 10) == 0:
                peak = Path(f"/proc/{running.pid}/status").read_text().split("VmHWM:")[1].split()[0]
                print(f"after {number:>9,}: peak {int(peak) / 1024:.0f} MB", flush=True)


if __name__ == "__main__":
    measures = {measure.__name__: measure for measure in (paths, spark, jobs, stream)}
    parser = argument_parser(__doc__)
    parser.add_argument("--only", choices=measures)
    parser.add_argument("--reviews", type=int, help="in place of each measure's own number")
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    reviews = raw_reviews(options.data)
    Random(0).shuffle(reviews)
    with TemporaryDirectory() as scratch:
        for measure in [measures[options.only]] if options.only else measures.values():
            measure(reviews, Path(scratch), options)
