"""The chance that an opinion is right."""

from collections.abc import Sequence
from math import exp, log
from operator import mul

from arabsa.predictors.linear.weights import numbers
from arabsa.store.archive import Component


def calibration_of(component: Component, signals: list[str]) -> list[list[float]]:
    """Logistic weights of these signals: for opinions that were found, and for those whose aspect is not in doubt."""
    if component.settings["signals"] != signals:
        raise ValueError("its confidence weighs other signals")
    return numbers(component.arrays["weights"], 2, len(signals)).tolist()


def log_odds(chance: float) -> float:
    """Kept finite."""
    return log((chance + 0.002) / (1.002 - chance))


def confidence(signals: Sequence[float], weights: Sequence[float]) -> float:
    return round(1000 / (1 + exp(min(-sum(map(mul, signals, weights)), 50)))) / 1000
