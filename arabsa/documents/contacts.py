"""Keeps contact details out of a classifier, whose terms anyone with its file can read."""

from dataclasses import replace

import regex

from arabsa.documents.reviews import Review

# Stands for a private word. No text gives it, since the tokeniser passes over control characters.
HIDDEN = "\0"
_PRIVATE = regex.compile(
    r"""(?<![\w.%+-]) [\w.%+-]*+ \s? [@＠] \s? [\w.-]++    # an e-mail address or a handle
    | (?<![a-z0-9.-]) (?:[a-z0-9-]++ \.)++ [a-z]{2} [!-~]*+    # a link, with or without its scheme
    | \d (?:[\s\p{Cf}\p{Pd}()./_]{0,3}+ \d){4,}+    # five or more digits: a telephone, card or order number""",
    regex.VERBOSE | regex.IGNORECASE,
)


def redacted(review: Review) -> Review:
    """The review with HIDDEN for each private word, and without the opinions whose aspect holds one."""
    private = {place for match in _PRIVATE.finditer(review.analysis.text) for place in range(*match.span())}
    if not private:
        return review
    words = tuple(
        word if private.isdisjoint(range(*span)) else word._replace(form=HIDDEN, root=HIDDEN)
        for word, span in zip(review.words, review.spans, strict=True)
    )
    opinions = tuple(x for x in review.analysis.opinions if private.isdisjoint(range(x.start or 0, x.end or 0)))
    return replace(review, words=words, analysis=review.analysis._replace(opinions=opinions))
