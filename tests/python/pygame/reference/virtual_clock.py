"""The studio's virtual clock, by the rules that docs/studio.md gives for when a frame ends."""

from collections.abc import Callable

FRAME = 1000 / 60
SHORT_WAIT = 100
ROUNDING = 1e-4


class VirtualClock:
    """Times are in milliseconds. `repeat` is called for each frame that repeats the picture."""

    def __init__(self, repeat: Callable[[], None]) -> None:
        self.repeat = repeat
        self.now = 0.0
        self.frame_end = 0.0
        self.untimed_frames = 0
        self.untimed_per_tick = 0
        self._begin_frame()

    def _begin_frame(self) -> None:
        self.moves = self.polls = self.rounds = 0
        self.has_read_input = self.is_waiting = False

    def _run_until(self, end: float) -> None:
        while self.is_waiting and self.frame_end + FRAME <= end + ROUNDING:
            self.frame_end += FRAME
            self.now = max(self.now, end if self.frame_end + ROUNDING >= end else self.frame_end)
            self.repeat()
        self.now = max(self.now, end)

    def advance(self, milliseconds: float) -> None:
        if milliseconds <= 0:
            self.poll()
            return
        end = self.now + milliseconds
        self.moves += 1
        self.rounds += self.has_read_input
        self.has_read_input, self.polls = False, 0
        if self.rounds > 1 or (self.moves > 4 and end - self.frame_end > SHORT_WAIT):
            self.is_waiting = True
        self._run_until(end)

    def wait(self, milliseconds: float) -> None:
        self.is_waiting |= milliseconds > SHORT_WAIT
        self.advance(milliseconds)

    def poll(self) -> None:
        self.polls += 1
        if self.polls >= (200 if self.is_waiting else 1500):
            self.polls, self.is_waiting, self.moves = 0, True, max(self.moves, 1)
            self._run_until(max(self.now, self.frame_end + FRAME))

    def end_frame(self) -> None:
        """A loop that never moves the clock runs at 60 frames a second, once that is plain."""
        if self.moves:
            is_paced = not self.is_waiting and self.untimed_frames <= 32
            self.untimed_per_tick = self.untimed_frames if is_paced else 0
            self.untimed_frames = 0
        else:
            self.untimed_frames += 1
            late = self.untimed_frames - 3 - 2 * self.untimed_per_tick
            self.now += FRAME * (4 if late == 1 else late > 0)
        self.frame_end = self.now
        self._begin_frame()
