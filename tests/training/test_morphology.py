"""The morphology builder, on a few stems in CAMeL Morph's format and a few model-written sentences."""

import pytest

from arabsa.language.morphology import embedded
from arabsa.training.morphology.build import build_morphology

HEADER = "LEMMA,FORM,FEAT,COND-T,COND-S\n"
FILES = {
    "camel-morph/MSA-nominal-stems.tsv": (
        HEADER + "gurofap,gurof,pos:noun,FS||FD,\nfunoduq,fanAdiq,pos:noun num:p,MS,\n"
        "Eamal,Eamal,pos:noun,MS,\njamal,jamal,pos:noun,MS,\n"
    ).replace(",", "\t"),
    "camel-morph/MSA-Adj-LEX.csv": HEADER + "naZiyf,naZiyf,pos:adj,MS||FS,\n",
    "camel-morph/MSA-Adj-Comp-LEX.csv": HEADER,
    "camel-morph/MSA-Noun-Prop-LEX.csv": HEADER,
    "camel-morph/MSA-Verb-LEX-PV.csv": HEADER + "Eamil,Eamil,pos:verb,,\njamul,jamul,pos:verb,,\n",
    "camel-morph/MSA-Verb-LEX-IV.csv": HEADER + "Eamil,Eomal,pos:verb,,\n",
    "aqmar/train.txt": "في O\nزغرتا B-LOC\n",
    "ud-pud/ar_pud-ud-test.conllu": "1\tفي\tفي\tADP\t_\t_\t_\t_\t_\t_\n",
}
TEXTS = ["الغرفة نظيفة والفنادق نظيفة", "الكابتشينو في غرفتنا", "الجمل والجمل بالجمل جمل", "يعمل عملوا تعمل عمل"] * 5


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("morphology")
    for name, text in FILES.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    build_morphology(folder, TEXTS, folder / "built.arabsa")
    return embedded.open_morphology(folder / "built.arabsa")


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("وبغرفتها", "و CONJ+clitic, ب PREP+clitic, غرفة N+fem+poss, ها PRON+clitic"),
        ("الفنادق", "فندق N+def+plural"),
        ("انظف", "أنظف A+elative"),
        ("الكابتشينو", "كابتشينو N+def"),
        ("زغرتا", "زغرتا N+place+proper"),
        ("البرجر", "برجر N+def+guessed"),
        # Each is listed as a noun and as a verb. Its other forms in the texts decide.
        ("جمل", "جمل N"),
        ("عمل", "عمل V+past"),
    ],
)
def test_what_is_built_reads_words(built, word, expected):
    assert ", ".join(f"{lemma} {tags}" for _, lemma, tags in built.analyze(word)) == expected
