"""The files that an analyser was made from, which no output may replace."""

from arabsa.analyzer.interface import Analyzer
from arabsa.files import StrPath
from arabsa.language.rules.packs import shipped_domains


def analyzer_files(analyzer: Analyzer, domain: StrPath) -> list[StrPath]:
    """The model that `domain` or a pack names, and each grammar file, those extended or included too."""
    pack = analyzer.grammar.pack
    models = [model for model in (domain, pack.model) if str(model).lower() not in shipped_domains()]
    return [*models, *(file.name for file in pack.files)]
