"""Trains a model on a small table of labelled terms, and uses it."""

from pathlib import Path

import arabsa

# Model-written and model-labelled. Real training wants 100 reviews or more.
LABELS = Path(__file__).with_name("labels.csv")

arabsa.train(LABELS, "clinics.arabsa")
for opinion in arabsa.load("clinics.arabsa")("التشخيص ممتاز لكن الموعد تأخر").opinions:
    print(opinion.polarity, opinion.category, opinion.aspect)
