"""`arabsa grammar`: the grammar writer's tools."""

from collections import Counter, defaultdict
from itertools import islice

import click

import arabsa
from arabsa import tools
from arabsa.cli.options import Command, domain_option, encoding_option, grammar_option, printable
from arabsa.corpora import read_corpus
from arabsa.results import Opinion
from arabsa.tables import read_texts
from arabsa.tools.explaining import described

# So many opinions that only trade one name for another are shown as one line.
_FOLDED_FROM = 4


def _pack_options(command: Command) -> Command:
    return domain_option(grammar_option(command))


def _reviews_options(command: Command) -> Command:
    column = click.option("--column", "-c", metavar="NAME", help="The column of reviews. Default: the evident one.")
    return click.argument("path", metavar="REVIEWS")(column(encoding_option(command)))


@click.group()
def command() -> None:
    """Start, check and try out a grammar pack."""


@command.command()
@click.argument("path", metavar="FILE")
@click.option("--extends", default="general", show_default=True, metavar="DOMAIN")
def new(path: str, extends: str) -> None:
    """Start a pack from a template."""
    tools.new_pack(path, extends)
    click.echo(printable(f"Wrote {path}. Edit it, then use it with --grammar."))


@command.command()
@click.argument("grammar", metavar="FILE|DOMAIN")
@domain_option
def check(grammar: str, domain: str) -> None:
    """List every fault, run the examples, and find rules that can never fire."""
    report = tools.check(grammar, domain)
    click.echo(printable(str(report), lines=True))
    click.get_current_context().exit(0 if report.ok else 1)


@command.command()
@click.argument("text")
@_pack_options
def explain(text: str, domain: str, grammar: str | None) -> None:
    """Show a sentence's tokens and tags, the rules that matched, the model's proposals, and why one won."""
    click.echo(tools.explain(arabsa.load(domain, grammar=grammar), text))


@command.command()
@click.argument("query", metavar="RULE|PATTERN")
@_reviews_options
@_pack_options
@click.option("--limit", type=click.IntRange(1), metavar="N", help="Stop after so many matches.")
def concordance(
    query: str, path: str, column: str | None, encoding: str | None, domain: str, grammar: str | None, limit: int | None
) -> None:
    """Show where a rule, a pattern or a word matches in a file of reviews."""
    lines = tools.concordance(arabsa.load(domain, grammar=grammar), read_texts(path, column, encoding), query)
    count = 0
    for line in islice(lines, limit):
        click.echo(f"{line.number + 1}\t" + printable(f"{line.before}[{line.match}]{line.after}"))
        count += 1
    click.echo(f"Matches: {count:,}.", err=True)


@command.command()
@click.argument("old", metavar="OLD")
@click.argument("new", metavar="NEW")
@_reviews_options
def diff(old: str, new: str, path: str, column: str | None, encoding: str | None) -> None:
    """Show the opinions that change between two packs. Each is a .yaml file, a domain or a model."""
    before, after = (
        arabsa.load(grammar=n) if n.lower().endswith((".yaml", ".yml")) else arabsa.load(n) for n in (old, new)
    )
    counts: Counter[str] = Counter()
    renamings: Counter[tuple[str, str]] = Counter()
    samples: dict[tuple[str, str], list[tools.Change]] = defaultdict(list)
    for change in tools.compare(before, after, read_texts(path, column, encoding)):
        counts["changed" if change.old and change.new else "added" if change.new else "removed"] += 1
        if not (names := change.renaming):
            click.echo(_line(change))
        else:
            renamings[names] += 1
            samples[names] = [*samples[names], change][:_FOLDED_FROM]
    for (was, now), count in renamings.most_common():
        is_synonym = all(change.new and change.new.lemma == now for change in samples[was, now])
        if count >= _FOLDED_FROM or is_synonym or after.grammar.renamed(was) == now:
            click.echo(printable(f"renamed {count:,}: {was} -> {now}"))
        else:
            click.echo("\n".join(map(_line, samples[was, now])))
    click.echo(", ".join(f"{counts[kind]:,} {kind}" for kind in ("added", "removed", "changed")) + ".", err=True)


def _line(change: tools.Change) -> str:
    number, text, was, now = change
    return f"{number + 1}\t{_said(was)} -> {_said(now)}\t{printable(_quote(text, now or was))}"


def _said(o: Opinion | None) -> str:
    return (
        printable(f"{described(o.polarity, o.category, o.problem, o.request)} ({o.rule or 'model'})") if o else "none"
    )


def _quote(text: str, opinion: Opinion | None) -> str:
    place = opinion and (opinion if opinion.aspect else opinion.trigger)
    start, end = (place.start or 0, place.end or 0) if place else (0, 0)
    return f"{text[max(start - 40, 0) : start]}[{text[start:end]}]{text[end : end + 40]}"


@command.command()
@click.argument("path", metavar="CORPUS")
@encoding_option
@_pack_options
def rules(path: str, encoding: str | None, domain: str, grammar: str | None) -> None:
    """Show each rule's precision on labelled reviews, beside the model's in the same places."""
    scores = tools.rule_scores(arabsa.load(domain, grammar=grammar), read_corpus(path, encoding))
    click.echo(f"{'kind':<9}{'wins':>7}{'coverage':>10}{'precision':>11}{'model':>8}{'gain':>7}  rule")
    for score in scores:
        figures = f"{score.wins:>7,}{score.coverage:>10.1f}{score.precision:>11.1f}{score.classifier:>8.1f}"
        click.echo(f"{score.kind:<9}{figures}{score.gain:>+7}  {printable(score.rule)}")


@command.command()
@_reviews_options
@_pack_options
@click.option("--label", metavar="NAME", help="A column of polarities. Default: each review's own analysis.")
@click.option("--stars", metavar="NAME", help="A column of ratings from 1 to 5.")
@click.option("--limit", type=click.IntRange(1), default=30, show_default=True, help="Words of each kind.")
def suggest(
    path: str,
    column: str | None,
    encoding: str | None,
    domain: str,
    grammar: str | None,
    label: str | None,
    stars: str | None,
    limit: int,
) -> None:
    """Suggest aspects, synonyms, triggers and problems from your reviews, as YAML to paste and prune."""
    analyzer = arabsa.load(domain, grammar=grammar)
    if label or stars:
        from arabsa.documents.labelled import read_labelled_reviews

        texts, labels, notes = read_labelled_reviews(path, column=column, label=label, stars=stars, encoding=encoding)
        for note in notes:
            click.echo(printable(note), err=True)
        found = tools.suggest(analyzer, texts, labels, limit)
    else:
        found = tools.suggest(analyzer, read_texts(path, column, encoding), limit=limit)
    click.echo(printable(str(found), lines=True))


@command.command()
@click.argument("words", nargs=-1)
@_pack_options
@click.option("--wordnet", metavar="FILE", help="A WordNet tab file. Default: NLTK's Arabic WordNet.")
@encoding_option
def synonyms(
    words: tuple[str, ...], domain: str, grammar: str | None, wordnet: str | None, encoding: str | None
) -> None:
    """Suggest WordNet's synonyms of listed WORDS, or of all your pack's words, as YAML."""
    found = tools.synonyms(arabsa.load(domain, grammar=grammar), words or None, wordnet, encoding)
    click.echo(printable(str(found), lines=True))
