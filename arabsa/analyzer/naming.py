"""The names that an analyser can give."""

from arabsa.analyzer.interface import Analyzer
from arabsa.language.rules.declarations import TOPICS
from arabsa.language.rules.senses import covers
from arabsa.predictors.learnt.stack import lessons_in


def category_names(analyzer: Analyzer) -> list[str]:
    """Its model's categories, and those that the user's packs add."""
    components, grammar = analyzer.model.components, analyzer.grammar
    names = components["category"].settings["learnt"] if "category" in components else [*TOPICS, *grammar.topic_of]
    for settings in (components[name].settings for name in lessons_in(components)):
        if "own" in settings:
            names = [*(() if settings["own"] else names), *settings["classes"]]
    names = list(map(grammar.renamed, names))
    own = [entry for file in grammar.pack.files if file.is_users for entry in file.entries]
    listed = {entry.group for entry in own if entry.section in ("aspects", "implicit")}
    listed |= {rule.category for rule in grammar.rules if rule.is_users and rule.category}
    return sorted({*names, *(new for new in listed if not any(covers(new, name) for name in names))})
