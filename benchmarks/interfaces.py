"""What each interface costs beside `pipe`, and the command line's memory on a long stream.

Run: python -m benchmarks.interfaces [--only paths|summary|stream]

Each timing is the CPU time of a new process, so no cache is warm. It leaves out imports and the host's tokenising.
"""

import csv
import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, islice
from multiprocessing import get_context
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import arabsa
from arabsa.cli import main as command_line
from arabsa.tables import read_texts
from benchmarks.datasets import argument_parser, raw_reviews

PATHS = ("pipe", "pandas", "spaCy", "analyze .jsonl", "analyze .csv", "analyze .parquet", "analyze .xlsx", "report")
REVIEWS = 10_000
RUNS = 3
STREAMED = 1_000_000
SHORT_REVIEW_WORDS = 20


def write_reviews(path: Path, texts: Iterable[str]) -> Path:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(("id", "review"))
        writer.writerows(enumerate(texts))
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
    for module in {".parquet": ["pyarrow.parquet", "pandas"], ".xlsx": ["openpyxl"]}.get(suffix, []):
        __import__(module)
    sys.stderr = source.with_name("messages").open("w", encoding="utf-8")
    arguments = [name, str(source), "-o", str(source.with_name(f"out{suffix or '.html'}"))]
    return lambda: command_line(arguments, standalone_mode=False)


def cpu_seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def time_path(path: str, source: Path) -> float:
    return cpu_seconds(prepared(path, source))


def paths(texts: list[str], folder: Path) -> None:
    source = write_reviews(folder / "reviews.csv", texts[:REVIEWS])
    best = dict.fromkeys(PATHS, float("inf"))
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
        for path in PATHS * RUNS:
            best[path] = min(best[path], fresh.submit(time_path, path, source).result())
    print(f"{REVIEWS:,} reviews, best of {RUNS}")
    for path, seconds in best.items():
        print(f"{path:18}{seconds:6.2f} s{seconds / best['pipe']:6.2f} x pipe", flush=True)


def summary(texts: list[str], folder: Path) -> None:
    distinct = list(arabsa.load().pipe(texts))
    for size in 100, 100_000:
        analyses = list(islice(cycle(distinct), size))
        start = time.process_time()
        found = arabsa.summarize(analyses)
        middle = time.process_time()
        arabsa.write_report(found, folder / "report.html")
        seconds = f"summarize {middle - start:.3f} s, write_report {time.process_time() - middle:.3f} s"
        print(f"{size:,} reviews, {found.coverage.opinions:,} opinions: {seconds}", flush=True)


def stream(texts: list[str], folder: Path) -> None:
    """Reads the peak from /proc, so it needs Linux. The reviews are cut into short ones, and repeated."""
    words = " ".join(texts).split()
    short = [" ".join(words[at : at + SHORT_REVIEW_WORDS]) for at in range(0, len(words), SHORT_REVIEW_WORDS)]
    source = write_reviews(folder / "many.csv", islice(cycle(short), STREAMED))
    print(f"{STREAMED:,} reviews, {len(short):,} of them distinct, with {len(set(words)):,} distinct words")
    with subprocess.Popen([sys.executable, "-m", "arabsa", "analyze", source], stdout=subprocess.PIPE) as running:
        for number, _ in enumerate(running.stdout or ()):
            # The last reading is taken while the pipe still holds the command back.
            if (number + 1000) % 100_000 == 0:
                peak = Path(f"/proc/{running.pid}/status").read_text().split("VmHWM:")[1].split()[0]
                print(f"after {number:>9,}: peak {int(peak) / 1024:.0f} MB", flush=True)


if __name__ == "__main__":
    measures = {measure.__name__: measure for measure in (paths, summary, stream)}
    parser = argument_parser(__doc__)
    parser.add_argument("--only", choices=measures)
    options = parser.parse_args()
    reviews = raw_reviews(options.data)
    Random(0).shuffle(reviews)
    with TemporaryDirectory() as scratch:
        for measure in [measures[options.only]] if options.only else measures.values():
            measure(reviews, Path(scratch))
