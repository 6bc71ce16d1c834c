//! Text as HTML.

use crate::{
    base::{
        quantity::{Face, PADDING, Role, Span, Values},
        style::{DARK, LIGHT, Palette},
        text::Lang,
    },
    model::page::{Block, BlockKind, Step},
};
use ecolor::Color32;

/// Safe between tags and inside a quoted attribute.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

const CLASSES: [(Role, &str); 19] = [
    (Role::X, "x"),
    (Role::Y, "y"),
    (Role::Angle, "angle"),
    (Role::Length, "ink"),
    (Role::Reach, "reach"),
    (Role::Hit, "hit"),
    (Role::Guide, "guide"),
    (Role::Grid, "grid"),
    (Role::Paper, "paper"),
    (Role::Hero, "hero"),
    (Role::HeroInk, "hero-ink"),
    (Role::Enemy, "enemy"),
    (Role::Ground, "ground"),
    (Role::Block, "block"),
    (Role::Sky, "sky"),
    (Role::Cloud, "cloud"),
    (Role::Earth, "earth"),
    (Role::Grass, "grass"),
    (Role::Coin, "coin"),
];

/// The CSS class that gives an element the role's colour.
pub(super) fn class(role: Role) -> &'static str {
    CLASSES.iter().find(|(known, _)| *known == role).map_or("ink", |(_, name)| name)
}

fn variables(palette: &Palette) -> String {
    let Palette { background, border, task, .. } = *palette;
    let surfaces = [("background", background), ("border", border), ("task", task)];
    let roles = CLASSES.map(|(role, name)| (name, palette.role(role)));
    let variable = |(name, color): (&str, Color32)| format!("--{name}:{};", hex(color));
    surfaces.into_iter().chain(roles).map(variable).collect()
}

pub(super) fn hex(color: Color32) -> String {
    color.to_hex()[..7].to_owned()
}

/// A CSS variable and a class for each colour.
pub(super) fn light_colour_rules() -> String {
    let classes = CLASSES.map(|(_, name)| format!(".{name}{{color:var(--{name})}}")).concat();
    format!(":root{{{}}}\n{classes}\n", variables(&LIGHT))
}

/// The same, and dark on a screen that is. Paper is always printed in the light ones.
pub(super) fn colour_rules() -> String {
    format!(
        "{}@media screen and (prefers-color-scheme:dark){{:root{{{}}}}}\n",
        light_colour_rules(),
        variables(&DARK)
    )
}

pub fn rich(spans: &[Span]) -> String {
    let element = |span: &Span| {
        let text = escape(&span.text.replace(PADDING, ""));
        match (span.names, span.face) {
            (Some((role, _)), _) => format!("<b class=\"{}\">{text}</b>", class(role)),
            (None, Face::Bold) => format!("<strong>{text}</strong>"),
            (None, Face::Code) => format!("<code>{text}</code>"),
            (None, Face::Regular) => text,
        }
    };
    spans.iter().map(element).collect()
}

/// The text under a step's title, with these values in it.
pub fn step_text(step: &Step, values: &Values, lang: Lang) -> String {
    let mut html = String::new();
    let is_same_list = |a: &Block, b: &Block| match (a.kind, b.kind) {
        (BlockKind::Item(a), BlockKind::Item(b)) => a.is_some() == b.is_some(),
        _ => false,
    };
    if !step.scene.note.is_empty() {
        let (heading, note) = (lang.text("from-teacher"), escape(&step.scene.note));
        html += &format!("<p><strong>{heading}</strong> {note}</p>\n");
    }
    for blocks in step.blocks.chunk_by(is_same_list) {
        let texts: Vec<_> = blocks.iter().map(|block| rich(&block.fill(values))).collect();
        let text = texts.join("</li><li>");
        html += &match blocks[0].kind {
            BlockKind::Paragraph => format!("<p>{text}</p>\n"),
            BlockKind::Item(None) => format!("<ul><li>{text}</li></ul>\n"),
            BlockKind::Item(Some(first)) => format!("<ol start=\"{first}\"><li>{text}</li></ol>\n"),
            BlockKind::Code => format!("<pre>{text}</pre>\n"),
            BlockKind::Task => {
                format!(
                    "<p class=\"task\"><strong>{}</strong> {text}</p>\n",
                    lang.text("your-turn")
                )
            }
        };
    }
    html
}

pub fn document(lang: Lang, title: &str, head: &str, body: &str) -> String {
    format!(
        r#"<!doctype html>
<html lang="{}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title>
<link rel="icon" href="data:,">
{head}
</head>
<body>
{body}</body>
</html>
"#,
        lang.code(),
        escape(title)
    )
}
