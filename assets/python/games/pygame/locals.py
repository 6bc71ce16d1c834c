"""The constants, with `Rect` and `Color`, for `from pygame.locals import *`."""

from pygame.color import Color as Color
from pygame.constants import *  # noqa: F403
from pygame.rect import Rect as Rect
