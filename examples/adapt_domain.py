"""Adapts arabsa to gyms with a grammar pack, and shows how the pack changes the problems that are found."""

import csv
from pathlib import Path

import arabsa
from arabsa import tools

PACK = Path(__file__).with_name("gyms.yaml")
# The reviews are model-written.
with PACK.with_suffix(".csv").open(encoding="utf-8", newline="") as file:
    reviews = [row["review"] for row in csv.DictReader(file)]

print(tools.check(PACK))
for name, analyzer in (("Before", arabsa.load()), ("After", arabsa.load(grammar=PACK))):
    problems = arabsa.summarize(analyzer.pipe(reviews)).problems
    print(f"{name}:", ", ".join(f"{topic.name} ({topic.reviews})" for topic in problems[:5]))
