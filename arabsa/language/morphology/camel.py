"""The camel-tools back end, behind the same interface and tag set. It needs the extra `camel`."""

from typing import Any

from arabsa.errors import ModelError, require
from arabsa.files import StrPath
from arabsa.language.morphology.embedded import Embedded, shipped
from arabsa.language.morphology.tags import Morpheme, join_tags, stem_key
from arabsa.language.text.spelling import normalize

_TAGS = {
    "noun": "N",
    "noun_prop": "N+proper",
    "adj": "A",
    "adj_comp": "A+elative",
    "adj_num": "A+number",
    "verb": "V",
    "prep": "PREP",
}
_FEATURES = {
    ("prc0", "Al_det"): "def",
    ("asp", "p"): "past",
    ("asp", "i"): "present",
    ("per", "1"): "first",
}
_NOMINAL_FEATURES = {("form_gen", "f"): "fem", ("num", "d"): "dual", ("num", "p"): "plural"}


class Camel:
    """Reads words with camel-tools' disambiguator: its pretrained one, or one over the database at `database`.

    Words that it does not know, function words and those that the grammar taught go to `fallback`.
    """

    def __init__(self, fallback: Embedded, database: StrPath | None = None) -> None:
        mle = require("camel_tools.disambig.mle", "camel").MLEDisambiguator
        analyzer = require("camel_tools.morphology.analyzer", "camel").Analyzer
        databases = require("camel_tools.morphology.database", "camel").MorphologyDB
        try:
            self.disambiguator = mle(analyzer(databases(str(database), "a"))) if database else mle.pretrained()
        except Exception as error:  # camel-tools has no common base for its errors
            remedy = "Check the path." if database else "Run: camel_data -i disambig-mle-calima-msa-r13"
            raise ModelError(f"camel-tools cannot open {database or 'its data'} ({error}). {remedy}") from error
        self.fallback = fallback

    def analyze(self, word: str) -> tuple[Morpheme, ...]:
        key = stem_key(word)
        reading = self.fallback.best(key)
        taught = key in self.fallback.fixed or (reading is not None and reading[2] >= len(shipped().chain))
        scored = [] if taught else self.disambiguator.disambiguate([word])[0].analyses
        if scored and scored[0].analysis.get("pos") in _TAGS and scored[0].analysis.get("source") != "backoff":
            return self._morphemes(word, scored[0].analysis) or self.fallback.analyze(word)
        return self.fallback.analyze(word)

    def _morphemes(self, word: str, analysis: dict[str, Any]) -> tuple[Morpheme, ...]:
        """The clitics are found again in the written word, since camel-tools restores spellings."""
        tags = [_TAGS[analysis["pos"]]]
        features = _FEATURES | (_NOMINAL_FEATURES if tags[0][0] in "NA" else {})
        tags += [name for (key, value), name in features.items() if analysis.get(key) == value]
        before, after, rest = [], [], word
        for slot in ("prc2", "prc1"):
            if analysis.get(slot, "0").endswith(("_conj", "_sub", "_part", "_prep", "_conn", "_rc", "_jus")):
                size = 2 if slot == "prc1" and "def" in tags and rest[1:2] == rest[0] == "ل" else 1
                before.append(self.fallback.clitic(rest[:size], before=True))
                rest = rest[size:]
        if analysis.get("enc0", "0") not in ("0", "na"):
            pronouns = (self.fallback.clitic(rest[-size:], before=False) for size in (3, 2, 1))
            after = [pronoun for pronoun in pronouns if pronoun.tags.startswith("PRON")][:1]
            tags += ["poss"] * (tags[0][0] in "NA")
        length = len(rest) - sum(pronoun.length for pronoun in after)
        lemma = "".join(c for c in analysis["lex"].split("_")[0].replace("ٱ", "ا") if normalize(c).isalpha())
        return (*before, Morpheme(length, lemma, join_tags(*tags)), *after) if length > 0 else ()
