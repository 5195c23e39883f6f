"""`arabsa documents`: train a classifier of whole reviews, and classify a file with it."""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

import click

from arabsa.cli import job
from arabsa.cli.options import domain_option, encoding_option, grammar_option
from arabsa.errors import CorpusError
from arabsa.files import STDOUT, check_output
from arabsa.tables.writing import Result, write_results

if TYPE_CHECKING:
    from arabsa.documents import ReviewClassifier
    from arabsa.documents.reviews import Review

_FOLDS = 5


@click.group()
def command() -> None:
    """Classify whole reviews, after training on your own."""


@command.command()
@click.argument("source", metavar="TABLE|FOLDER")
@click.option("--output", "-o", required=True, metavar="MODEL", help="The file to write.")
@click.option("--column", "-c", metavar="NAME", help="The column of reviews. Default: the evident one.")
@click.option("--label", metavar="NAME", help="The column of labels. Default: the evident one.")
@click.option("--stars", metavar="NAME", help="A column of ratings from 1 to 5, in place of labels.")
@click.option("--sheet", metavar="NAME", help="The Excel sheet. Default: the first with the column.")
@encoding_option
@click.option("--neutral/--no-neutral", default=True, help="Learn neutral and 3-star reviews as a third class.")
@domain_option
@grammar_option
@click.option("--window", type=click.IntRange(0), metavar="N", help="Words in a window; 0 for all. Default: 11.")
@click.option("--max-features", type=click.IntRange(0), metavar="N", help="Terms to keep; 0 for all. Default: 4000.")
@click.option("--lexicon/--no-lexicon", default=True, help="Add the opinion words of the whole text.")
@click.option("--stem/--no-stem", default=True, help="Reduce words to their roots.")
@click.option("--bigrams/--no-bigrams", default=True, help="Add pairs of words.")
@click.option("--negation/--no-negation", default=True, help="Mark negated words.")
@click.option("--opinions/--no-opinions", default=True, help="Add the analyser's opinions.")
def train(source: str, output: str, neutral: bool, **options: Any) -> None:
    """Learn from a labelled or star-rated table, or from a folder for each class.

    FOLDER holds the folders positive and negative, with a .txt file for each review. Every switch is on by default.
    """
    from arabsa.documents import ReviewClassifier, read_labelled_reviews
    from arabsa.documents.classifier import FitError
    from arabsa.documents.reviews import reader_of

    sizes = {name: size or None for name in ("window", "max_features") if (size := options.pop(name)) is not None}
    reader = reader_of(options["domain"], options["grammar"])
    check_output(output, source, *reader.files)
    reading = {name: options.pop(name) for name in ("column", "label", "stars", "sheet", "encoding")}
    texts, labels, notes = read_labelled_reviews(source, **reading)
    if not neutral and "neutral" in labels:
        notes.append(f"Left out {labels.count('neutral'):,} (neutral).")
        texts = [text for text, label in zip(texts, labels, strict=True) if label != "neutral"]
        labels = [label for label in labels if label != "neutral"]
    for note in notes:
        job.tell(note)
    classifier = ReviewClassifier().set_params(**options, **sizes)
    reviews = list(reader.reviews(list(reader.analyzer.pipe(texts))))
    try:
        classifier.fit(reviews, labels)
    except FitError as error:
        raise CorpusError(f"Cannot learn from {source}: {error}") from error
    classifier.save(output)
    job.tell(f"Learnt from {_tally(Counter(labels))}.")
    job.tell(_estimate(classifier, reviews, labels))
    job.tell(f"Saved {output}.")


@command.command()
@click.argument("model")
@click.argument("source", metavar="FILE")
@click.option("--output", "-o", default=STDOUT, metavar="FILE", help="A .jsonl, .csv, .xlsx or .parquet file.")
@job.input_options
def classify(
    model: str, source: str, output: str, column: str | None, sheet: str | None, encoding: str | None, jobs: int
) -> None:
    """Give each review of a file a polarity and a score, with a MODEL that `train` saved.

    FILE is text (one review a line), CSV, TSV, JSON Lines, Excel or Parquet, or - for standard input.
    Without --output, the result is printed as JSON Lines.
    """
    from arabsa.documents import ReviewClassifier
    from arabsa.documents.predictions import classified

    check_output(output, model, source)
    classifier = ReviewClassifier.load(model)
    table, column = job.open_reviews(source, column, encoding, sheet)
    counts: Counter[str] = Counter()
    results = _counting(classified(classifier, job.analyse_rows(table, column, classifier.analyzer(), jobs)), counts)
    notes = write_results(output, results, table, column, opinions=False)
    sys.stdout.flush()
    wrote = [] if output == STDOUT else [f"Wrote {output}."]
    for line in f"Read the column {column!r}: {_tally(counts)}.", *table.notes, *notes, *wrote:
        job.tell(line)


def _estimate(classifier: "ReviewClassifier", reviews: "list[Review]", labels: Iterable[str]) -> str:
    """How well the settings do on reviews that were not learnt. A repeated text counts once, or it would leak."""
    from sklearn.model_selection import StratifiedKFold, cross_val_score

    distinct = {review.analysis.text: (review, label) for review, label in zip(reviews, labels, strict=True)}
    X, y = map(list, zip(*distinct.values(), strict=True))
    if min(y.count(label) for label in classifier.classes_.tolist()) < _FOLDS:
        return f"A class has under {_FOLDS} different reviews, which is too few to measure the classifier."
    folds = StratifiedKFold(_FOLDS, shuffle=True, random_state=0)
    score = cross_val_score(classifier, X, y, cv=folds, scoring="f1_macro", error_score="raise").mean()
    return f"Macro-F1 by {_FOLDS}-fold cross-validation: {100 * score:.1f}."


def _counting(results: Iterable[Result], counts: Counter[str]) -> Iterator[Result]:
    for result in results:
        counts[result.analysis.polarity or "not classified"] += 1
        yield result


def _tally(counts: Counter[Any]) -> str:
    return ", ".join(f"{number:,} {label}" for label, number in counts.most_common()) or "no reviews"
