"""The one piece of music that plays behind the sounds."""

from typing import Any

import _host
from pygame._playback import Player, Recording, level, open_recording, require_mixer
from pygame.base import error, real, whole


class _Music(Player):
    loaded: Recording | None = None
    queued: tuple[Recording, int] | None = None
    loops = 0

    def finish(self, at: float) -> None:
        self.announce_end()
        if self.queued is not None:
            (self.loaded, self.loops), self.queued = self.queued, None
            self.start(self.loaded, self.loops)
            self.started_at = at


_music = _Music(0)


def _loaded() -> Recording:
    require_mixer()
    if _music.loaded is None:
        raise error("music not loaded")
    return _music.loaded


def _open(file: Any) -> Recording:
    require_mixer()
    try:
        return open_recording(file)
    except FileNotFoundError as missing:
        raise error(*missing.args) from None


def load(filename: Any, namehint: str = "") -> None:
    recording = _open(filename)
    unload()
    _music.loaded = recording


def unload() -> None:
    require_mixer()
    _music.silence()
    _music.loaded = _music.queued = None


def play(loops: int = 0, start: float = 0.0, fade_ms: int = 0) -> None:
    _music.loops = whole(loops)
    _music.start(_loaded(), _music.loops, whole(fade_ms), max(real(start), 0))


def queue(filename: Any, namehint: str = "", loops: int = 0) -> None:
    recording = _open(filename)
    _music.is_playing()
    _music.queued = (recording, whole(loops))


def _seek(seconds: float) -> None:
    """Goes to a place in the music. As in pygame, `get_pos` keeps counting from `play`."""
    played, was_paused = _music.played(), _music.paused_at is not None
    _music.start(_loaded(), _music.loops, skip=seconds)
    _music.started_at -= played
    _music.end += played
    if was_paused:
        _music.pause()


def rewind() -> None:
    require_mixer()
    if _music.is_playing():
        _seek(0)


def set_pos(pos: float, /) -> None:
    if not isinstance(pos, (int, float)):
        raise TypeError("set_pos expects 1 float argument")
    require_mixer()
    if not _music.is_playing():
        raise error("Music isn't playing")
    _seek(max(pos, 0))


def get_pos() -> int:
    require_mixer()
    _host.poll()
    return int(_music.played()) if _music.is_playing() else -1


def stop() -> None:
    fadeout(0)


def fadeout(time: int, /) -> None:
    require_mixer()
    _music.is_playing()
    _music.queued = None
    _music.fade(whole(time))


def pause() -> None:
    require_mixer()
    _music.pause()


def unpause() -> None:
    require_mixer()
    _music.unpause()


def get_busy() -> bool:
    require_mixer()
    _host.poll()
    return _music.is_playing() and _music.paused_at is None


def set_volume(volume: float, /) -> None:
    require_mixer()
    if real(volume) >= 0:
        _music.volume = level(volume)
        _music.send_volume()


def get_volume() -> float:
    require_mixer()
    return _music.volume


def set_endevent(event_type: int = 0, /) -> None:
    _music.end_event = whole(event_type)


def get_endevent() -> int:
    return _music.end_event


def get_metadata(filename: Any = None, namehint: str = "") -> dict[str, str]:
    """The studio does not read tags, so each is empty, as for a file that has none."""
    if filename is None:
        _loaded()
    else:
        _open(filename)
    return dict.fromkeys(("title", "album", "artist", "copyright"), "")
