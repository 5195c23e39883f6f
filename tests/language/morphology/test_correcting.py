import pytest

import arabsa


def lemmas(analyzer, text):
    return " ".join(token.lemma for token in next(analyzer.tokens([text])))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("حسابي وبرقمي", "حساب ي و ب رقم ي"),
        ("مركز طبي", "مركز طبي"),
        ("بنصحكم ومابعرفش", "نصح ك و ما عرف ش"),
        ("يجب ما يردون كنا", "وجب ما رد كان"),
        ("ألغى لغيته يلغون", "ألغى ألغى ه ألغى"),
        ("احتياجات الأسرة", "احتياج أسرة"),
        ("وجوده نادر", "وجود ه نادر"),
        ("رغم وجوده، أثبت وجوده", "رغم وجود ه ، أثبت وجود ه"),
        ("سعر وجوده", "سعر و جودة"),
        ("وجوده الخشب", "و جودة خشب"),
    ],
)
def test_words_that_look_like_others(loaded, text, expected):
    assert lemmas(loaded("restaurants"), text) == expected


def test_a_users_dictionary(pack):
    text = """
    dictionary:
      - {word: بسكليت, lemma: دراجة}
      - split: ب+لاتيه، فندق+ي
      - {pos: V+past, forms: [علق هنقت هنكت]}
    """
    analyzer = arabsa.load(grammar=pack(text))
    assert lemmas(analyzer, "البسكليتات بلاتيه لفندقي وهنكت") == "دراجة ب لاتيه ل فندق ي و علق"
