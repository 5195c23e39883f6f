"""Opens an analyser of format 1, which kept one flat manifest and left its features and most thresholds to the code."""

from dataclasses import asdict
from typing import Any

from arabsa.language.tokens.vocabulary import STATISTICS
from arabsa.predictors.linear.evidence import READS
from arabsa.predictors.linear.predictor import SIGNALS
from arabsa.predictors.thresholds import LinearThresholds
from arabsa.store.archive import Arrays, Component, Stored

_ABOUT = ("domain", "sources", "tagger", "seed", "data", "scores", "neural")


def from_format_1(manifest: dict[str, Any], arrays: Arrays) -> Stored:
    """Version 1 of each component is what format 1 meant."""

    def under(name: str) -> dict[str, Any]:
        return {key.removeprefix(f"{name}."): array for key, array in arrays.items() if key.startswith(f"{name}.")}

    sure = float(manifest["sure"])
    thresholds = LinearThresholds(
        manifest["threshold"], manifest["doubt"], manifest["mention"], min(0.97, sure), min(0.7, sure)
    )
    components = {
        "words": Component({"columns": list(STATISTICS)}, under("words")),
        "tagger": Component(
            {"templates": manifest["templates"]}, under("tagger") | {"transitions": arrays["transitions"]}
        ),
        "polarity": Component({"reads": READS["polarity"]}, under("polarity")),
        "overall": Component({"reads": READS["overall"]}, under("overall")),
        "thresholds": Component(asdict(thresholds)),
        "confidence": Component({"signals": SIGNALS}, {"weights": arrays["calibration"]}),
    }
    if manifest["categories"]:
        names = {"learnt": manifest["categories"], "known": manifest["pack_categories"]}
        components["category"] = Component({"reads": READS["category"], **names}, under("category"))
    return Stored({key: manifest[key] for key in _ABOUT if key in manifest}, components)
