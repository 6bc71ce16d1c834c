//! The bar over a lesson or the studio that leads back to where it was opened from.

use super::parts::button;
use crate::{
    base::quantity::Face,
    classroom::{Homework, TEXT},
    model::page::Block,
    ui::{
        action::{AppAction, ClassroomAction, Detour},
        kit::{
            context::UiContext,
            fonts::font,
            widgets::{Icon, Row, one_line},
        },
    },
};
use egui::{Rect, Ui, vec2};

pub const DETOUR_HEIGHT: f32 = 46.0;

/// `has_scene` says whether a lesson shows below it. Over a program that was set, it gives the `homework`'s brief.
pub fn detour_bar(
    ui: &Ui,
    rect: Rect,
    cx: &UiContext,
    detour: Detour,
    has_scene: bool,
    homework: Option<&Homework>,
) -> Option<AppAction> {
    ui.painter().rect_filled(rect, 0.0, cx.palette.task);
    let mut row = Row { rest: rect.shrink2(vec2(12.0, 5.0)), gap: 8.0 };
    let id = match detour {
        Detour::Scene => "detour-scene",
        Detour::Trial => "detour-trial",
        Detour::Results => "detour-results",
        Detour::Homework => "detour-homework",
    };
    let back = button(cx, &format!("{id}.back")).icon(Icon::Undo).small();
    let place = row.left(back.width(ui));
    let mut action =
        back.put(ui, "detour-back", place, cx.palette).clicked().then_some(ClassroomAction::Return);
    if detour == Detour::Scene {
        let take =
            button(cx, "detour-scene.use").icon(Icon::Tick).small().filled(true).enabled(has_scene);
        let place = row.left(take.width(ui));
        action = take
            .put(ui, "detour-use", place, cx.palette)
            .clicked()
            .then_some(ClassroomAction::UseScene)
            .or(action);
    }
    let step =
        homework.filter(|_| detour == Detour::Homework).map(|each| each.item().step(cx.lang));
    let brief = step.and_then(|step| step.blocks.first()).map(Block::written);
    if row.rest.width() > 240.0 {
        one_line(
            ui,
            "detour",
            row.rest,
            &brief.unwrap_or_else(|| TEXT.text(cx.lang, id).into_owned()),
            font(Face::Regular, 14.0),
            cx.palette.ink,
        );
    }
    action.map(AppAction::from)
}
