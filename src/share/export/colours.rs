//! The palette as CSS variables and classes.

use super::markup::Markup;
use crate::base::{
    quantity::Role,
    style::{DARK, LIGHT, Palette},
};
use askama::filters::Safe;
use ecolor::Color32;

/// Each role's name in CSS, both as a class and as a variable.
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
pub fn class(role: Role) -> &'static str {
    CLASSES.iter().find(|(known, _)| *known == role).map_or("ink", |(_, name)| name)
}

/// The colour as `#rrggbb`, without its alpha.
pub fn hex(colour: Color32) -> String {
    colour.to_hex()[..7].to_owned()
}

/// A CSS variable and a class for each colour of the light palette.
pub fn light_rules() -> Markup {
    Safe(format!(":root{{{}}}\n{}\n", variables(&LIGHT), classes()))
}

/// The same for the web page's preview, where a class on the root says that it is dark.
pub fn preview_rules() -> String {
    let (light, dark) = (variables(&LIGHT), variables(&DARK));
    format!("#preview{{{light}}}\n.dark #preview{{{dark}}}\n{}\n", classes())
}

fn classes() -> String {
    CLASSES.map(|(_, name)| format!(".{name}{{color:var(--{name})}}")).concat()
}

/// Adds the dark palette, for a screen in dark mode. Printing always uses the light palette.
pub fn light_and_dark_rules() -> Markup {
    let (light, dark) = (light_rules(), variables(&DARK));
    Safe(format!("{light}@media screen and (prefers-color-scheme:dark){{:root{{{dark}}}}}\n"))
}

fn variables(palette: &Palette) -> String {
    let Palette { background, border, task, .. } = *palette;
    let surfaces = [("background", background), ("border", border), ("task", task)];
    let roles = CLASSES.map(|(role, name)| (name, palette.role(role)));
    let variable = |(name, colour): (&str, Color32)| format!("--{name}:{};", hex(colour));
    surfaces.into_iter().chain(roles).map(variable).collect()
}
