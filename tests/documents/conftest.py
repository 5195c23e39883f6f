import pytest

from arabsa.documents import ReviewClassifier

ASPECTS = ("الفيلم", "المسلسل", "التمثيل", "الإخراج", "الحوار")
QUALITIES = {"positive": ("رائع", "ممتاز", "جميل"), "negative": ("سيئ", "ممل", "ضعيف")}


@pytest.fixture(scope="session")
def labelled():
    """Thirty plain, model-written reviews and their labels."""
    pairs = [(f"{aspect} {word}", label) for label, words in QUALITIES.items() for word in words for aspect in ASPECTS]
    return [text for text, _ in pairs], [label for _, label in pairs]


@pytest.fixture(scope="session")
def classifier(labelled):
    return ReviewClassifier("movies").fit(*labelled)
