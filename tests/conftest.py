from functools import cache
from itertools import product
from pathlib import Path
from textwrap import dedent

import pytest
from hypothesis import settings

import arabsa
from arabsa.corpora import Corpus, Example, Label

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def data():
    """The folder of public corpora, which is not part of the project."""
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("needs the public corpora in ../shared/data")
    return folder


@pytest.fixture(scope="session")
def loaded():
    """`arabsa.load` for shipped domains, each loaded once."""
    return cache(arabsa.load)


@pytest.fixture(scope="session")
def hotels(loaded):
    return loaded("hotels")


@pytest.fixture(scope="session")
def general(loaded):
    return loaded("general")


@pytest.fixture
def pack(tmp_path):
    """Writes a grammar file, and gives its path."""

    def write(text, name="pack.yaml", encoding="utf-8"):
        (tmp_path / name).write_text(dedent(text), encoding=encoding)
        return tmp_path / name

    return write


@pytest.fixture(scope="session")
def clinics():
    """A small corpus whose aspects and opinion words no shipped pack lists."""
    aspects = {"الحقنة": "CARE", "صورة الأشعة": "TESTS", "التحليل": "TESTS", "الضماد": "CARE"}
    words = {"زبرجدي": "positive", "خنفشاري": "negative"}
    examples = []
    for opening, (aspect, category), (word, polarity), closing in product(
        ["", "أمس ", "يا جماعة ", "بعد الموعد "], aspects.items(), words.items(), ["", " اليوم"]
    ):
        label = Label(aspect, len(opening), len(opening + aspect), polarity, category)
        examples.append(Example(f"{opening}{aspect} {word}{closing}", (label,), str(len(examples))))
    return Corpus("clinics", tuple(examples))
