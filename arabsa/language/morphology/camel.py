"""The camel-tools back end, behind the same interface and tag set. It needs the extra `camel`."""

from typing import Any

from arabsa.errors import ArabsaError, ModelError, require
from arabsa.files import StrPath
from arabsa.language.morphology.embedded import KINDS, Embedded
from arabsa.language.morphology.tags import ENTITIES, Morpheme, join_tags, stem_key
from arabsa.language.text.spelling import normalize

_TAGS = {
    "noun": "N",
    "noun_prop": "N+proper",
    "adj": "A",
    "adj_comp": "A+elative",
    "adj_num": "A+number",
    "verb": "V",
}
_FEATURES = {
    ("prc0", "Al_det"): "def",
    ("asp", "p"): "past",
    ("asp", "i"): "present",
    ("per", "1"): "first",
}
_NOMINAL_FEATURES = {("form_gen", "f"): "fem", ("num", "d"): "dual", ("num", "p"): "plural"}
_SEPARATE = ("_conj", "_sub", "_part", "_prep", "_conn", "_rc", "_jus", "_emph")
_CANDIDATES = 30


class Camel:
    """Reads words with camel-tools' disambiguator: its pretrained one, or one over the database at `database`.

    Words that it does not know, function words and those that the grammar lists go to `fallback`.
    """

    def __init__(self, fallback: Embedded, database: StrPath | None = None) -> None:
        try:
            mle = require("camel_tools.disambig.mle", "camel").MLEDisambiguator
            analyzer = require("camel_tools.morphology.analyzer", "camel").Analyzer
            databases = require("camel_tools.morphology.database", "camel").MorphologyDB
        except ArabsaError:
            raise
        except Exception as error:  # camel-tools has no common base for its errors
            remedy = "Connect to the internet once, or set CAMELTOOLS_DATA to a copy of its data folder."
            raise ModelError(f"camel-tools cannot fetch its catalogue on first use ({error}). {remedy}") from error
        try:
            if database:
                self.disambiguator = mle(analyzer(databases(str(database), "a")), top=_CANDIDATES)
            else:
                self.disambiguator = mle.pretrained(top=_CANDIDATES)
        except Exception as error:
            remedy = "Give an unpacked .db file." if database else "Run: camel_data -i disambig-mle-calima-msa-r13"
            raise ModelError(f"camel-tools cannot open {database or 'its data'} ({error}). {remedy}") from error
        self.fallback = fallback

    def analyze(self, word: str) -> tuple[Morpheme, ...]:
        own = self.fallback.analyze(word)
        if self._is_listed(stem_key(word)):
            return own
        scored = [one for one in self.disambiguator.disambiguate([word])[0].analyses if _fits(word, one.analysis)]
        readings = [self._morphemes(word, one.analysis) for one in scored if one.score == scored[0].score]
        # It scores a lemma and not its clitics, so the embedded back end breaks the ties.
        lengths = [morpheme.length for morpheme in own]
        return max(filter(None, readings), key=lambda one: [part.length for part in one] == lengths, default=own)

    def _is_listed(self, key: str) -> bool:
        if key in self.fallback.fixed or not (reading := self.fallback.best(key)):
            return key in self.fallback.fixed
        return reading.row in self.fallback.listed or KINDS[self.fallback.stems.kinds[reading.row]] in ("P", "C", "F")

    def _morphemes(self, word: str, analysis: dict[str, Any]) -> tuple[Morpheme, ...]:
        """The clitics are found again in the written word, since camel-tools restores spellings."""
        lemma = "".join(c for c in analysis["lex"].split("_")[0].replace("ٱ", "ا") if normalize(c).isalpha())
        tags = [_TAGS[analysis["pos"]]]
        is_nominal = tags[0][0] in "NA"
        features = _FEATURES | (_NOMINAL_FEATURES if is_nominal else {})
        tags += [name for (key, value), name in features.items() if analysis.get(key) == value]
        before, after, rest = [], [], word
        for slot in ("prc2", "prc1"):
            if analysis.get(slot, "0").endswith(_SEPARATE):
                size = 2 if slot == "prc1" and "def" in tags and rest[1:2] == rest[0] == "ل" else 1
                before.append(self.fallback.clitic(rest[:size], before=True))
                rest = rest[size:]
        if _has_pronoun(analysis):
            pronouns = (self.fallback.clitic(rest[-size:], before=False) for size in (3, 2, 1))
            after = [pronoun for pronoun in pronouns if pronoun.tags.startswith("PRON")][:1]
            tags += ["poss"] * is_nominal
        elif is_nominal and word.endswith("ا") and not lemma.endswith(("ا", "ى")):
            tags.append("acc")
        if tags[0][0] == "N" and lemma:
            # Its databases have no entity types.
            alone, *clitics = self.fallback.analyze(normalize(lemma))
            tags += [tag for tag in alone.tags.split("+") if tag in ENTITIES and not clitics]
        length = len(rest) - sum(pronoun.length for pronoun in after)
        return (*before, Morpheme(length, lemma, join_tags(*tags)), *after) if length > 0 and lemma else ()


def _has_pronoun(analysis: dict[str, Any]) -> bool:
    return analysis.get("enc0", "0") not in ("0", "na")


def _fits(word: str, analysis: dict[str, Any]) -> bool:
    """Whether an analysis is of use. camel-tools reads ة as ه, but a writer's ة is no pronoun."""
    is_known = analysis.get("pos") in _TAGS and analysis.get("source") != "backoff"
    return is_known and not (word.endswith("ة") and _has_pronoun(analysis))
