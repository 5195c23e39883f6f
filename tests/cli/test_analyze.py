import json
import os
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

import arabsa
from arabsa.cli import analyze, job, main
from arabsa.tables.writing import Result

A, B = "الغرفة نظيفة", "الفطور سيئ"
REVIEWS = f"id,review\n1,{A}\n2,\n\n3,very nice\n4,{B}\n"
ANALYSED = {"outcome": "analysed"}
posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and pipes")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("in.csv").write_text(REVIEWS, encoding="cp1256")
    # A test run in the background starts with Ctrl-C ignored.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


def run(*arguments, **options):
    return CliRunner().invoke(main, arguments, catch_exceptions=False, **options)


def process(*arguments, **options):
    root = str(Path(arabsa.__file__).parents[1])
    env = os.environ | {"PYTHONPATH": root, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    # Under a limit on file size, Python would cache its bytecode cut short.
    env |= {"PYTHONUNBUFFERED": "1", "PYTHONDONTWRITEBYTECODE": "1"}
    options = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) | options
    return subprocess.Popen([sys.executable, "-m", "arabsa", *arguments], env=env, **options)


def records(text):
    return [json.loads(line) for line in text.splitlines()]


@pytest.mark.parametrize(
    ("arguments", "piped"),
    [([A], None), ([], f"{A}\n"), (["-", "--encoding", "cp1256"], A.encode("cp1256")), (["-c", "T"], f"t\n{A}\n")],
)
def test_a_text_or_standard_input(arguments, piped):
    assert records(run("analyze", *arguments, input=piped).stdout) == [arabsa.analyze(A).to_dict() | ANALYSED]


def test_every_row_of_a_file_is_accounted_for():
    result = run("analyze", "in.csv", "-o", "out.jsonl", "--domain", "hotels")
    texts = enumerate([A, "", "very nice", B], 1)
    expected = [{"id": str(id)} | arabsa.analyze(text, domain="hotels").to_dict() for id, text in texts]
    found = records(Path("out.jsonl").read_text(encoding="utf-8"))
    assert [row.pop("outcome") for row in found] == ["analysed", "empty", "no Arabic", "analysed"]
    assert found == expected
    assert "4 reviews: 2 with opinions, 1 with no Arabic, 1 empty" in result.stderr and "1 blank row" in result.stderr


def test_a_refused_row_is_reported_by_number_and_kept(monkeypatch):
    monkeypatch.setattr(job, "MAX_TEXT_LENGTH", 20)
    result = run("analyze", input=f"{A}\n{A * 2}\n{B}\n")
    found = [(row["text"], bool(row["opinions"]), "error" in row) for row in records(result.stdout)]
    assert found == [(A, True, False), (A * 2, False, True), (B, True, False)]
    assert result.exit_code == 0 and "row 2: 24 characters" in result.stderr and "1 refused" in result.stderr


def test_the_list_for_a_terminal_holds_no_escape_code_of_the_user(capsys):
    analyze.show([Result({}, arabsa.analyze(f"{A} \x1b]0;title\x07\x9b"), None)])
    shown = capsys.readouterr().out
    assert "+ positive" in shown and shown.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["analyze", "تقييمات الفندق.csv"], "No such file"),
        (["analyze", "gone\x1b[2J.csv"], "gone [2J.csv"),
        (["analyze", "in.csv", "-c", "opinion"], "id, review"),
        (["analyze", "in.csv", "-o", "./in.csv"], "is the input"),
        (["analyze", "in.csv", "-o", "out.xls"], ".xlsx"),
        (["analyze", "in.csv", "-o", "gone/out.csv"], "Cannot write gone/out.csv"),
        (["analyze", "in.csv", "--domain", "hotel"], "hotels"),
    ],
)
def test_a_mistake_is_one_line_and_changes_nothing(arguments, message):
    result = run(*arguments)
    assert result.exit_code == 1 and message in result.stderr and result.stderr.count("\n") == 1
    assert os.listdir() == ["in.csv"] and Path("in.csv").read_text(encoding="cp1256") == REVIEWS


@posix
def test_a_closed_pipe_ends_quietly_in_any_locale():
    Path("many.txt").write_text("رأي\n" + f"{A}\n" * 2000, encoding="utf-8")
    with process("analyze", "many.txt", "--column", "رأي".encode()) as running:
        assert json.loads(running.stdout.readline())["text"] == A
        running.stdout.close()
        assert (running.stderr.read(), running.wait()) == (b"", 141)


@posix
@pytest.mark.parametrize(("name", "output"), [("SIGINT", "out.jsonl"), ("SIGTERM", "out.xlsx")])
def test_a_signal_leaves_the_old_output_and_no_other_file_or_process(name, output, monkeypatch):
    monkeypatch.setenv("TMPDIR", os.getcwd())
    Path(output).write_bytes(b"old")
    number = signal.Signals[name]
    with process("analyze", "-o", output, "--jobs", "2") as running:
        # More than a pipe holds, so the command and its worker are at work when this returns.
        running.stdin.write(f"{A}\n".encode() * 7000)
        running.send_signal(number)
        assert (running.communicate()[1], running.returncode) == (b"Interrupted.\n", 128 + number)
    assert sorted(os.listdir()) == ["in.csv", output] and Path(output).read_bytes() == b"old"


def test_windows_does_not_expand_a_review(monkeypatch):
    text = f"{A} $HOME *"
    monkeypatch.setattr(sys, "argv", ["arabsa", "analyze", text])
    monkeypatch.setattr("click.core.os", SimpleNamespace(name="nt", environ=os.environ, path=os.path))
    monkeypatch.setattr(analyze.command, "callback", lambda source, **options: source)
    assert main(prog_name="arabsa", standalone_mode=False) == text


def test_a_damaged_row_is_kept_and_the_others_are_analysed():
    Path("in.csv").write_bytes(f"review\n{A}\n{B}#\n{B}\n".encode().replace(b"#", b"\xff"))
    result = run("analyze", "in.csv")
    found = [(row["text"], row["outcome"]) for row in records(result.stdout)]
    assert found == [(A, "analysed"), (f"{B}\ufffd", "refused"), (B, "analysed")]
    assert "row 3: not valid utf-8" in result.stderr


def test_a_second_ctrl_c_does_not_stop_the_tidying_up(monkeypatch):
    def interrupted_twice(*arguments, **options):
        try:
            signal.raise_signal(signal.SIGINT)
        finally:
            signal.raise_signal(signal.SIGINT)
            Path("tidied").touch()

    monkeypatch.setattr(arabsa, "load", interrupted_twice)
    assert run("analyze", A).exit_code == 130 and Path("tidied").exists()
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler


@posix
def test_a_full_disk_is_one_line():
    import resource

    def no_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))

    with open("out", "wb") as out, process("analyze", A, stdout=out, preexec_fn=no_room) as running:
        assert (running.communicate()[1], running.returncode) == (b"Error: File too large.\n", 1)
