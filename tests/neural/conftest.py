"""A tiny random encoder, made-up corpora, and one really trained model of each kind."""

import random
from itertools import product

import pytest

from arabsa.corpora import Corpus, Example, Label
from arabsa.results import Trigger

ASPECTS = {"الغرفة": "الغرفة", "الخدمة": "الخدمة", "وجبة الفطور": "الفطور"}
OPINIONS = {"ممتازة": "positive", "سيئة": "negative"}
FILLERS = ["", "اليوم", "هنا جدا", "في الصيف", "كانت", "كانت هنا اليوم"]
WORDS = [
    *" ".join([*ASPECTS, *OPINIONS, *FILLERS]).split(),
    "و",
    "ل",
    "ما",
    "رأيك",
    "ليت",
    "تتحسن",
    "انتظرنا",
    "ساعة",
    *'؟."a',
]


@pytest.fixture(scope="session")
def encoder(tmp_path_factory):
    import torch
    from tokenizers import Tokenizer, models, pre_tokenizers, processors
    from transformers import BertConfig, BertModel, PreTrainedTokenizerFast

    letters = [chr(code) for code in range(0x621, 0x64B)]
    pieces = dict.fromkeys(["[PAD]", "[UNK]", "[CLS]", "[SEP]", *WORDS, *letters, *("##" + x for x in letters)])
    backend = Tokenizer(models.WordPiece({piece: index for index, piece in enumerate(pieces)}, unk_token="[UNK]"))
    backend.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    backend.post_processor = processors.BertProcessing(("[SEP]", 3), ("[CLS]", 2))
    folder = tmp_path_factory.mktemp("encoder")
    PreTrainedTokenizerFast(tokenizer_object=backend, pad_token="[PAD]", unk_token="[UNK]").save_pretrained(folder)
    torch.set_num_threads(1)
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 64}
    sizes |= {"hidden_dropout_prob": 0.0, "attention_probs_dropout_prob": 0.0}
    config = BertConfig(vocab_size=len(pieces), max_position_embeddings=32, initializer_range=0.1, **sizes)
    BertModel(config).save_pretrained(folder)
    return folder


@pytest.fixture(scope="session")
def corpus():
    chance = random.Random(0)
    examples = []
    for aspect, opinion, _ in product(ASPECTS, OPINIONS, range(30)):
        before = " ".join(chance.choices(FILLERS, k=chance.choice([0, 0, 1, 2, 12]))) + chance.choice([" ", " و"])
        text = f"{before}{aspect} {opinion} {chance.choice(FILLERS)}."
        label = Label(aspect, len(before), len(before + aspect), OPINIONS[opinion], ASPECTS[aspect])
        examples.append(Example(text, (label,), str(len(examples))))
    return Corpus("made-up hotels", tuple(examples))


@pytest.fixture(scope="session")
def opinions():
    """Labels with opinion words, categories of their own, a problem, a request and an opinion with no aspect."""
    clauses = [
        (f"{aspect} {word}", aspect, word, polarity, {"category": ASPECTS[aspect]})
        for aspect in ASPECTS
        for word, polarity in OPINIONS.items()
    ]
    clauses.append(("انتظرنا ساعة", None, "انتظرنا ساعة", "negative", {"category": "الوقت", "problem": "late"}))
    clauses.append(("الخدمة ليت تتحسن", "الخدمة", "ليت تتحسن", "negative", {"category": "الخدمة", "request": True}))
    chance, examples = random.Random(0), []
    for number in range(300):
        text, labels = chance.choice(["", "اليوم ", "في الصيف "]), []
        for clause, aspect, words, polarity, more in chance.sample(clauses, chance.choice([1, 2])):
            start, place = len(text) + clause.index(words), (len(text), len(text + aspect)) if aspect else (None, None)
            labels.append(Label(aspect, *place, polarity, trigger=Trigger(words, start, start + len(words)), **more))
            text += f"{clause} . "
        examples.append(Example(text, tuple(labels), str(number)))
    return Corpus("made-up opinions", tuple(examples))


@pytest.fixture(scope="session")
def trained(tmp_path_factory, encoder, corpus, opinions):
    """Trains a model the first time that it is asked for, and gives its folder."""
    from arabsa import neural

    models = tmp_path_factory.mktemp("نماذج")
    trainers = {
        "tagger": (neural.train_tagger, {"domain": "hotels", "epochs": 12}),
        "opinions": (neural.train_tagger, {"epochs": 15}),
        "terms": (neural.train_term_classifier, {"domain": "hotels", "epochs": 12}),
        "qa": (neural.train_category_classifier, {"method": "qa", "epochs": 20}),
        "nli": (neural.train_category_classifier, {"method": "nli", "epochs": 20}),
    }

    def folder(kind):
        if not (models / kind).exists():
            train, settings = trainers[kind]
            train(
                opinions if kind == "opinions" else corpus,
                models / kind,
                encoder=encoder,
                learning_rate=3e-3,
                **settings,
            )
        return models / kind

    return folder


@pytest.fixture(scope="session")
def parallel():
    """Dialect beside MSA. طيب is "delicious" after food and "kind" after a person."""
    openings = [("", ""), ("هلق", "الآن"), ("", "إن"), ("امبارح", "أمس"), ("برضو", "أيضا")]
    phrases = [("الاوضة وحشة", "الغرفة سيئة"), ("الاوضة كويسة", "الغرفة جيدة"), ("الفندق وحش", "الفندق سيئ")]
    phrases += [("الاكل طيب", "الطعام لذيذ"), ("الزلمة طيب", "الرجل لطيف"), ("مبحبش الفندق", "لا أحب الفندق")]
    endings = [("", ""), ("اوي", "جدا"), ("هون", "هنا"), ("يا سمير", "يا سمير"), ("كمان", "كذلك"), ("دايما", "دائما")]
    return [tuple(" ".join(side).strip() for side in zip(*x, strict=True)) for x in product(openings, phrases, endings)]


@pytest.fixture(scope="session")
def normalizer_folder(tmp_path_factory, parallel):
    from arabsa.neural import train_normalizer

    folder = tmp_path_factory.mktemp("normalizer")
    train_normalizer(parallel, folder, epochs=25)
    return folder
