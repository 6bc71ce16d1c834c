"""The names that programs use to annotate pygame's arguments."""

from collections.abc import Sequence
from typing import Any

SequenceLike = Sequence
Point = Sequence[float]
IntPoint = Sequence[int]
ColorLike = Any
FileLike = Any
RectLike = Any
