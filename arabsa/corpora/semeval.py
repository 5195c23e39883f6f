"""SemEval-2016 XML (sentence and review level) and SemEval-2014 XML."""

from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from arabsa.corpora.builder import Builder, parse_label
from arabsa.corpora.polarities import parse_polarity
from arabsa.corpora.whole_reviews import optional_polarity
from arabsa.errors import CorpusError
from arabsa.results import Polarity


def read_semeval(source: str, builder: Builder) -> None:
    """Add each sentence, or each whole review where the opinions belong to the review."""
    try:
        root = fromstring(source.lstrip())
    except ParseError as error:
        raise CorpusError(f"{builder.path} is not well-formed XML: {error}. Mend the file there.") from error
    except DefusedXmlException as error:
        raise CorpusError(f"{builder.path} declares XML entities, which are refused. Remove its DOCTYPE.") from error
    reviews = [root] if root.tag == "Review" else root.findall("Review")
    for number, review in enumerate(reviews, 1):
        rid = review.get("rid", str(number))
        sentences = review.findall("sentences/sentence")
        if review.find("Opinions") is None:
            _add_sentences(sentences, rid, builder)
            continue
        with builder.required(f"review {rid}"):
            text = "\n".join(sentence.findtext("text", "") for sentence in sentences)
            categories = _categories(review.findall("Opinions/Opinion"))
        with builder.optional(f"review {rid}"):
            builder.add(text, [], rid, categories)
    if not reviews:
        _add_sentences(list(root.iter("sentence")), None, builder)


def _add_sentences(sentences: list[Element], review: str | None, builder: Builder) -> None:
    for number, sentence in enumerate(sentences, 1):
        place = f"sentence {sentence.get('id', number)}"
        with builder.required(place):
            labels, of_text = [], sentence.findall("aspectCategories/aspectCategory")
            for tag in sentence.findall("Opinions/Opinion") + sentence.findall("aspectTerms/aspectTerm"):
                if (term := tag.get("target", tag.get("term"))) is None and tag.get("category"):
                    of_text.append(tag)
                    continue
                polarity = parse_polarity(tag.get("polarity"))
                labels.append((place, parse_label(term, tag.get("from"), tag.get("to"), polarity, tag.get("category"))))
            categories = _categories(of_text)
        with builder.optional(place):
            builder.add(sentence.findtext("text", ""), labels, review or sentence.get("id"), categories)


def _categories(tags: list[Element]) -> list[tuple[str, Polarity | None]]:
    if not all(tag.get("category") for tag in tags):
        raise ValueError("an opinion of the whole text has no category. Add a category attribute")
    return [(tag.attrib["category"].strip(), optional_polarity(tag.get("polarity"))) for tag in tags]
