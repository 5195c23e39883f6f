import json
import os
import shutil
import subprocess
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest
from click.testing import CliRunner

pytest.importorskip("transformers", reason="needs the neural extra")

from arabsa.cli import main


def run(*arguments):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.fixture
def labelled(corpus, tmp_path):
    records = ({"text": x.text, "opinions": [label._asdict() for label in x.labels]} for x in corpus.examples)
    (tmp_path / "labelled.jsonl").write_text("\n".join(map(json.dumps, records)), encoding="utf-8")
    return tmp_path / "labelled.jsonl"


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        (["train-terms", "--domain", "books"], ("analyzer", "domain", "books")),
        (["train-categories", "--method", "nli"], ("categories_head", "question", "{}")),
        (["train-terms", "--no-int8"], ("encoder", "int8", False)),
    ],
)
def test_trains_a_pair_classifier(labelled, encoder, tmp_path, command, expected):
    printed = run("neural", *command, labelled, "-o", tmp_path / "model", "--encoder", encoder, "--epochs", 1)
    assert "dev polarity accuracy" in printed
    component, setting, value = expected
    manifest = json.loads((tmp_path / "model" / "manifest.json").read_bytes())
    assert manifest["components"][component]["settings"][setting] == value


@pytest.mark.parametrize("option", ["--encoder", "--domain"])
def test_no_model_replaces_the_one_that_it_starts_from(labelled, encoder, trained, tmp_path, option):
    model = shutil.copytree(trained("terms"), tmp_path / "model")
    command = ["neural", "train-terms", labelled, "-o", model, "--encoder", encoder, option, model]
    result = CliRunner().invoke(main, list(map(str, command)))
    assert (result.exit_code, "would replace it" in result.stderr) == (1, True)


def test_train_takes_an_encoder_and_its_options(labelled, encoder, tmp_path):
    printed = run("train", labelled, "-o", tmp_path / "model", "--encoder", encoder, "--epochs", 1, "--no-int8")
    assert "held-out polarity accuracy" in printed
    about = json.loads((tmp_path / "model" / "manifest.json").read_bytes())["about"]
    assert (about["epochs"], list(about["dev_scores_by_precision"])) == (1, ["fp32"])


def test_prints_categories(trained, tmp_path):
    text = "الغرفة ممتازة.\x9b"
    (tmp_path / "reviews.txt").write_text(text, encoding="utf-8")
    printed = run("neural", "categories", trained("qa"), tmp_path / "reviews.txt")
    assert json.loads(printed) == {"text": text, "categories": {"الغرفة": "positive"}}
    assert "\x9b" not in printed


def test_trains_and_runs_the_normalizer(parallel, tmp_path):
    (tmp_path / "pairs.tsv").write_text("\n".join(map("\t".join, parallel)), encoding="utf-8")
    (tmp_path / "reviews.txt").write_text("الاوضة وحشة اوي", encoding="utf-8")
    run("neural", "train-normalizer", tmp_path / "pairs.tsv", "-o", tmp_path / "model", "--equal-lengths")
    printed = run("neural", "normalize", tmp_path / "model", tmp_path / "reviews.txt")
    assert json.loads(printed)["msa"] == "الغرفة سيئة جدا"


def test_a_hub_that_refuses_gives_a_short_error(labelled, tmp_path):
    class Refusing(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_error(403)

        do_HEAD = do_GET

    with HTTPServer(("127.0.0.1", 0), Refusing) as hub:
        Thread(target=hub.serve_forever, daemon=True).start()
        settings = {"HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}", "HF_HOME": str(tmp_path), "no_proxy": "*"}
        command = [sys.executable, "-m", "arabsa", "neural", "train-terms", labelled, "-o", tmp_path / "model"]
        environment = {name: value for name, value in os.environ.items() if not name.startswith("HF_")} | settings
        result = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8", check=False)
        hub.shutdown()
    assert result.returncode == 1
    [message] = result.stderr.splitlines()
    assert "aubmindlab/bert-base-arabertv02" in message
    assert "give its folder" in message
