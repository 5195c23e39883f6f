"""The polarity of a whole review, learnt from the words around its aspects."""

from arabsa.documents.classifier import ReviewClassifier, Verdict
from arabsa.documents.labelled import LabelledReviews, read_labelled_reviews

__all__ = ["LabelledReviews", "ReviewClassifier", "Verdict", "read_labelled_reviews"]
