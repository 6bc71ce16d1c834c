//! The dialog for the student's own picture.

use super::form::{NOTE, buttons, drop_hint};
use crate::{
    base::{
        math::{Rect, Vec2},
        quantity::Role,
    },
    learn::progress::{Kind, Slot, Works},
    model::figure::{Sprite, Style},
    ui::{
        action::{AppAction, FileAction, WorkAction},
        kit::{
            context::UiContext,
            highlight::Highlight,
            painter::FigurePainter,
            widgets::{Flow, Slider, label},
        },
        lesson::panels::work_chooser,
        state::user_assets::SIDES,
    },
};
use egui::{Ui, vec2};

pub fn show(ui: &mut Ui, cx: &mut UiContext, works: &Works, actions: &mut Vec<AppAction>) {
    let UiContext { lang, palette, player_image, .. } = *cx;
    label(ui, cx, &lang.text("picture-note"), NOTE, palette.guide);
    drop_hint(ui, cx);
    let slot = Slot::of(Kind::Picture);
    actions.extend(work_chooser(ui, cx, &mut Flow::new(34.0), works, &slot, true));
    let Some(shown) = player_image else {
        return buttons(ui, cx, [("choose-picture", AppAction::File(FileAction::Open))], actions);
    };

    let figure_painter = FigurePainter::plain(
        ui.allocate_space(vec2(ui.available_width(), *SIDES.end() as f32 * 0.7)).1,
    );
    let drawing = ui.fonts_mut(|fonts| {
        figure_painter.lower(fonts, Vec::new(), Vec::new(), |figure| {
            figure.set_player_image(player_image);
            let area = figure.area();
            let (pen, scale) =
                (&mut figure.overlay(area), ((area.height() - 4.0) / shown.side).min(1.0));
            let square = Rect::around(area.centre(), Vec2::splat(shown.side * scale));
            pen.rect(square, Style::GUIDE.dashed());
            pen.hero(Sprite::Ship(0.0), square, scale, Style::INK);
        })
    });
    figure_painter.paint(ui.painter(), &drawing, palette, &Highlight::default());

    let name = lang.format("picture-side", &[("side", &shown.side.to_string())]);
    label(ui, cx, &name, NOTE, palette.ink);
    let slider = Slider {
        name: &name,
        value: shown.side,
        range: (*SIDES.start(), *SIDES.end()),
        step: 5.0,
        color: palette.role(Role::X),
    };
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), 32.0));
    actions.extend(slider.put(ui, id, rect, palette).1.map(AppAction::SetPictureSide));
    label(ui, cx, &lang.text("picture-side-note"), NOTE, palette.guide);
    buttons(
        ui,
        cx,
        [
            ("choose-picture", AppAction::File(FileAction::Open)),
            ("remove-picture", AppAction::Work(WorkAction::ChooseNone(slot))),
        ],
        actions,
    );
}
