//! A figure's knobs and buttons as shapes. They are drawn because a lesson's text points to them.

use super::element::measure;
use crate::{
    base::{
        math::{Rect, Vec2},
        quantity::Role,
        text::Lang,
    },
    model::figure::{Drawing, Font, GameKey, Item, Knob, Primitive},
};

/// The shapes to add on top of the drawing.
pub fn items(drawing: &Drawing, clip: Rect, lang: Lang) -> Vec<Item> {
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
            GameKey::Left => "←".to_owned(),
            GameKey::Right => "→".to_owned(),
            GameKey::Jump => lang.text("action-jump").into_owned(),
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
