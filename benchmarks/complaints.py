"""Scores the default analyser against other people's labels and stars, and tries how steady its answers are."""

import json
import random
from collections.abc import Iterator
from pathlib import Path
from statistics import mean

import arabsa
from arabsa.evaluation.metrics import micro
from arabsa.language.text.script import has_arabic
from arabsa.results import SIGNS, Analysis
from benchmarks import datasets
from benchmarks.tables import print_table

DEEPX_TOPICS = {
    "service": "SERVICE WAITING",
    "price": "PRICES PAYMENT",
    "app_experience": "SOFTWARE CONTENT",
    "food": "FOOD DRINKS",
    "ambiance": "AMBIENCE LOCATION FACILITIES ROOMS",
    "delivery": "DELIVERY",
    "cleanliness": "CLEANLINESS",
}
# Model-written sentences that judge nothing.
NEUTRAL = [
    "ذهبت يوم الخميس مع أخي.",
    "أكتب هذا التعليق من هاتفي.",
    "كان ذلك في شهر مارس الماضي.",
    "السلام عليكم ورحمة الله.",
    "أنا أسكن في القاهرة.",
    "هذه ملاحظاتي بعد أسبوع.",
]
ENGLISH = "(Translated by Google) We went there twice, and it was not what we had hoped for 🙂\n\n(Original)\n"
Rows = Iterator[list[object]]


def deepx_labels(analysis: Analysis) -> set[tuple[str, str]]:
    """A category takes the sign of most of its opinions, and a tie with a complaint in it is negative."""
    labels = set()
    for category, topics in DEEPX_TOPICS.items():
        if signs := [SIGNS[opinion.polarity] for opinion in analysis.opinions if opinion.category in topics.split()]:
            labels.add((category, "positive" if sum(signs) > 0 else "negative" if -1 in signs else "neutral"))
    return labels or {("general", analysis.polarity)}


def others_labels(analyzer: arabsa.Analyzer, data: Path) -> Rows:
    texts, labels = datasets.rsac_reviews(data)
    right = mean(result.polarity == label for result, label in zip(analyzer.pipe(texts), labels, strict=True))
    yield ["RSAC, polarity of whole reviews", 100 * right]
    rows = [row for row in datasets.deepx_categories(data) if has_arabic(str(row["review_text"]))]
    results = list(analyzer.pipe(str(row["review_text"]) for row in rows))
    gold = [set(json.loads(row["aspect_sentiments"]).items()) for row in rows]
    yield ["DeepX, category and polarity F1", micro(zip(gold, map(deepx_labels, results), strict=True)).f1]
    for stars in (1, 5):
        long = [a for a, row in zip(results, rows, strict=True) if row["star_rating"] == stars and len(a.text) >= 30]
        share = mean(any(opinion.polarity == "negative" for opinion in analysis.opinions) for analysis in long)
        yield [f"DeepX, {stars}-star reviews of 30 characters or more with a complaint", 100 * share]


def steadiness(analyzer: arabsa.Analyzer, data: Path) -> Rows:
    def said(texts: list[str]) -> list[list[tuple]]:
        return [[(o.aspect, o.polarity, o.category) for o in analysis.opinions] for analysis in analyzer.pipe(texts)]

    texts, chance = [example.text for example in datasets.opinions(data, "dev").examples], random.Random(0)
    plain = said(texts)
    for name, changed in {
        "an English translation": [ENGLISH + text for text in texts],
        "a neutral sentence": [f"{chance.choice(NEUTRAL)} {text}" for text in texts],
    }.items():
        share = mean(before != after for before, after in zip(plain, said(changed), strict=True))
        yield [f"Dev reviews whose opinions change behind {name}", 100 * share]


def main() -> None:
    data, analyzer = datasets.argument_parser(__doc__).parse_args().data, arabsa.load()
    print_table(["Measure", "%"], [*others_labels(analyzer, data), *steadiness(analyzer, data)])


if __name__ == "__main__":
    main()
