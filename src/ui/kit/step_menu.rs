//! Where the reader is in a page: the menu of its steps, and a bar.

use super::{
    context::UiContext,
    widgets::{Button, Icon},
};
use crate::{base::quantity::Role, model::page::Step};
use egui::{Popup, Rect, ScrollArea, Ui, vec2};

const HEIGHT: f32 = 44.0;
const MENU_WIDTH: f32 = 320.0;

/// Shows "Step 3 of 12" at the left of `line`, which opens the list. Returns the step that was chosen.
pub fn step_menu(
    ui: &Ui,
    line: Rect,
    cx: &UiContext,
    (steps, shown): (&[Step], usize),
    is_done: impl Fn(usize) -> bool,
) -> Option<usize> {
    let (number, count) = ((shown + 1).to_string(), steps.len().to_string());
    let words = cx.lang.format("step-of", &[("number", &number), ("count", &count)]);
    let button = Button::new(words).icon(Icon::Down).small().quiet();
    let rect = Rect::from_min_size(
        line.left_center() - vec2(10.0, HEIGHT / 2.0),
        vec2(button.width(ui), HEIGHT),
    );
    let mut chosen = None;
    Popup::menu(&button.put(ui, "steps", rect, cx.palette)).show(|ui| {
        let room = ui.content_rect().size() - vec2(40.0, 160.0);
        ScrollArea::vertical().max_height(room.y).min_scrolled_height(room.y).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (index, step) in steps.iter().enumerate() {
                let (_, rect) = ui.allocate_space(vec2(MENU_WIDTH.min(room.x), HEIGHT));
                let item = Button::new(format!("{}. {}", index + 1, step.title));
                let item = item.in_menu().within(rect.width() - 44.0, 1).selected(index == shown);
                if item.put(ui, index, rect, cx.palette).clicked() {
                    chosen = Some(index);
                    ui.close();
                }
                if is_done(index) {
                    let colour = if index == shown {
                        cx.palette.paper
                    } else {
                        cx.palette.role(Role::Reach)
                    };
                    Icon::Tick.paint(
                        ui.painter(),
                        rect.right_center() - vec2(20.0, 0.0),
                        16.0,
                        colour,
                    );
                }
            }
        });
    });
    chosen
}

/// Paints how far through the page step `shown` of `count` is, along the middle of `rect`.
pub fn step_bar(ui: &Ui, rect: Rect, cx: &UiContext, shown: usize, count: usize) {
    let bar = Rect::from_center_size(rect.center(), vec2((rect.width() - 16.0).max(0.0), 6.0));
    let read = bar.with_max_x(bar.left() + bar.width() * (shown + 1) as f32 / count as f32);
    ui.painter().rect_filled(bar, 3.0, cx.palette.border);
    ui.painter().rect_filled(read, 3.0, cx.palette.guide);
}
