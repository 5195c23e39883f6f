"""Builds the shipped `hotels` from `general` and SemEval's training file: python -m scripts.hotels --data FOLDER"""

from pathlib import Path

from arabsa.analyzer import Analyzer
from arabsa.analyzer.loading import shipped_path
from arabsa.analyzer.model import ADDITIONS, Model
from arabsa.corpora import Corpus
from arabsa.language.rules.compiler import Grammar
from arabsa.language.rules.packs import read_pack
from arabsa.store.archive import Stored, write_archive
from arabsa.training.lessons.choosing import learn_names, learn_signs
from arabsa.training.lessons.classroom import Classroom
from benchmarks import datasets

CREDIT = {"name": "SemEval-2016 Task 5 Arabic hotels, by Al-Smadi et al.", "terms": "MIT"}


def hotels_additions(general: Model, corpus: Corpus) -> Stored:
    """SemEval's categories, and the polarity of given aspects. Which opinions are found is left to `general`."""
    room = Classroom(Analyzer(general, Grammar(read_pack(None, "hotels"))), corpus)
    learn_signs(room, only_given=True, is_users=False)
    learn_names(room, is_users=False)
    data = [CREDIT, *(entry for entry in general.manifest.get("data", []) if entry != CREDIT)]
    return Stored({"domain": "hotels", "scores": None, "data": data}, room.lessons)


def save_hotels(data: Path) -> None:
    """Run it whenever general.arabsa changes: `hotels` opens only over the network that it was built on."""
    additions = hotels_additions(Model.open(shipped_path("general")), datasets.hotels_train(data))
    write_archive(shipped_path("hotels"), ADDITIONS, additions)


if __name__ == "__main__":
    save_hotels(datasets.argument_parser(__doc__).parse_args().data)
