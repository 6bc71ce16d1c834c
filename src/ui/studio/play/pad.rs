//! Buttons on a touch screen for the keys that a program reads.

use crate::{
    base::{quantity::Face, text::Lang},
    studio::run::Input,
    ui::kit::{
        context::UiContext,
        fonts::font,
        touch,
        widgets::{Icon, describe},
    },
};
use egui::{Align2, Rect, Role, Stroke, StrokeKind, Ui, pos2, vec2};

const SIDE: f32 = 56.0;
const GAP: f32 = 6.0;
const STEP: f32 = SIDE + GAP;
/// The keys that steer, as left, up, right and down.
const STEERING: [[&str; 4]; 2] = [["left", "up", "right", "down"], ["a", "w", "d", "s"]];
/// The keys that a thumb needs most come first, and so nearest the corner.
const FIRST: [&str; 5] = ["space", "z", "x", "return", "left shift"];

/// The keys' buttons, placed within a strip of some width.
pub struct PadLayout {
    /// Each rectangle is measured from the strip's bottom left.
    buttons: Vec<(String, Rect)>,
    pub height: f32,
}

impl PadLayout {
    /// The keys that steer make a cross on the left, and the others go in rows on the right. A
    /// key with no room within `max_height` is left out.
    pub fn new(keys: &[String], width: f32, max_height: f32) -> Self {
        let has = |name: &str| keys.iter().any(|key| key == name);
        let place = |x: f32, row: f32, width: f32| {
            Rect::from_min_size(pos2(x, -SIDE - row * STEP), vec2(width, SIDE))
        };
        let mut buttons = Vec::new();
        let is_steering = |set: &&[&str; 4]| match set[0] {
            "left" => set.iter().any(|name| has(name)),
            _ => has(set[0]) && has(set[2]) || has(set[1]) && has(set[3]),
        };
        let steering = STEERING.iter().find(is_steering);
        if let Some([left, up, right, down]) = steering {
            let middle = if has(left) || has(right) { 1.0 } else { 0.0 };
            let right_column = if has(up) || has(down) { 2.0 } else { 1.0 };
            let up_row = if has(down) { 1.0 } else { 0.0 };
            let cross = [
                (left, 0.0, 0.0),
                (up, middle, up_row),
                (right, right_column, 0.0),
                (down, middle, 0.0),
            ];
            for (name, column, row) in cross.into_iter().filter(|(name, ..)| has(name)) {
                buttons.push(((*name).to_owned(), place(column * STEP, row, SIDE)));
            }
        }
        let taken = buttons.iter().map(|(_, rect)| rect.right() + 2.0 * GAP).fold(0.0, f32::max);
        let mut others: Vec<_> = keys
            .iter()
            .filter(|key| steering.is_none_or(|set| !set.contains(&key.as_str())))
            .collect();
        // Escape often ends a program, so it is as far from the thumb as can be.
        others.sort_by_key(|key| {
            (*key == "escape", FIRST.iter().position(|first| first == key).unwrap_or(FIRST.len()))
        });
        let (mut x, mut row) = (width, 0.0);
        for key in others {
            let wide = if key.len() > 3 && key != "escape" { SIDE * 1.6 } else { SIDE };
            if x < width && x - wide < if row < 2.0 { taken } else { 0.0 } {
                (x, row) = (width, row + 1.0);
            }
            if (row + 1.0) * STEP > max_height.max(2.0 * STEP) {
                break;
            }
            buttons.push((key.clone(), place(x - wide, row, wide)));
            x -= wide + GAP;
        }
        let height = buttons.iter().map(|(_, rect)| -rect.top()).fold(0.0, f32::max);
        Self { buttons, height }
    }

    /// The buttons on the screen, in a strip whose bottom is that of `strip`.
    pub fn within(&self, strip: Rect) -> Vec<(String, Rect)> {
        let offset = strip.left_bottom().to_vec2();
        self.buttons.iter().map(|(key, rect)| (key.clone(), rect.translate(offset))).collect()
    }
}

/// The keys that fingers are on.
#[derive(Default)]
pub struct Pad {
    held: Vec<String>,
}

impl Pad {
    /// A finger that lands on a button may slide to another, as a thumb does on a game pad.
    pub fn read(&mut self, ui: &Ui, buttons: &[(String, Rect)]) -> Vec<Input> {
        let key_at = |at| {
            buttons.iter().find(|(_, rect)| rect.expand(GAP / 2.0).contains(at)).map(|(key, _)| key)
        };
        let (mut touched, mut held) = (Vec::new(), Vec::new());
        for contact in touch::contacts(ui) {
            let Some(key) = key_at(contact.origin).and(key_at(contact.at)) else { continue };
            if !touched.contains(key) {
                touched.push(key.clone());
            }
            if contact.is_down && !held.contains(key) {
                held.push(key.clone());
            }
        }
        // A tap can begin and end within one frame.
        touched.retain(|key| !self.held.contains(key));
        let lifted = self.held.iter().chain(&touched).filter(|key| !held.contains(key));
        let releases = lifted.map(|key| Input::KeyUp { name: key.clone() });
        let inputs = touched.iter().map(|key| Input::key_down(key)).chain(releases).collect();
        self.held = held;
        inputs
    }

    /// In front of the picture, the buttons are painted with less `opacity`.
    pub fn paint(&self, ui: &Ui, cx: &UiContext, buttons: &[(String, Rect)], opacity: f32) {
        let (mut painter, palette) = (ui.painter().clone(), cx.palette);
        painter.set_opacity(opacity);
        for (key, rect) in buttons {
            let (fill, ink) = if self.held.contains(key) {
                (palette.ink, palette.paper)
            } else {
                (palette.hover, palette.ink)
            };
            painter.rect(*rect, 14.0, fill, Stroke::new(1.5, palette.guide), StrokeKind::Inside);
            let label = label(key, cx.lang);
            match arrow(key) {
                Some(icon) => icon.paint(&painter, rect.center(), 24.0, ink),
                None => {
                    let font = font(Face::Regular, if label.len() == 1 { 20.0 } else { 15.0 });
                    painter.text(rect.center(), Align2::CENTER_CENTER, &label, font, ink);
                }
            }
            describe(ui, ui.scope_id().with(("key", key)), *rect, Role::Button, || {
                cx.lang.format("studio-key", &[("key", &label)])
            });
        }
    }
}

fn arrow(key: &str) -> Option<Icon> {
    let icons = [Icon::Previous, Icon::Up, Icon::Next, Icon::Down];
    STEERING[0].iter().position(|name| *name == key).map(|index| icons[index])
}

/// What is printed on the key.
fn label(key: &str, lang: Lang) -> String {
    match key {
        "left" | "up" | "right" | "down" | "space" => {
            lang.text(&format!("studio-key.{key}")).into_owned()
        }
        "return" => "Enter".to_owned(),
        "escape" => "Esc".to_owned(),
        _ => {
            let mut letters = key.strip_prefix("left ").unwrap_or(key).chars();
            letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_buttons_of_any_keys_are_apart_and_within_the_strip() {
        let all = ["left", "up", "right", "down", "a", "w", "d", "s", "space", "return", "escape"];
        for chosen in 1..1 << all.len() {
            let keys = all.iter().enumerate().filter(|(bit, _)| chosen >> bit & 1 == 1);
            let keys: Vec<_> = keys.map(|(_, key)| (*key).to_owned()).collect();
            let layout = PadLayout::new(&keys, 300.0, 400.0);
            let strip = Rect::from_min_size(pos2(0.0, 0.0), vec2(300.0, layout.height));
            let buttons = layout.within(strip);
            assert_eq!(buttons.len(), keys.len());
            for (index, (_, rect)) in buttons.iter().enumerate() {
                assert!(strip.expand(0.01).contains_rect(*rect), "{keys:?}");
                assert!(
                    buttons[..index].iter().all(|(_, other)| !other.intersects(*rect)),
                    "{keys:?}"
                );
            }
        }
    }
}
