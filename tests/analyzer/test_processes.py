import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import arabsa
from arabsa.analyzer.batching import process_count
from benchmarks.cases import FOLDER, read_cases

pytestmark = pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
TEXTS = [case.text for case in read_cases(FOLDER / "written.tsv")]


@pytest.fixture(scope="module")
def serial(hotels):
    return list(hotels.pipe(TEXTS))


def test_eight_threads_on_a_cold_analyser(hotels, serial):
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(pickle.loads(pickle.dumps(hotels)), TEXTS)) == serial


@pytest.fixture(params=sorted({"fork", "spawn"} & set(multiprocessing.get_all_start_methods())))
def start_method(request, monkeypatch):
    monkeypatch.setattr("arabsa.analyzer.processes.multiprocessing", multiprocessing.get_context(request.param))
    monkeypatch.setattr("arabsa.analyzer.batching._BATCH_TEXTS", 20)


def test_processes_keep_the_order_and_what_came_before_an_error(hotels, serial, start_method):
    results = []
    with pytest.raises(TypeError):
        for analysis in hotels.pipe([*TEXTS, 5], n_jobs=2):
            results.append(analysis)
    assert results == serial


def test_an_error_in_a_worker_is_raised_in_its_turn(hotels, start_method):
    results = []
    with pytest.raises(arabsa.ArabsaError, match="المسبح"):
        results.extend(hotels.pipe(["الغرفة"] * 100, n_jobs=2, aspects=[["الغرفة"]] * 80 + [["المسبح"]] * 20))
    assert len(results) == 80


def test_a_killed_worker_is_named_and_nothing_hangs(hotels, start_method):
    before = set(multiprocessing.active_children())

    def texts():
        yield from TEXTS[:130]
        for worker in set(multiprocessing.active_children()) - before:
            worker.kill()
        yield from TEXTS

    with pytest.raises(arabsa.ArabsaError, match="was killed"):
        list(hotels.pipe(texts(), n_jobs=2))
    assert set(multiprocessing.active_children()) <= before


def run_script(tmp_path, method, body):
    start = f"import multiprocessing, os, arabsa\nmultiprocessing.set_start_method({method!r}, force=True)\n"
    start += "analyzer = arabsa.load()\narabsa.analyzer.batching._BATCH_TEXTS = 1\n"
    (tmp_path / "script.py").write_text(start + body)
    env = os.environ | {"PYTHONPATH": str(Path(arabsa.__file__).parents[1])}
    # This returns only when every process that holds the output has ended.
    return subprocess.run([sys.executable, tmp_path / "script.py"], env=env, capture_output=True, text=True, timeout=60)


@pytest.mark.skipif(os.name != "posix", reason="needs fork")
def test_workers_end_with_a_parent_that_is_killed(tmp_path):
    body = "for n, _ in enumerate(analyzer.pipe(['a'] * 99, n_jobs=3)):\n    n == 9 and os.kill(os.getpid(), 9)"
    ended = run_script(tmp_path, "fork", body)
    assert (ended.returncode, ended.stderr) == (-signal.SIGKILL, "")


def test_a_script_with_no_guard_is_told_so(tmp_path):
    ended = run_script(tmp_path, "spawn", "list(analyzer.pipe(['a'] * 9, n_jobs=2))")
    assert "__main__" in ended.stderr.splitlines()[-1]


def test_jobs_are_counted_as_in_scikit_learn():
    assert (process_count(None), process_count(100), process_count(-2)) == (1, 100, max(process_count(-1) - 1, 1))


def test_a_pickle_holds_no_path(tmp_path):
    (tmp_path / "mine.yaml").write_text("negative: نظيف", encoding="utf-8")
    pickled = pickle.dumps(arabsa.load(grammar=tmp_path / "mine.yaml"))
    assert tmp_path.name.encode() not in pickled and os.fsencode(Path(arabsa.__file__).parent) not in pickled


def test_progress_and_the_count_of_jobs(hotels, serial, capsys):
    assert list(hotels.pipe(TEXTS[:3], n_jobs=-1, progress=True)) == serial[:3]
    assert "3/3" in capsys.readouterr().err
    with pytest.raises(arabsa.ArabsaError, match="n_jobs"):
        hotels.pipe(TEXTS, n_jobs=0)
