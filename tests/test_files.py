import os
from pathlib import Path

import pytest
from click.testing import CliRunner

from arabsa import ArabsaError
from arabsa.cli import main
from arabsa.files import check_output, replacing

posix = pytest.mark.skipif(os.name != "posix", reason="needs links and modes")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("data").mkdir()
    Path("data/in.csv").write_text("text,aspect,polarity\nالغرفة نظيفة,الغرفة,1\n", encoding="utf-8")


@pytest.mark.parametrize(
    ("output", "source", "message"),
    [
        ("data/../data/in.csv", "data/in.csv", "is the input"),
        ("data/in.csv", "data", "is the input"),
        ("data", "data/in.csv", "is the input"),
        ("data", None, "is a folder"),
        ("gone/out.csv", None, "Cannot write gone/out.csv"),
        ("data/in.csv/out.csv", None, "Cannot write"),
    ],
)
def test_an_output_is_refused_before_the_work(output, source, message):
    with pytest.raises(ArabsaError, match=message):
        check_output(output, "absent.csv", source)


@posix
@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_an_input_is_known_under_another_name(link):
    link("data/in.csv", "out.csv")
    with pytest.raises(ArabsaError, match="is the input"):
        check_output("out.csv", "data/in.csv")


@pytest.mark.parametrize("output", ["data/new.csv", "-", os.devnull])
def test_a_check_that_passes_leaves_nothing(output):
    check_output(output, "data", "-")
    assert os.listdir("data") == ["in.csv"]


@pytest.mark.parametrize("command", ["analyze", "train"])
@pytest.mark.parametrize("output", ["pack.yaml", "words"])
def test_no_command_replaces_a_pack_or_what_it_includes(command, output):
    files = {"pack.yaml": "include: words", "words": "negative: نظيف"}
    for name, text in files.items():
        Path(name).write_text(text, encoding="utf-8")
    result = CliRunner().invoke(main, [command, "data/in.csv", "-g", "pack.yaml", "-o", output])
    assert "is the input" in result.stderr and Path(output).read_text(encoding="utf-8") == files[output]


@posix
@pytest.mark.parametrize("mode", [0o600, 0o666])
def test_a_replaced_file_keeps_its_mode(mode):
    (path := Path("data/in.csv")).chmod(mode)
    with replacing(path) as scratch:
        scratch.write_text("new")
    assert (path.read_text(), path.stat().st_mode & 0o777) == ("new", mode)
