"""Windows's sounds, which tkinter games use for want of any other."""

from math import sin, tau

import _host

SND_SYNC, SND_ASYNC, SND_NODEFAULT, SND_MEMORY, SND_LOOP, SND_NOSTOP = 0, 1, 2, 4, 8, 16
SND_PURGE, SND_APPLICATION, SND_NOWAIT, SND_ALIAS, SND_FILENAME = 64, 128, 8192, 65536, 131072
MB_OK, MB_ICONHAND, MB_ICONQUESTION, MB_ICONEXCLAMATION, MB_ICONASTERISK = 0, 16, 32, 48, 64

# One that pygame's mixer does not use.
_CHANNEL = 255
_RATE = 22050


def _tone(frequency: float, milliseconds: float) -> bytes:
    """A WAV file. Twenty cycles fill a whole number of samples closely enough to be repeated."""
    count = round(20 * _RATE / frequency)
    block = bytes([128 + round(40 * sin(20 * tau * step / count)) for step in range(count)])
    length = max(int(_RATE * milliseconds / 1000), 1)
    samples = (block * (length // count + 1))[:length]
    form = b"\x01\x00\x01\x00" + _RATE.to_bytes(4, "little") * 2 + b"\x01\x00\x08\x00"
    body = (
        b"WAVEfmt \x10\x00\x00\x00" + form + b"data" + len(samples).to_bytes(4, "little") + samples
    )
    return b"RIFF" + len(body).to_bytes(4, "little") + body


def Beep(frequency: int, duration: int) -> None:
    if not 37 <= frequency <= 32767:
        raise ValueError("frequency must be in 37 thru 32767")
    _host.play_sound(_CHANNEL, _tone(min(frequency, 10_000), min(duration, 10_000)), 0, 1, 0)
    _host.wait(duration)


def MessageBeep(type: int = MB_OK) -> None:
    _host.play_sound(_CHANNEL, _tone(660, 120), 0, 1, 0)


def PlaySound(sound: str | bytes | None, flags: int) -> None:
    """A name that is no file of the project, such as a system sound's, is silent."""
    _host.stop_sound(_CHANNEL)
    if sound is None or flags & SND_PURGE:
        return
    source = sound if isinstance(sound, bytes) else str(sound)
    if isinstance(source, bytes) or _host.read_file(source) is not None:
        _host.play_sound(_CHANNEL, source, -1 if flags & SND_LOOP else 0, 1, 0)
        if not flags & SND_ASYNC:
            _host.wait(1000 * (_host.sound_length(source) or 0))
