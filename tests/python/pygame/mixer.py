# --frames 600
"""Sounds follow the virtual clock, which the real library lacks, so these values are worked out."""

import pygame
from pygame import mixer
from pygame.mixer import music


def tenths(count):
    """Silence, in the mixer's format: 44,100 samples a second, each of four bytes."""
    return mixer.Sound(buffer=bytes(17_640 * count))


def after(milliseconds):
    pygame.time.wait(milliseconds)
    return [event.type for event in pygame.event.get()]


def refusal(function, *arguments):
    try:
        function(*arguments)
    except Exception as error:
        return type(error).__name__, str(error)


assert refusal(tenths, 1) == ("error", "mixer not initialized")
pygame.init()
assert refusal(mixer.Sound, "none.wav")[0] == "FileNotFoundError"
assert refusal(music.play) == ("error", "music not loaded")
assert refusal(mixer.Channel, 8) == ("IndexError", "invalid channel index")
short, long = tenths(1), tenths(5)
assert (short.get_length(), long.get_length()) == (0.1, 0.5)

# Two more times round is 300 ms in all, and a pause does not count.
END = pygame.USEREVENT
channel = short.play(loops=2)
channel.set_endevent(END)
assert after(250) == [] and channel.get_busy() and channel.get_sound() is short
channel.pause()
assert after(500) == [] and mixer.get_busy()
channel.unpause()
assert after(49) == [] and after(1) == [END] and not mixer.get_busy()

# What is queued starts when the first sound ends, not when the program next looks.
channel.play(short)
channel.queue(long)
assert after(550) == [END] and channel.get_sound() is long and channel.get_queue() is None
assert after(50) == [END]
long.play(maxtime=70)
assert after(69) == [] and after(1) == [END]
long.play(-1).fadeout(900)
assert after(899) == [] and after(1) == [END]

# One channel of the eight is reserved.
mixer.set_reserved(1)
assert [long.play().id for _ in range(7)] == [1, 2, 3, 4, 5, 6, 7] and long.play() is None
assert long.get_num_channels() == 7
long.stop()
long.set_volume(0.3)
assert not mixer.get_busy() and long.get_volume() == 38 / 128

with open("tune.wav", "wb") as file:
    file.write(mixer.wave_file(bytes(8000), 8000, 8, 1))
music.load("tune.wav")
music.set_endevent(END)
music.play(start=0.25)
music.queue("tune.wav")
assert after(700) == [] and music.get_pos() == 700
assert after(100) == [END] and music.get_pos() == 50
music.pause()
assert not music.get_busy() and after(2000) == []
music.unpause()
assert after(950) == [END] and music.get_pos() == -1

# What cannot be decoded is silent, and is over at once.
with open("broken.wav", "wb") as file:
    file.write(b"not a sound")
assert not mixer.Sound("broken.wav").play().get_busy()
print("done")
