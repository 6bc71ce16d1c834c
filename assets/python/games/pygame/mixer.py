"""Sounds, and the channels that play them."""

import sys
from typing import Any

import _host
from _machine import unsupported
from pygame import mixer_music
from pygame._playback import Player, Recording, level, open_recording, require_mixer
from pygame.base import path_of, real, started, whole

music = sys.modules["pygame.mixer.music"] = mixer_music

# The frequency, the bits of a sample (negative if it has a sign) and the number of speakers.
_format = _wanted_format = (44100, -16, 2)
_channel_count = 8
_reserved = 0


class _Voice(Player):
    """The state of a channel, which all the `Channel` objects with its number share."""

    sound: "Sound | None" = None
    queued: "Sound | None" = None
    # The studio has one volume for a channel, so a panned one plays at the mean of its sides.
    panning = 1.0

    def loudness(self) -> float:
        return self.volume * self.panning * (self.sound._volume if self.sound else 1)

    def play(self, sound: "Sound", loops: int, maxtime: int, fade_ms: int) -> None:
        self.sound, self.queued = sound, None
        self.start(sound._recording, whole(loops), whole(fade_ms))
        if whole(maxtime) > 0:
            self.end = min(self.end, maxtime)

    def finish(self, at: float) -> None:
        self.announce_end(code=self.number - 1)
        self.sound = None
        self.panning = 1.0
        if self.queued is not None:
            self.play(self.queued, 0, 0, 0)
            self.started_at = at


# A voice is made when its channel is first used.
_voices: dict[int, _Voice] = {}


def _voice(index: int) -> _Voice:
    require_mixer()
    if index not in _voices:
        _voices[index] = _Voice(index + 1)
    return _voices[index]


def _playing() -> list[_Voice]:
    require_mixer()
    return [voice for voice in _voices.values() if voice.is_playing()]


def _free_channel() -> int | None:
    for index in range(_reserved, _channel_count):
        if not _voice(index).is_playing():
            return index
    return None


def wave_file(samples: bytes, frequency: int, size: int, speakers: int) -> bytes:
    """Raw samples as a WAV file, whose 8-bit samples have no sign and whose 32-bit are floats."""
    if size == -8:
        samples = bytes([sample ^ 128 for sample in samples])
    elif size == 16:
        samples = bytes([byte ^ 128 * (at % 2) for at, byte in enumerate(samples)])
    block = abs(size) // 8 * speakers
    samples = samples[: len(samples) // block * block]

    def fields(*pairs: tuple[int, int]) -> bytes:
        return b"".join([number.to_bytes(length, "little") for number, length in pairs])

    layout = fields((16, 4), (3 if abs(size) == 32 else 1, 2), (speakers, 2), (frequency, 4))
    layout += fields((frequency * block, 4), (block, 2), (abs(size), 2))
    body = b"WAVEfmt " + layout + b"data" + fields((len(samples), 4)) + samples
    return b"RIFF" + fields((len(body), 4)) + body


class Sound:
    """A short recording, which can play on several channels at once."""

    def __init__(self, file: Any = None, *, buffer: Any = None, array: Any = None) -> None:
        require_mixer()
        if array is not None:
            unsupported("pygame.mixer.Sound(array=...)")
        if file is None and buffer is None:
            raise TypeError("Sound takes either 1 positional or 1 keyword argument")
        if isinstance(file, (bytes, bytearray)) or hasattr(file, "tobytes"):
            file, buffer = None, file
        self._volume = 1.0
        self._samples: bytes | None = None
        if isinstance(file, Sound):
            self._recording: Recording = file._recording
        elif buffer is not None:
            self._samples = buffer.tobytes() if hasattr(buffer, "tobytes") else bytes(buffer)
            self._recording = Recording(wave_file(self._samples, *_format))
        elif path_of(file) is not None or hasattr(file, "read"):
            self._recording = open_recording(file)
        else:
            raise TypeError(f"Unrecognized argument (type {type(file).__name__})")

    def _voices(self) -> list[_Voice]:
        return [voice for voice in _playing() if voice.sound is self]

    def play(self, loops: int = 0, maxtime: int = 0, fade_ms: int = 0) -> "Channel | None":
        index = _free_channel()
        if index is None:
            return None
        voice = _voice(index)
        voice.volume = 1.0
        voice.play(self, loops, maxtime, fade_ms)
        return Channel(index)

    def stop(self) -> None:
        self.fadeout(0)

    def fadeout(self, time: int, /) -> None:
        for voice in self._voices():
            voice.fade(whole(time))

    def set_volume(self, value: float, /) -> None:
        if real(value) >= 0:
            self._volume = level(value)
        for voice in self._voices():
            voice.send_volume()

    def get_volume(self) -> float:
        require_mixer()
        return self._volume

    def get_num_channels(self) -> int:
        _host.poll()
        return len(self._voices())

    def get_length(self) -> float:
        require_mixer()
        return self._recording.length

    def get_raw(self) -> bytes:
        if self._samples is None:
            unsupported("pygame.mixer.Sound.get_raw")
        return self._samples

    def copy(self) -> "Sound":
        copy = object.__new__(type(self))
        copy._recording, copy._samples, copy._volume = self._recording, self._samples, self._volume
        return copy

    __copy__ = copy


class Channel:
    """One of the places where a sound can play."""

    def __init__(self, id: int, /) -> None:
        require_mixer()
        if not 0 <= whole(id) < _channel_count:
            raise IndexError("invalid channel index")
        self.id = id

    def _current(self) -> _Voice:
        voice = _voice(self.id)
        voice.is_playing()
        return voice

    def play(self, Sound: Sound, loops: int = 0, maxtime: int = 0, fade_ms: int = 0) -> None:
        if not isinstance(Sound, SoundType):
            raise TypeError(f"argument 1 must be pygame.mixer.Sound, not {type(Sound).__name__}")
        voice = self._current()
        voice.queued = None
        voice.stop()
        voice.play(Sound, loops, maxtime, fade_ms)

    def queue(self, sound: Sound, /) -> None:
        if not isinstance(sound, Sound):
            raise TypeError("The argument must be an instance of Sound")
        if self._current().is_playing():
            self._current().queued = sound
        else:
            self.play(sound)

    def stop(self) -> None:
        self._current().stop()

    def pause(self) -> None:
        self._current().pause()

    def unpause(self) -> None:
        self._current().unpause()

    def fadeout(self, time: int, /) -> None:
        self._current().fade(whole(time))

    def set_volume(self, value: float, right: float | None = None, /) -> None:
        voice = self._current()
        if right is not None:
            voice.volume, voice.panning = 1.0, max(level(value) + level(right), 0) / 2
        elif real(value) >= 0:
            voice.volume, voice.panning = level(value), 1.0
        voice.send_volume()

    def set_source_location(self, angle: float, distance: float, /) -> None:
        if not 0 <= real(distance) < 256:
            raise ValueError("distance out of range, expected (0, 255)")
        self._current().panning = 1 - int(distance) / 255
        self._current().send_volume()

    def get_volume(self) -> float:
        return self._current().volume

    def get_busy(self) -> bool:
        _host.poll()
        return self._current().is_playing()

    def get_sound(self) -> Sound | None:
        return self._current().sound

    def get_queue(self) -> Sound | None:
        _host.poll()
        return self._current().queued

    def set_endevent(self, type: int = 0, /) -> None:
        self._current().end_event = whole(type)

    def get_endevent(self) -> int:
        return self._current().end_event


SoundType = Sound
ChannelType = Channel


def pre_init(
    frequency: int = 0,
    size: int = 0,
    channels: int = 0,
    buffer: int = 0,
    devicename: str | None = None,
    allowedchanges: int = -1,
) -> None:
    global _format, _wanted_format
    _wanted_format = (whole(frequency) or 44100, whole(size) or -16, whole(channels) or 2)
    if not get_init():
        _format = _wanted_format


def init(
    frequency: int = 0,
    size: int = 0,
    channels: int = 0,
    buffer: int = 0,
    devicename: str | None = None,
    allowedchanges: int = -1,
) -> None:
    global _format
    given = (whole(frequency), whole(size), whole(channels))
    frequency, size, channels = [new or old for new, old in zip(given, _wanted_format, strict=True)]
    if size not in (8, -8, 16, -16, 32):
        raise ValueError(f"unsupported size {size}")
    if not get_init():
        _format = (frequency, -32 if size == 32 else size, channels)
        started.add("mixer")


def get_init() -> tuple[int, int, int] | None:
    return _format if "mixer" in started else None


def quit() -> None:
    global _channel_count, _reserved, _format
    if get_init():
        music.unload()
        for voice in _voices.values():
            voice.silence()
    _voices.clear()
    _channel_count, _reserved, _format = 8, 0, _wanted_format
    started.discard("mixer")


def stop() -> None:
    fadeout(0)


def fadeout(time: int, /) -> None:
    for voice in _playing():
        voice.fade(whole(time))


def pause() -> None:
    for voice in _playing():
        voice.pause()


def unpause() -> None:
    for voice in _playing():
        voice.unpause()


def get_busy() -> bool:
    _host.poll()
    return bool(get_init() and _playing())


def set_num_channels(count: int, /) -> None:
    global _channel_count
    for voice in _playing():
        if voice.number > whole(count) >= 0:
            voice.silence()
    if whole(count) >= 0:
        _channel_count = count


def get_num_channels() -> int:
    require_mixer()
    return _channel_count


def set_reserved(count: int, /) -> int:
    global _reserved
    _reserved = min(max(whole(count), 0), get_num_channels())
    return _reserved


def find_channel(force: bool = False) -> Channel | None:
    """A channel that is free, or else, with `force`, the one that has played longest."""
    for index in range(get_num_channels()):
        if not _voice(index).is_playing():
            return Channel(index)
    if force and _channel_count:
        return Channel(min(_playing(), key=lambda voice: voice.started_at).number - 1)
    return None


def get_driver() -> str:
    require_mixer()
    return "ugoki"


def get_sdl_mixer_version(linked: bool = True) -> tuple[int, int, int]:
    return 2, 8, 1


def __getattr__(name: str) -> Any:
    if name in ("get_soundfont", "set_soundfont"):
        unsupported("pygame.mixer." + name)
    raise AttributeError(f"module 'pygame.mixer' has no attribute '{name}'")
