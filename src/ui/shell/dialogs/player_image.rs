//! The dialog for the student's own picture.

use super::form::{NOTE, buttons};
use crate::{
    base::{
        math::{Rect, Vec2},
        quantity::Role,
    },
    model::figure::{Sprite, Style},
    ui::{
        action::{Errand, Intent},
        kit::{
            context::Look,
            highlight::Light,
            painter::Easel,
            widgets::{Slider, label},
        },
        state::user_assets::SIDES,
    },
};
use egui::{Ui, vec2};

pub fn portrait(ui: &mut Ui, look: &mut Look, intents: &mut Vec<Intent>) {
    let Look { lang, palette, portrait, .. } = *look;
    label(ui, look, &lang.text("picture-note"), NOTE, palette.guide);
    let Some(shown) = portrait else {
        return buttons(ui, look, [("choose-picture", Intent::Errand(Errand::Pick))], intents);
    };

    let easel =
        Easel::plain(ui.allocate_space(vec2(ui.available_width(), *SIDES.end() as f32 * 0.7)).1);
    let drawing = ui.fonts_mut(|fonts| {
        easel.lower(fonts, Vec::new(), Vec::new(), |figure| {
            figure.cast(portrait);
            let area = figure.area();
            let (pen, scale) =
                (&mut figure.overlay(area), ((area.height() - 4.0) / shown.side).min(1.0));
            let square = Rect::around(area.centre(), Vec2::splat(shown.side * scale));
            pen.rect(square, Style::GUIDE.dashed());
            pen.hero(Sprite::Ship(0.0), square, scale, Style::INK);
        })
    });
    easel.paint(ui.painter(), &drawing, palette, &Light::default());

    let name = lang.format("picture-side", &[("side", &shown.side.to_string())]);
    label(ui, look, &name, NOTE, palette.ink);
    let slider = Slider {
        name: &name,
        value: shown.side,
        range: (*SIDES.start(), *SIDES.end()),
        step: 5.0,
        color: palette.role(Role::X),
    };
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), 32.0));
    intents.extend(slider.put(ui, id, rect, palette).1.map(Intent::PictureSide));
    label(ui, look, &lang.text("picture-side-note"), NOTE, palette.guide);
    buttons(
        ui,
        look,
        [
            ("choose-picture", Intent::Errand(Errand::Pick)),
            ("remove-picture", Intent::RemovePicture),
        ],
        intents,
    );
}
