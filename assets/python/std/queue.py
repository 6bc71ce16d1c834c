"""Queues. A program has one thread, so a wait for an item or for room can only time out."""

import heapq
import time
from collections import deque
from typing import Any


class Empty(Exception):
    pass


class Full(Exception):
    pass


def _wait(block: bool, timeout: float | None) -> None:
    while block and timeout is None:
        time.sleep(1)
    if block and timeout:
        time.sleep(timeout)


class Queue:
    def __init__(self, maxsize: int = 0) -> None:
        self.maxsize = maxsize
        self.queue: Any = deque() if type(self)._get is Queue._get else []

    def __class_getitem__(cls, argument: object) -> type:
        return cls

    def _put(self, item: Any) -> None:
        self.queue.append(item)

    def _get(self) -> Any:
        return self.queue.popleft()

    def qsize(self) -> int:
        return len(self.queue)

    def empty(self) -> bool:
        return not self.queue

    def full(self) -> bool:
        return 0 < self.maxsize <= len(self.queue)

    def put(self, item: Any, block: bool = True, timeout: float | None = None) -> None:
        if self.full():
            _wait(block, timeout)
            raise Full
        self._put(item)

    def get(self, block: bool = True, timeout: float | None = None) -> Any:
        if not self.queue:
            _wait(block, timeout)
            raise Empty
        return self._get()

    def put_nowait(self, item: Any) -> None:
        self.put(item, False)

    def get_nowait(self) -> Any:
        return self.get(False)


class LifoQueue(Queue):
    def _get(self) -> Any:
        return self.queue.pop()


class PriorityQueue(Queue):
    def _put(self, item: Any) -> None:
        heapq.heappush(self.queue, item)

    def _get(self) -> Any:
        return heapq.heappop(self.queue)


SimpleQueue = Queue
