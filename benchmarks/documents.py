"""Macro-F1 of the main steps of the review classifier, by 5-fold cross-validation."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics import f1_score
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

from arabsa.documents import ReviewClassifier, read_labelled_reviews
from arabsa.documents.reviews import Review
from benchmarks.datasets import argument_parser

SETS = {"movies": "a-masa/MOV.csv", "restaurants": "reviews/elsahar-RES1.csv", "hotels": "reviews/rsac-hotels.xlsx"}
PLAIN = {"lexicon": False, "max_features": None, "negation": False, "opinions": False}
SETTINGS: dict[str, dict[str, Any]] = {
    "Whole text": PLAIN | {"window": None},
    "Window 11": PLAIN,
    "Window 11, lexicon, 4,000 terms (the paper's best)": {"negation": False, "opinions": False},
    "The paper's best, negation": {"opinions": False},
    "**The paper's best, negation, opinions (the defaults)**": {},
    "The defaults on the whole text": {"window": None},
}


@cache
def labelled(path: Path) -> tuple[list[str], list[str]]:
    """The positive and negative reviews. A repeated text counts once, so that it is never in two folds."""
    texts, labels, _ = read_labelled_reviews(path)
    distinct = {text: label for text, label in zip(texts, labels, strict=True) if label != "neutral"}
    return list(distinct), list(distinct.values())


@cache
def analysed(path: Path, domain: str) -> list[Review]:
    """Analysis learns nothing from these reviews, so it is done once for all folds."""
    return ReviewClassifier(domain).analyse(labelled(path)[0])


def macro_f1(estimator: Any, reviews: Sequence[object], labels: list[str], seed: int) -> str:
    """The score of the predictions of all five folds together."""
    predicted = cross_val_predict(estimator, reviews, labels, cv=StratifiedKFold(5, shuffle=True, random_state=seed))
    return f"{100 * f1_score(labels, predicted, average='macro'):.1f}"


def show(name: str, cells: Sequence[str]) -> None:
    print(f"| {' | '.join([name, *cells])} |", flush=True)


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--seed", type=int, default=0, help="seeds the folds; 1 to 5 chose the defaults")
    arguments = parser.parse_args()
    paths = {domain: arguments.data / file for domain, file in SETS.items()}
    show("System", [f"{domain.title()} ({len(labelled(path)[0]):,})" for domain, path in paths.items()])
    show("---", ["---:"] * len(paths))
    baseline = make_pipeline(TfidfVectorizer(ngram_range=(1, 2)), LinearSVC(random_state=0))
    show("Plain TF-IDF SVM", [macro_f1(baseline, *labelled(path), arguments.seed) for path in paths.values()])
    for name, settings in SETTINGS.items():
        cells = []
        for domain, path in paths.items():
            classifier = ReviewClassifier(domain).set_params(**settings)
            cells.append(macro_f1(classifier, analysed(path, classifier.domain), labelled(path)[1], arguments.seed))
        show(name, cells)


if __name__ == "__main__":
    main()
