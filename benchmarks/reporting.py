"""How far a report can be trusted, what it costs, and the picture of it in the docs.

Run: python -m benchmarks.reporting [--only problems|planted|shuffled|cost|stream|picture]

`stream` analyses a million reviews and needs Linux. `picture` remakes docs/report.png and needs playwright and
chromium. Those two run only when they are named.
"""

import csv
import json
import resource
import shutil
import subprocess
import sys
import time
from collections import Counter, deque
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from datetime import date, datetime, timedelta
from functools import cache
from itertools import cycle, islice
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory
from typing import Any

import arabsa
from arabsa.cli import main as command_line
from arabsa.reporting.findings import Findings
from arabsa.results import Analysis
from arabsa.tables import read_texts
from benchmarks.datasets import argument_parser, raw_reviews
from benchmarks.tables import print_table

ROOT = Path(__file__).parents[1]
RUNS = 100
PLANTED_COSTS = (2.0, 1.5, 1.0, 0.5, 0.0)
TIMED = 10_000
STREAMED = 1_000_000
STREAMED_WORDS = 20


@cache
def development(data: Path) -> tuple[list[dict[str, Any]], list[Analysis]]:
    """The model-labelled development reviews, and the default analyser's reading of them."""
    with (data / "opinions" / "dev.jsonl").open(encoding="utf-8") as file:
        reviews = [json.loads(line) for line in file]
    return reviews, list(arabsa.load().pipe(review["text"] for review in reviews))


def problems(data: Path, folder: Path) -> None:
    """The ten commonest labelled problems, beside their place and share in the report."""
    reviews, analyses = development(data)
    labelled = Counter(name for review in reviews for name in {o["problem"] for o in review["opinions"]} if name)
    summary = arabsa.summarize(analyses)
    reported = {topic.name: (place, topic.share) for place, topic in enumerate(summary.problems, 1)}
    rows = []
    for name, count in sorted(labelled.items(), key=lambda item: (-item[1], item[0]))[:10]:
        (place, share), truth = reported.get(name, (None, 0.0)), count / len(summary.ledger)
        rows.append((f"`{name}`", place, 100 * truth, 100 * share, f"{100 * (share - truth):+z.1f}"))
    print_table(("Problem", "Place in the report", "Labelled share, %", "Reported share, %", "Error, points"), rows)
    print(f"\n{sum(row[1] in range(1, 11) for row in rows)} of the ten are in the report's first ten.")


def findings_of(analyses: list[Analysis], stars: Iterable, dates: Iterable, groups: Iterable) -> Findings:
    findings = Findings()
    for analysis, rating, day, group in zip(analyses, stars, dates, groups, strict=False):
        findings.add(analysis, rating, day, {"group": group})
    return findings


def any_day(random: Random, first: int = 0, last: int = 364) -> date:
    return date(2025, 1, 1) + timedelta(random.randint(first, last))


def planted(data: Path, folder: Path) -> None:
    """Stars and dates are made up from the analyser's problems, and then from labelled ones that it may miss."""
    reviews, analyses = development(data)
    truths = [{opinion["problem"] for opinion in review["opinions"]} - {None} for review in reviews]
    seen = [{opinion.problem for opinion in analysis.opinions if not opinion.request} for analysis in analyses]
    names = [name for name, _ in Counter(name for truth in truths for name in sorted(truth)).most_common(5)]
    costs = dict(zip(names, PLANTED_COSTS, strict=True))
    rows = []
    for source, present in ("the analyser's problems", seen), ("the labelled problems", truths):
        found: dict[str, list[float]] = {name: [] for name in names}
        covered = rises = 0
        for random in map(Random, range(RUNS)):
            stars = [7.5 - sum(costs.get(name, 0) for name in own) + random.uniform(-1.5, 1.5) for own in present]
            # Half of the commonest problem's reviews move to the last quarter, where its share is then five times more.
            dates = [any_day(random, 273 if names[0] in own and random.random() < 0.5 else 0) for own in present]
            findings = findings_of(analyses, stars, dates, cycle("A"))
            for topic in findings.problems:
                if topic.name in costs and topic.star_cost is not None and topic.star_interval:
                    found[topic.name].append(topic.star_cost)
                    covered += topic.star_interval[0] <= costs[topic.name] <= topic.star_interval[1]
            changes = findings.trend.changes if findings.trend else []
            rises += any(change.topic.name == names[0] and change.rose for change in changes)
        estimates = [f"{mean(found[name]):z.2f}" if found[name] else None for name in names]
        rows.append((source, *estimates, f"{covered / RUNS / len(names):.0%}", f"{rises} of {RUNS}"))
    planted_costs = (f"`{name}` {cost}" for name, cost in costs.items())
    print_table(("Planted on", *planted_costs, "Intervals that hold it", "Rise found"), rows)


def shuffled(data: Path, folder: Path) -> None:
    """With dates and groups drawn at random, whatever is marked is a false alarm."""
    reviews, analyses = development(data)
    stars = [review["stars"] for review in reviews]
    quiet: Counter[str] = Counter()
    for random in map(Random, range(2 * RUNS)):
        dates = [any_day(random) for _ in reviews]
        groups = random.choices("ABCDEF", [30, 30, 20, 12, 5, 3], k=len(reviews))
        findings = findings_of(analyses, stars, dates, groups)
        quiet["Dates"] += not (findings.trend and findings.trend.changes)
        quiet["Groups"] += not any(g.star_mark or any(g.marks.values()) for g in findings.comparisons[0].groups)
    print_table(("Shuffled", f"Runs of {2 * RUNS} that mark nothing"), quiet.items())


def write_reviews(path: Path, texts: Iterable[str]) -> Path:
    random = Random(0)
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(("review", "stars", "date", "branch"))
        for text in texts:
            moment = datetime(2023, 1, 1) + timedelta(seconds=random.randrange(90_000_000))
            writer.writerow((text, random.randint(1, 5), moment, random.randrange(40)))
    return path


def cpu_seconds(job: str, source: Path) -> float:
    """Each job loads the analyser, and the report's time includes its imports."""
    texts = list(read_texts(source))
    start = time.process_time()
    if job == "pipe":
        deque(arabsa.load().pipe(texts), 0)
    else:
        sys.stderr = source.with_name("messages").open("w", encoding="utf-8")
        output = str(source.with_name("out.html"))
        command_line(["report", str(source), "--by", "branch", "-o", output], standalone_mode=False)
    return time.process_time() - start


def cost(data: Path, folder: Path) -> None:
    """The command with stars, dates and groups against `pipe`, each in a new process; the best of three."""
    source = write_reviews(folder / "reviews.csv", Random(0).sample(raw_reviews(data), TIMED))
    best = {"pipe": float("inf"), "report": float("inf")}
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
        for job in [*best] * 3:
            best[job] = min(best[job], fresh.submit(cpu_seconds, job, source).result())
    times = ", ".join(f"{job} {seconds:.2f} s" for job, seconds in best.items())
    print(f"\n{TIMED:,} reviews: {times}; {best['report'] / best['pipe']:.2f} x pipe")


def stream(data: Path, folder: Path) -> None:
    """The reviews are cut into short ones, at other places on each pass, so that few are the same."""
    words = cycle(" ".join(raw_reviews(data)).split())
    random = Random(0)
    texts = (" ".join(islice(words, random.randint(2, 2 * STREAMED_WORDS - 2))) for _ in range(STREAMED))
    source = write_reviews(folder / "many.csv", texts)
    arguments = ["report", source, "--by", "branch", "-o", folder / "out.html"]
    subprocess.run([sys.executable, "-m", "arabsa", *arguments], check=True)
    print(f"\n{STREAMED:,} reviews: peak {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024:.0f} MB")


def picture(data: Path, folder: Path) -> None:
    """The page of the model-written example, down to its table of groups."""
    from playwright.sync_api import sync_playwright

    page_path = folder / "report.html"
    arguments = ["report", str(ROOT / "examples" / "delivery.csv"), "--by", "business", "-o", str(page_path)]
    command_line(arguments, standalone_mode=False)
    with sync_playwright() as driver, driver.chromium.launch(executable_path=shutil.which("chromium")) as browser:
        page = browser.new_page(offline=True, viewport={"width": 1200, "height": 800})
        page.goto(page_path.as_uri())
        height = page.locator("main > section").first.evaluate("section => section.getBoundingClientRect().bottom")
        clip = {"x": 0, "y": 0, "width": 1200, "height": height + 16}
        page.screenshot(path=ROOT / "docs" / "report.png", full_page=True, clip=clip)


if __name__ == "__main__":
    usual = (problems, planted, shuffled, cost)
    measures = {measure.__name__: measure for measure in (*usual, stream, picture)}
    parser = argument_parser(__doc__)
    parser.add_argument("--only", choices=measures, nargs="+")
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        for measure in map(measures.get, options.only) if options.only else usual:
            measure(options.data, Path(scratch))
