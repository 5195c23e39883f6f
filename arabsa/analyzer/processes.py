"""Shares batches between this process and workers, and keeps their order."""

import signal
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from itertools import islice

from arabsa.analyzer.batching import Job
from arabsa.errors import ArabsaError
from arabsa.results import Analysis

Work = Callable[[Job], list[Analysis]]
# Less input than this is done before a worker could start.
_BATCHES_ALONE = 4
_WAITING_FOR_A_WORKER = 3
_HELD_FOR_A_PROCESS = 12
_work: list[Work] = []


def _start(work: Work) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _work.append(work)


def _run(job: Job) -> list[Analysis]:
    return _work[0](job)


def in_parallel(work: Work, jobs: Iterator[Job], processes: int) -> Iterator[list[Analysis]]:
    """`map(work, jobs)` on that many processes, this one among them."""
    yield from map(work, islice(jobs, _BATCHES_ALONE))
    pending: deque[Future[list[Analysis]]] = deque()
    pool = ProcessPoolExecutor(processes - 1, initializer=_start, initargs=(work,))
    try:
        for future in _shared(work, jobs, pool, pending, processes):
            pending.append(future)
            while pending and (pending[0].done() or len(pending) > _HELD_FOR_A_PROCESS * processes):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BrokenProcessPool as error:
        raise ArabsaError(
            'A worker process ended early. In a script, put the call under `if __name__ == "__main__":`.'
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)


def _shared(
    work: Work, jobs: Iterator[Job], pool: ProcessPoolExecutor, pending: deque[Future[list[Analysis]]], processes: int
) -> Iterator[Future[list[Analysis]]]:
    """Each job goes to the workers, or is done here if they have enough. An error waits for its turn."""
    try:
        for job in jobs:
            if sum(not future.done() for future in pending) < _WAITING_FOR_A_WORKER * (processes - 1):
                yield pool.submit(_run, job)
            else:
                done: Future[list[Analysis]] = Future()
                done.set_result(work(job))
                yield done
    except Exception as error:
        failed: Future[list[Analysis]] = Future()
        failed.set_exception(error)
        yield failed
