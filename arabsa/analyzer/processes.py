"""Shares batches between this process and workers, and keeps their order.

Each worker has a pipe to itself, so that either side sees at once when the other is killed. The pools of
concurrent.futures and joblib share one queue: a worker that dies while writing to it hangs the job, and workers
outlive a parent that is killed.
"""

import multiprocessing
import pickle
import signal
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from itertools import chain, islice
from typing import Any

from arabsa.analyzer.batching import Job
from arabsa.errors import ArabsaError
from arabsa.results import Analysis

Work = Callable[[Job], list[Analysis]]
Answer = Future[list[Analysis]]
# Less input than this is done before a worker could start.
_BATCHES_ALONE = 4
_WAITING_FOR_A_WORKER = 3
_HELD_FOR_A_PROCESS = 12


def in_parallel(work: Work, jobs: Iterator[Job], processes: int) -> Iterator[list[Analysis]]:
    """`map(work, jobs)` on that many processes, this one among them."""
    yield from map(work, islice(jobs, _BATCHES_ALONE))
    if (following := next(jobs, None)) is None:
        return
    with ExitStack() as stack:
        # All are started before any has threads, which a fork must not copy.
        workers = [stack.enter_context(closing(_Worker())) for _ in range(processes - 1)]
        pickled = pickle.dumps(work)
        for worker in workers:
            worker.send(pickled)
        pending: deque[Answer] = deque()
        for answer in _shared(work, chain([following], jobs), workers):
            pending.append(answer)
            while pending and (pending[0].done() or len(pending) > _HELD_FOR_A_PROCESS * processes):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()


class _Worker:
    """A process, with a thread here that sends it jobs and one that takes its answers, so that no side waits."""

    def __init__(self) -> None:
        self._pipe, far_end = multiprocessing.Pipe()
        self._process = multiprocessing.Process(target=_serve, args=(far_end, self._pipe), daemon=True)
        with far_end:
            self._process.start()
        self._sender, self._receiver = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        self._answers: list[Answer] = []

    @property
    def waiting(self) -> int:
        return sum(not answer.done() for answer in self._answers)

    def send(self, pickled: bytes) -> None:
        """If the process is gone this fails unseen, and the next answer says so."""
        self._sender.submit(self._pipe.send_bytes, pickled)

    def submit(self, job: Job) -> Answer:
        self.send(pickle.dumps(job))
        self._answers = [answer for answer in self._answers if not answer.done()]
        self._answers.append(self._receiver.submit(self._receive))
        return self._answers[-1]

    def close(self) -> None:
        self._process.kill()
        self._sender.shutdown(cancel_futures=True)
        self._receiver.shutdown(cancel_futures=True)
        self._process.join()
        self._pipe.close()

    def _receive(self) -> list[Analysis]:
        try:
            answer = self._pipe.recv()
        except (EOFError, OSError) as error:
            self._process.join()
            raise ArabsaError(_cause_of_end(self._process.exitcode)) from error
        if isinstance(answer, Exception):
            raise answer
        return answer


def _cause_of_end(status: int | None) -> str:
    if status == 1:  # An exception outside the work, which the worker has printed.
        return 'A worker process could not start. In a script, put the call under `if __name__ == "__main__":`.'
    return f"A worker process was killed (status {status}), as happens when memory runs out. Use fewer jobs."


def _serve(pipe: Any, parents_end: Any) -> None:
    """A worker's life. It ends when the parent's end of the pipe closes, so it keeps no copy of that."""
    parents_end.close()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    with suppress(EOFError, OSError):
        work = pipe.recv()
        while True:
            job = pipe.recv()
            try:
                answer = work(job)
            except Exception as error:
                answer = error
            pipe.send(answer)


def _shared(work: Work, jobs: Iterator[Job], workers: list[_Worker]) -> Iterator[Answer]:
    """Each job goes to the freest worker, or is done here if all have enough. An error waits for its turn."""
    try:
        for job in jobs:
            worker = min(workers, key=lambda worker: worker.waiting)
            if worker.waiting < _WAITING_FOR_A_WORKER:
                yield worker.submit(job)
            else:
                done: Answer = Future()
                done.set_result(work(job))
                yield done
    except Exception as error:
        failed: Answer = Future()
        failed.set_exception(error)
        yield failed
