"""What one channel is playing, worked out from the virtual clock and not from a speaker."""

from typing import Any

import _host
from pygame import _queue
from pygame.base import clock_hooks, error, path_of, real, started

FOR_EVER = float("inf")
# Three tenths of a second must be over after 300 ms, however their sum is rounded.
_ROUNDING = 1e-6


def require_mixer() -> None:
    if "mixer" not in started:
        raise error("mixer not initialized")


def level(volume: float) -> float:
    """A volume in SDL's 128 steps."""
    return int(min(real(volume), 1) * 128) / 128


class Recording:
    """A file of the project, or the content of a sound file, with its length in seconds."""

    def __init__(self, source: str | bytes) -> None:
        self.source = source
        # What cannot be decoded is silent, and ends at once.
        self.length = _host.sound_length(source) or 0.0


def open_recording(file: Any) -> Recording:
    path = path_of(file)
    if path is None:
        return Recording(bytes(file.read()))
    if _host.read_file(path) is None:
        raise FileNotFoundError(f"No file '{path}' found in working directory.")
    return Recording(path)


class Player:
    """One of the studio's channels. Its times are in milliseconds of playing, pauses left out."""

    def __init__(self, number: int) -> None:
        self.number = number
        self.recording: Recording | None = None
        self.volume = 1.0
        self.end_event = 0
        self.started_at = 0.0
        self.paused_at: float | None = None
        self.end = 0.0
        self.fade_in = 0.0
        self.fade_out = 0.0

    def loudness(self) -> float:
        """The volume, before any fade."""
        return self.volume

    def finish(self, at: float) -> None:
        """Called when the recording has ended or been stopped, at that time on the clock."""

    def announce_end(self, **details: int) -> None:
        if self.end_event and "display" in started:
            _queue.add(_queue.Event(self.end_event, details))

    def played(self) -> float:
        now = _host.now() if self.paused_at is None else self.paused_at
        return now - self.started_at + _ROUNDING

    def _faded(self) -> float:
        volume = self.loudness()
        if self.fade_in:
            volume *= min(self.played() / self.fade_in, 1)
        if self.fade_out:
            volume *= min(max(self.end - self.played(), 0) / self.fade_out, 1)
        return volume

    def start(self, recording: Recording, loops: int, fade_in: int = 0, skip: float = 0) -> None:
        self.recording = recording
        self.started_at = _host.now()
        self.paused_at = None
        self.fade_in, self.fade_out = max(fade_in, 0), 0
        self.end = FOR_EVER if loops < 0 else 1000 * (recording.length * (loops + 1) - skip)
        if recording.length:
            _host.play_sound(self.number, recording.source, max(loops, -1), self._faded(), skip)
        else:
            _host.stop_sound(self.number)
        if self not in _active:
            _active.append(self)

    def send_volume(self) -> None:
        if self.recording is not None:
            _host.set_sound(self.number, self._faded(), self.paused_at is not None)

    def pause(self) -> None:
        if self.is_playing() and self.paused_at is None:
            self.paused_at = _host.now()
            self.send_volume()

    def unpause(self) -> None:
        if self.paused_at is not None:
            self.started_at += _host.now() - self.paused_at
            self.paused_at = None
            self.send_volume()

    def fade(self, milliseconds: int) -> None:
        if milliseconds <= 0:
            self.stop()
        elif self.is_playing() and not self.fade_out:
            self.fade_out = milliseconds
            self.end = min(self.end, self.played() + milliseconds)

    def silence(self) -> None:
        """Stops with no event, and without going on to what is queued."""
        if self.recording is not None:
            self.recording = None
            _active.remove(self)
            _host.stop_sound(self.number)

    def stop(self) -> None:
        if self.is_playing():
            self.silence()
            self.finish(_host.now())

    def is_playing(self) -> bool:
        """True while paused, too."""
        while self.recording is not None and self.played() >= self.end:
            self.silence()
            self.finish(self.started_at + self.end)
        return self.recording is not None


_active: list[Player] = []


def _follow_clock() -> None:
    for player in _active.copy():
        if player.is_playing() and (player.fade_in or player.fade_out):
            player.send_volume()
            if player.played() >= player.fade_in:
                player.fade_in = 0


clock_hooks.append(_follow_clock)
