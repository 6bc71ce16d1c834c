"""Makes notes out of sine waves."""

from math import pi, sin
from typing import Any

SAMPLE_RATE = 22050
MAX_DURATION = 4
# A note dies away in this many samples after its duration.
_RELEASE = 2000
_MAX_KEPT = 64

_notes: dict[tuple[float, int], Any] = {}


class InvalidNote(Exception):
    """A pitch or a duration that cannot be played."""


def note_to_hertz(note: str) -> float:
    """The frequency of a note such as "A4", "C#5" or "Eb3"."""
    letters, signs = "C D EF G A B", {"": 0, "#": 1, "b": -1}
    letter, sign, octave = note[:1], note[1:-1], note[-1:]
    if not ("A" <= letter <= "G" and sign in signs and "0" <= octave <= "8"):
        raise InvalidNote(
            f"{note} is not a valid note. notes are A-F, are either normal, flat (b) or sharp (#) "
            "and of octave 0-8"
        )
    semitones = letters.index(letter) + signs[sign] - letters.index("A") + 12 * (int(octave) - 4)
    return 440 * float(2 ** (semitones / 12))


def _synthesise(hertz: float, length: int) -> bytes:
    """16-bit samples. The cycle has a whole number of them, so the held part is a repetition."""
    period = min(max(int(SAMPLE_RATE / hertz), 1), length + _RELEASE)
    cycle = [32767 * sin(2 * pi * hertz * at / SAMPLE_RATE) for at in range(period)]

    def ramp(start: int, end: int, first: float, last: float) -> bytes:
        count = min(end - start, period) if first == last else end - start
        levels = [
            int(cycle[(start + at) % period] * (first + (last - first) * at / count))
            for at in range(count)
        ]
        samples = b"".join([level.to_bytes(2, "little", signed=True) for level in levels])
        return (samples * ((end - start) // max(count, 1) + 1))[: 2 * (end - start)]

    if length < 1000:
        corners = [(0, 0.0), (length // 10, 1.0), (length, 0.9)]
    else:
        corners = [(0, 0.0), (350, 1.0), (1000, 0.7), (length, 0.7)]
    following = [*corners[1:], (length + _RELEASE, 0.0)]
    pairs = zip(corners, following, strict=True)
    return b"".join([ramp(start, end, first, last) for (start, first), (end, last) in pairs])


def create(pitch: str | float, duration: float) -> Any:
    """A `Sound` of one note. The pitch is its name, or its frequency."""
    from io import BytesIO

    from pygame.mixer import Sound, wave_file

    key = (note_to_hertz(pitch) if isinstance(pitch, str) else pitch, int(duration * SAMPLE_RATE))
    if key[1] <= 0:
        raise InvalidNote("Note has zero duration")
    if key not in _notes:
        if len(_notes) >= _MAX_KEPT:
            del _notes[next(iter(_notes))]
        _notes[key] = Sound(BytesIO(wave_file(_synthesise(*key), SAMPLE_RATE, -16, 1)))
    return _notes[key]


def play(pitch: str | float, duration: float) -> None:
    if duration > MAX_DURATION:
        raise InvalidNote(
            f"Note duration {duration}s is too long: notes may be at most {MAX_DURATION}s long"
        )
    create(pitch, duration).play()
