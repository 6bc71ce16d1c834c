//! A figure as SVG.

use super::html::{class, escape, hex};
use crate::{
    base::{
        math::{Rect, Vec2},
        picture::Bitmap,
        quantity::{Face, Role},
        style::{
            LIGHT,
            typeface::{outline, text_width},
        },
        text::{Lang, number::round},
    },
    model::figure::{Action, Canvas, Drawing, Figure, Font, Item, Knob, Primitive},
};

/// Lets `draw` make a figure, and returns an `<svg>` element that a screen reader calls `name`. Its
/// colours come from the classes of [`super::html::colour_rules`].
pub fn picture(canvas: Canvas, name: &str, lang: Lang, draw: impl FnOnce(&mut Figure)) -> String {
    write(canvas, name, lang, draw, false)
}

/// The same as a file that stands alone: on white, in the light colours, with letters as outlines.
pub fn file(canvas: Canvas, name: &str, lang: Lang, draw: impl FnOnce(&mut Figure)) -> String {
    write(canvas, name, lang, draw, true) + "\n"
}

fn write(
    canvas: Canvas,
    name: &str,
    lang: Lang,
    draw: impl FnOnce(&mut Figure),
    stands_alone: bool,
) -> String {
    let mut figure = Figure::new(Canvas { exported: true, ..canvas });
    let area = figure.area();
    draw(&mut figure);
    let mut drawing = figure.lower(&mut measure);
    drawing.items.extend(controls(&drawing, area, lang));

    let mut size = String::new();
    if stands_alone {
        let paper = Primitive::Blocks(vec![area]);
        drawing.items.insert(
            0,
            Item { primitive: paper, role: Role::Paper, opacity: 1.0, link: None, clip: area },
        );
        size = format!(r#" width="{}" height="{}""#, area.width(), area.height());
    }
    let (view, name) = (view_box(area), escape(name));
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}"{size} role="img" aria-label="{name}" fill="currentColor" stroke-linejoin="round">"#
    );
    for items in drawing.items.chunk_by(|a, b| a.clip == b.clip) {
        // A nested svg clips, and needs no id that could clash with another figure's.
        let clip = items[0].clip;
        svg += &format!(r#"<svg {} viewBox="{}">"#, place(clip), view_box(clip));
        svg.extend(items.iter().map(|item| element(item, stands_alone)));
        svg += "</svg>";
    }
    svg + "</svg>"
}

fn measure(text: &str, font: Font) -> f64 {
    text_width(text, face(font), font.size)
}

fn face(font: Font) -> Face {
    if font.bold { Face::Bold } else { Face::Regular }
}

fn baseline(rect: Rect, font: Font) -> f64 {
    rect.centre().y + font.size * 0.36
}

/// The knobs and buttons, which the page's words point to.
fn controls(drawing: &Drawing, clip: Rect, lang: Lang) -> Vec<Item> {
    let mut items = Vec::new();
    let mut add =
        |primitive, role, opacity| items.push(Item { primitive, role, opacity, link: None, clip });
    for handle in drawing.handles.iter().filter(|handle| handle.camera.area.contains(handle.at)) {
        let disc = |radius| Primitive::Disc { centre: handle.at, radius };
        if let Some((halo, dot)) = handle.knob.radii() {
            add(disc(halo), Role::Length, 0.1);
            add(disc(dot + 2.5), Role::Length, 1.0);
            add(disc(dot), Role::Paper, 1.0);
        } else if let Knob::Ring(radius) = handle.knob {
            add(Primitive::Ring { centre: handle.at, radius, width: 5.0 }, Role::Length, 0.1);
        }
    }
    for button in &drawing.buttons {
        let text = match button.action {
            Action::Left => "←".to_owned(),
            Action::Right => "→".to_owned(),
            Action::Jump => lang.text("action-jump").into_owned(),
        };
        let font = Font { size: 15.0, bold: false };
        let size = Vec2 { x: measure(&text, font), y: font.size };
        add(Primitive::Rounded { rect: button.rect, radius: 8.0, width: 0.0 }, Role::Paper, 1.0);
        add(Primitive::Rounded { rect: button.rect, radius: 8.0, width: 1.0 }, Role::Guide, 0.6);
        add(
            Primitive::Text { rect: Rect::around(button.rect.centre(), size), text, font },
            Role::Length,
            1.0,
        );
    }
    items
}

fn short(value: f64) -> f64 {
    round(value, 1)
}

fn pair(point: Vec2) -> String {
    format!("{} {}", short(point.x), short(point.y))
}

fn view_box(rect: Rect) -> String {
    format!("{} {}", pair(rect.min), pair(rect.size()))
}

fn place(rect: Rect) -> String {
    let [x, y, width, height] = [rect.min.x, rect.min.y, rect.width(), rect.height()].map(short);
    format!(r#"x="{x}" y="{y}" width="{width}" height="{height}""#)
}

fn path(points: &[Vec2]) -> String {
    format!("M{}", points.iter().copied().map(pair).collect::<Vec<_>>().join(" "))
}

fn blocks(blocks: &[Rect]) -> String {
    let block = |Rect { min, max }: &Rect| {
        format!("M{}H{}V{}H{}z", pair(*min), short(max.x), short(max.y), short(min.x))
    };
    format!(r#"path d="{}""#, blocks.iter().map(block).collect::<String>())
}

fn opaque_runs(rect: Rect, bitmap: &Bitmap) -> Vec<Rect> {
    let corner = |x: usize, y: usize| {
        rect.point(x as f64 / bitmap.width as f64, y as f64 / bitmap.height as f64)
    };
    let columns: Vec<_> = (0..bitmap.width).collect();
    let row = |y| {
        let is_opaque = move |x: &usize| bitmap.alpha(*x, y) >= 128;
        let runs = columns
            .chunk_by(move |a, b| is_opaque(a) == is_opaque(b))
            .filter(move |run| is_opaque(&run[0]));
        runs.map(move |run| Rect::spanning(corner(run[0], y), corner(run[0] + run.len(), y + 1)))
    };
    (0..bitmap.height).flat_map(row).collect()
}

fn element(item: &Item, stands_alone: bool) -> String {
    let stroke = |width: &f64| {
        format!(r#" fill="none" stroke="currentColor" stroke-width="{}""#, short(*width))
    };
    let circle = |centre: &Vec2, radius: &f64| {
        format!(
            r#"circle cx="{}" cy="{}" r="{}""#,
            short(centre.x),
            short(centre.y),
            short(*radius)
        )
    };
    let tag = match &item.primitive {
        Primitive::Line { points, closed, width } => {
            format!(
                r#"path d="{}{}"{}"#,
                path(points),
                if *closed { "z" } else { "" },
                stroke(width)
            )
        }
        Primitive::Segments { segments, width } => {
            let all: String = segments.iter().map(|ends| path(ends)).collect();
            format!(r#"path d="{all}"{}"#, stroke(width))
        }
        Primitive::Polygon(points) | Primitive::Fan(points) => {
            format!(r#"path d="{}z""#, path(points))
        }
        Primitive::Blocks(all) => blocks(all),
        Primitive::Stencil { rect, bitmap } | Primitive::Picture { rect, bitmap, .. } => {
            blocks(&opaque_runs(*rect, bitmap))
        }
        Primitive::Disc { centre, radius } => circle(centre, radius),
        Primitive::Ring { centre, radius, width } => circle(centre, radius) + &stroke(width),
        Primitive::Rounded { rect, radius, width } => {
            let outline = if *width > 0.0 { stroke(width) } else { String::new() };
            format!(
                r#"rect {} rx="{}"{outline}"#,
                place(*rect),
                short(radius.min(rect.height() / 2.0))
            )
        }
        Primitive::Text { rect, text, font } if stands_alone => {
            let start = Vec2 { x: rect.min.x, y: baseline(*rect, *font) };
            format!(
                r#"path aria-label="{}" d="{}""#,
                escape(text),
                outline(text, face(*font), font.size, start)
            )
        }
        // The length is given, so that labels keep their places in any font.
        Primitive::Text { rect, font, .. } => format!(
            r#"text x="{}" y="{}" font-size="{}"{} textLength="{}" lengthAdjust="spacingAndGlyphs""#,
            short(rect.min.x),
            short(baseline(*rect, *font)),
            font.size,
            if font.bold { r#" font-weight="600""# } else { "" },
            short(rect.width()),
        ),
    };
    let faded = if item.opacity < 1.0 {
        format!(r#" opacity="{}""#, round(item.opacity, 2))
    } else {
        String::new()
    };
    let end = match &item.primitive {
        Primitive::Text { text, .. } if !stands_alone => format!(">{}</text>", escape(text)),
        _ => "/>".to_owned(),
    };
    if stands_alone {
        let color = hex(LIGHT.role(item.role));
        let paint = if tag.contains("stroke=") {
            tag.replace("currentColor", &color)
        } else {
            format!(r#"{tag} fill="{color}""#)
        };
        format!("<{paint}{faded}{end}")
    } else {
        format!(r#"<{tag} class="{}"{faded}{end}"#, class(item.role))
    }
}
