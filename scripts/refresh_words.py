"""Analyses the shipped common words again. After an edit to the lexicons this wins back a little speed."""

from arabsa.language.morphology import ready
from arabsa.language.rules.compiler import Grammar
from arabsa.language.rules.packs import read_pack
from arabsa.training.morphology.frequent import build_ready_words

if __name__ == "__main__":
    build_ready_words(Grammar(read_pack()).lexicon.morphology, ready.table().analyses, ready.PATH)
