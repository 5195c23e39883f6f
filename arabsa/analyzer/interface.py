"""The analyser as users call it."""

from collections.abc import Iterable, Iterator, Sequence, Sized
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from typing import Any

from arabsa.analyzer.batching import Aspects, Job, check_stream, checked_aspects, checked_text, jobs, process_count
from arabsa.analyzer.foreign import arabic_part
from arabsa.analyzer.model import Model
from arabsa.analyzer.normalizing import Normalizer, normalized_batch
from arabsa.analyzer.pieces import LONGEST_PIECE, in_pieces
from arabsa.analyzer.stages import Trace, analyses, trace
from arabsa.collector import collector_paused
from arabsa.errors import InputError
from arabsa.files import StrPath
from arabsa.language.morphology.tags import Morphology
from arabsa.language.rules.compiler import Grammar
from arabsa.language.tokens.batch import Batch, Token
from arabsa.language.tokens.vocabulary import Vocabulary
from arabsa.predictors.seam import Predictor
from arabsa.predictors.transformer import Encoder, Transformer
from arabsa.results import Analysis


@dataclass(eq=False)
class Analyzer:
    """Finds opinions with a model and a grammar. It is thread-safe and picklable. `arabsa.load` makes one."""

    model: Model
    grammar: Grammar
    min_confidence: float = 0.0
    morphology: StrPath = "embedded"
    normalizer: Normalizer | None = None
    encoder: Encoder | None = None
    _vocabulary: Vocabulary = field(init=False)

    def __post_init__(self) -> None:
        if not 0 <= self.min_confidence <= 1:
            raise InputError(f"min_confidence must lie between 0 and 1, not {self.min_confidence}.")
        self._vocabulary = Vocabulary(self.grammar, self._morphology, self.model.statistics)

    def __call__(self, text: str | None, aspects: Aspects | None = None) -> Analysis:
        """Analyse one text. With `aspects`, words or (start, end) pairs, there is one opinion for each, in order."""
        return self._analyze(Job([checked_text(text)], None if aspects is None else [checked_aspects(aspects)]))[0]

    def pipe(
        self,
        texts: Iterable[str | None],
        n_jobs: int | None = 1,
        progress: bool = False,
        aspects: Iterable[Aspects] | None = None,
    ) -> Iterator[Analysis]:
        """One analysis for each text, lazily and in order. `n_jobs` counts processes, as in scikit-learn."""
        check_stream(texts)
        processes = process_count(n_jobs)
        # torch spreads its own work over the cores.
        if processes == 1 or self.encoder or self.normalizer:
            batches: Iterator[list[Analysis]] = (self._analyze(job) for job in jobs(texts, aspects))
        else:
            from arabsa.analyzer.processes import in_parallel

            batches = in_parallel(self._analyze, jobs(texts, aspects), processes)
        if not progress:
            return chain.from_iterable(batches)
        from tqdm import tqdm

        return iter(
            tqdm(chain.from_iterable(batches), total=len(texts) if isinstance(texts, Sized) else None, unit=" texts")
        )

    def tokens(self, texts: Iterable[str | None]) -> Iterator[list[Token]]:
        """Each text's words and clitics, with their offsets, lemmas and features."""
        check_stream(texts)
        batches = (self.batch(job.texts) for job in jobs(texts, None))
        return (batch.tokens(number) for batch in batches for number in range(len(batch.texts)))

    def batch(self, texts: Sequence[str]) -> Batch:
        """Texts as the stages read them."""
        if self._vocabulary.full:
            self.__post_init__()
        if self.normalizer:
            return normalized_batch(self.normalizer, self._vocabulary, texts)
        return Batch(self._vocabulary, texts)

    def trace(self, texts: Sequence[str], aspects: Sequence[Aspects] | None = None) -> Trace:
        """What each stage makes of these texts, for tools and training."""
        # A given aspect may lie in a foreign sentence.
        batch = self.batch(texts if aspects is not None else list(map(arabic_part, texts)))
        batch.texts = texts
        return trace(self.predictor, batch, aspects)

    def _analyze(self, job: Job) -> list[Analysis]:
        if job.aspects is None and max(map(len, job.texts)) > LONGEST_PIECE:
            return [in_pieces(text, self) if len(text) > LONGEST_PIECE else self(text) for text in job.texts]
        with collector_paused():
            return analyses(self.trace(*job), self.min_confidence)

    @cached_property
    def predictor(self) -> Predictor:
        return Transformer(self.encoder, self.model.predictor) if self.encoder else self.model.predictor

    @cached_property
    def _morphology(self) -> Morphology:
        embedded = self.grammar.lexicon.morphology
        if self.morphology == "embedded":
            return embedded
        from arabsa.language.morphology.camel import Camel

        return Camel(embedded, None if self.morphology == "camel" else self.morphology)

    @property
    def domain(self) -> str:
        """The shipped pack that the grammar is, or stands on."""
        return self.grammar.pack.domain

    def __reduce__(self) -> tuple[type, tuple[Any, ...]]:
        return Analyzer, (self.model, self.grammar, self.min_confidence, self.morphology, self.normalizer, self.encoder)

    def __repr__(self) -> str:
        return f"<Analyzer {' + '.join([self.domain, *(source.name for source in self.grammar.pack.sources)])}>"
