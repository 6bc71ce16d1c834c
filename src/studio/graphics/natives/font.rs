//! The class `Typeface`, behind `pygame.font` and `pygame.freetype`.

use super::{
    arguments::{
        check_picture, check_room, color, int, ints, pay, pygame_error, rect_value, tuple,
    },
    object::Surface,
};
use crate::{
    python::{
        data::{NativeData, Seen, Value},
        machine::{Args, Machine, Registry, Result},
    },
    studio::graphics::{
        format::Format,
        picture::Picture,
        pixel::OPAQUE,
        text::{
            Colors, Family, GlyphStyle, Line, MAX_LENGTH, MAX_SIZE, Paragraph, Style, Text,
            Typeface,
        },
    },
};
use std::rc::Rc;

/// The instructions that laying out a character is charged, whether or not its glyph was cached.
const CHARACTER_FUEL: usize = 100;

#[derive(Clone)]
struct Shared(Rc<Typeface>);

impl PartialEq for Shared {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl NativeData for Shared {
    fn extra_bytes(&self, seen: &mut Seen) -> usize {
        if seen.is_new(&self.0) { self.0.bytes() } else { 0 }
    }
}

pub fn register(module: &mut Registry) {
    module
        .function("our_typeface(family)", |machine, args| {
            let family = match machine.text(args[0])? {
                "default" => Family::Default,
                "mono" => Family::Mono,
                "japanese-mono" => Family::JapaneseMono,
                _ => Family::Sans,
            };
            new_typeface(machine, Typeface::ours(family))
        })
        .function("read_typeface(content)", |machine, args| {
            let content = machine.bytes(args[0])?.clone();
            machine.reserve(content.len(), 1)?;
            Typeface::read(&content)
                .map_or(Ok(Value::NONE), |typeface| new_typeface(machine, typeface))
        });
    module
        .class::<Shared>("_graphics.Typeface")
        .method("names(self)", |machine, args| {
            let names = typeface(machine, args)?.names().map(|name| machine.heap.new_str(name));
            Ok(tuple(machine, names))
        })
        .method("heights(self, size)", |machine, args| {
            let size = int(machine, args[1])?.clamp(1, MAX_SIZE);
            Ok(tuple(machine, typeface(machine, args)?.heights(size)))
        })
        .method("measure(self, text, size, style)", |machine, args| {
            let (style, typeface) = (style(machine, args)?, typeface(machine, args)?);
            let line = Line::new(&typeface, machine.text(args[1])?, style.glyphs);
            let ink = rect_value(machine, line.ink());
            Ok(tuple(machine, [line.width().into(), line.advance.into(), ink]))
        })
        .method(
            "render(self, text, size, style, is_antialiased, color, background, wrap_width, line_spacing, alignment)",
            render,
        );
}

fn new_typeface(machine: &mut Machine, typeface: Typeface) -> Result<Value> {
    check_room(machine, typeface.bytes() as u64)?;
    machine.heap.grow(typeface.bytes());
    Ok(machine.new_native(Shared(Rc::new(typeface))))
}

fn typeface(machine: &Machine, args: &Args) -> Result<Rc<Typeface>> {
    Ok(Rc::clone(&machine.native::<Shared>(args[0])?.0))
}

/// Reads the size and the style, and pays for the text.
fn style(machine: &mut Machine, args: &Args) -> Result<Style> {
    let [size, bits] = ints(machine, args, 2)?;
    let length = machine.text(args[1])?.chars().take(MAX_LENGTH + 1).count();
    if length > MAX_LENGTH {
        return Err(pygame_error(machine, "Text is too long"));
    }
    machine.spend(length * CHARACTER_FUEL)?;
    let glyphs = GlyphStyle {
        size: size.clamp(1, MAX_SIZE),
        is_bold: bits & 1 != 0,
        is_italic: bits & 2 != 0,
    };
    Ok(Style { glyphs, is_underlined: bits & 4 != 0, is_struck_through: bits & 8 != 0 })
}

fn render(machine: &mut Machine, args: &Args) -> Result<Value> {
    let (style, typeface) = (style(machine, args)?, typeface(machine, args)?);
    let (is_antialiased, ink) = (machine.is_true(args[4])?, color(machine, args[5])? | OPAQUE);
    let background = args.some(6).map(|background| color(machine, background)).transpose()?;
    let [wrap_width, line_spacing, alignment] = ints(machine, args, 7)?;
    // Text with hard edges is drawn on the opposite colour, which is its key.
    let key = (!is_antialiased && background.is_none()).then_some(ink ^ !OPAQUE);
    let paper = background.map(|background| background | OPAQUE).or(key);
    let colors = Colors { ink, paper: paper.unwrap_or(0), is_antialiased };
    let paragraph = Paragraph { wrap_width, line_spacing, alignment: alignment.clamp(0, 2) };
    let text = Text::new(&typeface, machine.text(args[1])?, style, paragraph, colors);
    check_picture(machine, text.size)?;
    pay(machine, text.work())?;
    // pygame gives opaque text a palette, whose indices no game has a use for.
    let format = if paper.is_some() {
        Format { key, ..Format::new(24, false) }
    } else {
        Format::new(32, true)
    };
    Ok(Surface::of(Picture::of_text(text, paper.is_some()), format).into_value(machine))
}
