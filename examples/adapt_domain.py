"""Adapts arabsa to clinics with a grammar pack, and shows what the pack changes."""

from pathlib import Path

import arabsa
from arabsa import tools

PACK = Path(__file__).with_name("clinics.yaml")
# Model-written.
REVIEWS = ["التشخيص دقيق لكن الحقنة توجع", "الموعد بعيد جدا", "الدكتورة يدها خفيفة"]

print(tools.check(PACK))
for change in tools.compare(arabsa.load(), arabsa.load(grammar=PACK), REVIEWS):
    if change.new:
        print(change.new.polarity, change.new.category, change.new.aspect)
