"""An event loop whose clock jumps to the next timer, and in which processes can be frozen and killed."""

import asyncio
import selectors
from contextlib import suppress
from contextvars import Context, ContextVar, copy_context

_PROCESS = ContextVar("process")


class Process:
    """All the tasks and callbacks that descend from those started in its context."""

    def __init__(self):
        self.is_dead = False
        self.held = None
        """While it is frozen, what would have run."""
        self.context = Context()
        self.context.run(_PROCESS.set, self)

    def start(self, work):
        return asyncio.get_running_loop().create_task(work, context=self.context.copy())

    def freeze(self):
        self.held = self.held or []

    def thaw(self):
        held, self.held = self.held or [], None
        for step in held:
            asyncio.get_running_loop().call_soon(step, context=Context())


class _Step:
    def __init__(self, callback, arguments, context):
        self._callback, self._arguments, self._context = callback, arguments, context or copy_context()
        self.handle = None

    def __call__(self):
        process = self._context.get(_PROCESS)
        if self.handle.cancelled() or (process and process.is_dead):
            return
        if process and process.held is not None:
            process.held.append(self)
        else:
            self._context.run(self._callback, *self._arguments)


class _Task(asyncio.Task):
    """Hashed by its number, so that a set of tasks has the same order in every run."""

    def __init__(self, work, number, **options):
        self._number = number
        super().__init__(work, **options)

    def __hash__(self):
        return self._number


class _Clock(selectors.DefaultSelector):
    now = 0.0

    def select(self, timeout=None):
        assert timeout is not None, "Nothing is left to happen"
        self.now += timeout
        return []


class World(asyncio.SelectorEventLoop):
    def __init__(self, rng):
        self.rng, self._clock = rng, _Clock()
        self.tasks = []
        """Kept to the end, since collecting a dead process's task would run its ``finally`` clauses."""
        self.processes = []
        super().__init__(self._clock)
        self.set_task_factory(self._new_task)

    def time(self):
        return self._clock.now

    def new_process(self):
        self.processes.append(Process())
        return self.processes[-1]

    def call_soon(self, callback, *arguments, context=None):
        step = _Step(callback, arguments, context)
        step.handle = super().call_soon(step, context=Context())
        return step.handle

    def call_at(self, when, callback, *arguments, context=None):
        step = _Step(callback, arguments, context)
        step.handle = super().call_at(when, step, context=Context())
        return step.handle

    def elsewhere(self, delay, callback, *arguments):
        """What is on its way happens even if its sender is frozen or dead by then."""
        self.call_later(delay, callback, *arguments, context=Context())

    def latency(self):
        return self.rng.expovariate(1 / 0.003)

    def run_in_executor(self, _executor, function, *arguments, delay=0.0):
        """The work is done after one latency, and heard of after another."""
        result = self.create_future()

        def finish(settle, outcome):
            if not result.done():
                settle(outcome)

        def work():
            try:
                self.elsewhere(self.latency(), finish, result.set_result, function(*arguments))
            except Exception as error:
                self.elsewhere(self.latency(), finish, result.set_exception, error)

        self.elsewhere(delay + self.latency(), work)
        return result

    def wind_up(self):
        """Ends every task, those of dead processes too. What they then do or raise no longer matters."""
        self.set_exception_handler(lambda *_: None)
        for process in self.processes:
            process.is_dead = True
        for task in self.tasks:
            with suppress(Exception, asyncio.CancelledError):
                task.get_coro().close()
        self.close()

    def _new_task(self, _loop, work, **options):
        self.tasks.append(_Task(work, len(self.tasks), loop=self, **options))
        return self.tasks[-1]
