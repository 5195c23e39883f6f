import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial

import pytest

import arabsa
from benchmarks.cases import FOLDER, read_cases

TEXTS = [case.text for case in read_cases(FOLDER / "written.tsv")]


@pytest.fixture(scope="module")
def serial(hotels):
    return list(hotels.pipe(TEXTS))


def test_eight_threads_on_a_cold_analyser(hotels, serial):
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(pickle.loads(pickle.dumps(hotels)), TEXTS)) == serial


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("method", sorted({"fork", "spawn"} & set(multiprocessing.get_all_start_methods())))
def test_processes_keep_the_order_and_what_came_before_an_error(hotels, serial, method, monkeypatch):
    pool = partial(ProcessPoolExecutor, mp_context=multiprocessing.get_context(method))
    monkeypatch.setattr("arabsa.analyzer.processes.ProcessPoolExecutor", pool)
    monkeypatch.setattr("arabsa.analyzer.batching._BATCH_TEXTS", 20)
    results = []
    with pytest.raises(TypeError):
        for analysis in hotels.pipe([*TEXTS, 5], n_jobs=2):
            results.append(analysis)
    assert results == serial


def test_progress_and_the_count_of_jobs(hotels, serial, capsys):
    assert list(hotels.pipe(TEXTS[:3], n_jobs=-1, progress=True)) == serial[:3]
    assert "3/3" in capsys.readouterr().err
    with pytest.raises(arabsa.ArabsaError, match="n_jobs"):
        hotels.pipe(TEXTS, n_jobs=0)
