//! A figure as SVG.

mod controls;
mod element;

use super::markup::{Markup, fragment, render};
use crate::{
    base::{quantity::Role, text::Lang},
    model::figure::{Canvas, Figure, Item, Primitive},
};
use askama::Template;
use element::{Bounds, Element, Shape, Target, measure};

/// Lets `draw` make a figure, and returns an `<svg>` element that a screen reader calls `name`. Its
/// colours come from the classes of [`super::colours::light_rules`].
pub fn picture(canvas: Canvas, name: &str, lang: Lang, draw: impl FnOnce(&mut Figure)) -> Markup {
    fragment(&Svg::new(Target::Page, canvas, name, lang, draw))
}

/// Like [`picture`], but returns a file that needs no font and no style sheet.
pub fn file(canvas: Canvas, name: &str, lang: Lang, draw: impl FnOnce(&mut Figure)) -> String {
    render(&Svg::new(Target::File, canvas, name, lang, draw)) + "\n"
}

/// The outer `<svg>` element.
#[derive(Template)]
#[template(path = "svg/figure.svg")]
struct Svg<'a> {
    target: Target,
    name: &'a str,
    area: Bounds,
    groups: Vec<ClipGroup>,
}

/// Consecutive elements that are clipped to the same rectangle.
struct ClipGroup {
    clip: Bounds,
    elements: Vec<Element>,
}

impl<'a> Svg<'a> {
    fn new(
        target: Target,
        canvas: Canvas,
        name: &'a str,
        lang: Lang,
        draw: impl FnOnce(&mut Figure),
    ) -> Self {
        let mut figure = Figure::new(Canvas { exported: true, ..canvas });
        let area = figure.area();
        draw(&mut figure);
        let mut drawing = figure.lower(&mut measure);
        let cropped =
            |item: Item| Some(Item { primitive: item.primitive.cropped(item.clip)?, ..item });
        drawing.items =
            std::mem::take(&mut drawing.items).into_iter().filter_map(cropped).collect();
        drawing.items.extend(controls::items(&drawing, area, lang));
        if target == Target::File {
            let primitive = Primitive::Blocks(vec![area]);
            let paper = Item { primitive, role: Role::Paper, opacity: 1.0, link: None, clip: area };
            drawing.items.insert(0, paper);
        }
        let group = |items: &[Item]| ClipGroup {
            clip: Bounds::new(items[0].clip),
            elements: items.iter().map(|item| Element::new(item, target)).collect(),
        };
        let groups = drawing.items.chunk_by(|a, b| a.clip == b.clip).map(group).collect();
        Self { target, name, area: Bounds::new(area), groups }
    }
}
