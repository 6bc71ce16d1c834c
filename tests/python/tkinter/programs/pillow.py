"""Pillow's changes to a small picture, pixel by pixel."""

import io
import tkinter

from PIL import Image, ImageDraw, ImageEnhance, ImageOps, ImageSequence, ImageTk

GIF = bytes.fromhex(
    "47494638396103000200810000ff00000000ff00000000000021f904000a0000002c000000000300020000080700"
    "0308042030200021f90401140002002c000001000200010081ff00000000ff000000000000080500030008080021"
    "f90401050002002c010001000200010081ff00000000ff00000000000008050003000808003b"
)

picture = Image.new("RGBA", (4, 3))
picture.putdata([(20 * i, 255 - 20 * i, 7 * i, 255 if i else 0) for i in range(12)])


def show(name, image):
    pixels = [image.getpixel((x, y)) for y in range(image.height) for x in range(image.width)]
    # A clear pixel's colour cannot be seen.
    print(
        name, image.mode, image.size, *[p if image.mode != "RGBA" or p[3] else "-" for p in pixels]
    )


for method in range(7):
    show(f"transpose {method}", picture.transpose(method))
for angle in (90, 180, -90):
    show(f"rotate {angle}", picture.rotate(angle, expand=True))
show("mirror", ImageOps.mirror(picture))
show("flip", ImageOps.flip(picture))
show("expand", ImageOps.expand(picture.crop((1, 1, 2, 2)), (1, 0), "red"))
show("crop", picture.crop((-1, 1, 2, 4)))
show("nearest", picture.resize((8, 3), Image.NEAREST))
show("rgb", picture.convert("RGB").crop((1, 0, 5, 1)))
show("alpha", picture.split()[3])
show("invert", ImageOps.invert(picture.convert("RGB")).crop((1, 0, 3, 1)))
sheet = Image.new("RGB", (4, 3))
ImageDraw.Draw(sheet).rectangle((1, 0, 3, 2), fill="red", outline=(0, 9, 0))
show("drawn", ImageEnhance.Brightness(sheet).enhance(0.5))
for mask in (None, picture):
    ground = Image.new("RGBA", (5, 2), "#0000ff")
    ground.paste(picture, (2, 0), mask)
    show("paste", ground)
ground.paste((1, 2, 3), (0, 0, 2, 1))
file = io.BytesIO()
ground.save(file, "PNG")
show("saved", Image.open(io.BytesIO(file.getvalue())))
animation = Image.open(io.BytesIO(GIF))
for frame in ImageSequence.Iterator(animation):
    show(f"frame of {frame.info['duration']} ms", frame.convert("RGBA"))
large = Image.new("RGB", (50, 31), "green")
print(
    [large.rotate(angle, expand=True).size for angle in (10, 30, 45, 133, -7)], large.rotate(9).size
)
print(large.rotate(45).getpixel((0, 0)), large.resize((9, 70)).size, picture.getbbox())
large.thumbnail((20, 20))
root = tkinter.Tk()
photo = ImageTk.PhotoImage(large)
print(large.size, photo.width(), tkinter.Label(root, image=photo).winfo_reqheight())
for mistake in (
    "Image.open('none.png')",
    "large.resize((2.5, 3))",
    "Image.new('RGB', (1, 1), 'rad')",
):
    try:
        eval(mistake)
    except (OSError, TypeError, ValueError) as error:
        print(type(error).__name__)
