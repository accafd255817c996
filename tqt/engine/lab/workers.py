"""Games played in processes of their own, which give way to every other program.

The standard pools will not do: one hangs when a worker dies, and the other cannot stop a game.
"""

import ctypes
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import wait
from typing import Any

from tqt.engine.garbage import collect_seldom
from tqt.engine.lab import games
from tqt.engine.lab.games import Experiment, Outcome

NICENESS = 10
WINDOWS_IDLE_PRIORITY = 0x40
TICK = 0.25

Job = tuple[int, int]
"""An experiment's place in the list, and a game's seed."""
Progress = Generator[list[tuple[int, Outcome]], None, None]
"""The games just finished, each with its experiment's place. Closing it stops the rest."""


class WorkerDied(Exception):
    pass


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    # Windows can wait on only so many pipes.
    return min(os.cpu_count() or 1, 60)


def in_this_process(experiments: Sequence[Experiment], jobs: Sequence[Job]) -> Progress:
    for place, seed in jobs:
        yield [(place, games.play(experiments[place], seed))]


def in_workers(experiments: Sequence[Experiment], jobs: Sequence[Job], workers: int) -> Progress:
    """Yields at least every `TICK`, so that a long game does not hold up a cancel."""
    # A fork would copy the server's threads, locks and sockets.
    context = multiprocessing.get_context("spawn")
    waiting, processes, pipes = list(reversed(jobs)), [], []
    try:
        with _interrupts_held():
            for _worker in range(min(workers, len(jobs))):
                ours, theirs = context.Pipe()
                process = context.Process(target=_work, args=[theirs], daemon=True)
                process.start()
                theirs.close()
                processes.append(process)
                pipes.append(ours)
        busy: list[Any] = list(pipes)
        while busy:
            finished = []
            ready: list[Any] = wait(busy, TICK)
            for pipe in ready:
                if result := pipe.recv():
                    finished.append(result)
                else:
                    pipe.send(experiments)
                if waiting:
                    pipe.send(waiting.pop())
                else:
                    busy.remove(pipe)
            yield finished
    except (EOFError, OSError) as error:
        raise WorkerDied from error
    finally:
        for process in processes:
            process.kill()
        for process, pipe in zip(processes, pipes, strict=True):
            process.join()
            pipe.close()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker inherits the mask, so Ctrl+C cannot catch it while it starts."""
    if sys.platform == "win32":
        yield
        return
    # Starting this later would undo the mask.
    resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        with _interrupt_put_off():
            yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def _interrupt_put_off() -> Iterator[None]:
    """The mask is one thread's. Through another, Ctrl+C would still stop a worker half started."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    pressed = threading.Event()
    handler = signal.signal(signal.SIGINT, lambda *_signal: pressed.set())
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
        if pressed.is_set():
            signal.raise_signal(signal.SIGINT)


def _work(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _lower_priority()
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        pipe.send(None)
        experiments = pipe.recv()
        collect_seldom()
        while True:
            place, seed = pipe.recv()
            pipe.send((place, games.play(experiments[place], seed)))


def _lower_priority() -> None:
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, WINDOWS_IDLE_PRIORITY)
    else:
        os.nice(NICENESS)


def _exit_with_parent() -> None:
    """A server that is killed cannot stop its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
