//! The caption and the playback controls, which are under the canvas.

use super::{ShownFrame, page::TOUCH_SIDE};
use crate::{
    base::quantity::{Face, Span},
    model::{page::Tools, timeline::SPEEDS},
    ui::{
        action::LessonAction,
        kit::{
            context::UiContext,
            fonts::font,
            widgets::{Button, Icon, Row, Slider, Text, TextStyle, region},
        },
    },
};
use egui::{Align2, Popup, Rect, Stroke, Ui, pos2, vec2};

const BUTTON_HEIGHT: f32 = 38.0;
const SPEED_WIDTH: f32 = 54.0;
const SCRUBBER_ROW: f32 = 28.0;
const LOW_CAPTION_HEIGHT: f32 = 36.0;

/// Whether Play and Replay show their names, or only their icons.
#[derive(Clone, Copy, PartialEq)]
enum ButtonSize {
    Compact,
    Full,
}

/// What is under the canvas. Its height does not depend on what it says, so the canvas holds still.
#[derive(Clone, Copy)]
pub struct UnderCanvas {
    pub tools: Tools,
    pub width: f32,
    /// In a short window, the caption is smaller and the playback controls are in one row.
    pub is_low: bool,
}

impl UnderCanvas {
    fn is_narrow(self) -> bool {
        self.is_low || self.width < 590.0
    }

    fn caption_height(self) -> f32 {
        match (self.is_low, self.is_narrow()) {
            (true, _) => LOW_CAPTION_HEIGHT,
            (false, true) => 50.0,
            (false, false) => 58.0,
        }
    }

    pub fn height(self) -> f32 {
        self.caption_height()
            + match (self.is_low, self.is_narrow()) {
                _ if !self.tools.timeline => 0.0,
                (true, _) => TOUCH_SIDE + 6.0,
                (false, true) => TOUCH_SIDE + SCRUBBER_ROW + 8.0,
                (false, false) => BUTTON_HEIGHT + 20.0,
            }
    }

    pub fn show(
        self,
        ui: &mut Ui,
        rect: Rect,
        cx: &mut UiContext,
        shown: ShownFrame,
        caption: &[Span],
        actions: &mut Vec<LessonAction>,
    ) {
        let (caption_rect, controls) =
            rect.split_top_bottom_at_y(rect.top() + self.caption_height());
        let (narrow, border) = (self.is_narrow(), Stroke::new(1.0, cx.palette.border));
        ui.painter().hline(rect.x_range(), rect.top(), border);
        fitted_caption(
            ui,
            caption_rect.shrink2(vec2(if narrow { 10.0 } else { 16.0 }, 0.0)),
            cx,
            caption,
            if narrow { 15 } else { 18 },
        );
        if !self.tools.timeline {
            return;
        }
        ui.painter().hline(rect.x_range(), controls.top(), border);
        if self.is_low {
            return transport_row(
                ui,
                controls.shrink2(vec2(6.0, 3.0)),
                cx,
                shown,
                self.tools,
                actions,
            );
        }

        let ui = &mut region(ui, "transport", controls);
        if shown.is_answer_hidden() {
            ui.disable();
        }
        let size = if narrow { ButtonSize::Compact } else { ButtonSize::Full };
        let mut row = Row { rest: controls.shrink2(vec2(14.0, 10.0)), gap: 6.0 };
        if narrow {
            let (above, below) = controls
                .shrink2(vec2(8.0, 2.0))
                .split_top_bottom_at_y(controls.top() + 2.0 + SCRUBBER_ROW);
            row = Row { rest: below.with_max_y(below.top() + TOUCH_SIDE), gap: 4.0 };
            playback(ui, &mut row, cx, shown, size, actions);
            scrubber(ui, above, cx, shown, actions);
        } else {
            playback(ui, &mut row, cx, shown, size, actions);
            let for_ghost = if shown.session.timeline.has_ghost() { 134.0 } else { 112.0 };
            let end = row.right(SPEED_WIDTH + if self.tools.ghost { for_ghost } else { 0.0 });
            scrubber(ui, row.rest, cx, shown, actions);
            row.rest = end;
        }
        speed_menu(ui, &mut row, cx, shown, actions);
        if self.tools.ghost {
            ghost_buttons(ui, &mut row, cx, shown, size, actions);
        }
    }
}

/// Shows the playback controls in one row, for presenter mode and short windows. Where the row is too
/// short for them all, the scrubber goes first, and then the speed and the ghost.
pub fn transport_row(
    ui: &mut Ui,
    rect: Rect,
    cx: &UiContext,
    shown: ShownFrame,
    tools: Tools,
    actions: &mut Vec<LessonAction>,
) {
    let ui = &mut region(ui, "transport", rect);
    if shown.is_answer_hidden() {
        ui.disable();
    }
    let mut row = Row { rest: rect, gap: 4.0 };
    playback(ui, &mut row, cx, shown, ButtonSize::Compact, actions);
    let buttons = u8::from(tools.ghost) + u8::from(shown.session.timeline.has_ghost());
    let width = SPEED_WIDTH + f32::from(buttons) * (side_in(rect) + row.gap);
    let end = (row.rest.width() >= width).then(|| row.right(width));
    if row.rest.width() >= 58.0 {
        scrubber(ui, row.rest, cx, shown, actions);
    }
    if let Some(rest) = end {
        let row = &mut Row { rest, gap: 4.0 };
        speed_menu(ui, row, cx, shown, actions);
        if tools.ghost {
            ghost_buttons(ui, row, cx, shown, ButtonSize::Compact, actions);
        }
    }
}

/// The width of a square button in `row`.
fn side_in(row: Rect) -> f32 {
    row.height().clamp(BUTTON_HEIGHT, TOUCH_SIDE)
}

/// Shows `caption` in the largest type that fits `rect`, up to `size`.
pub fn fitted_caption(ui: &Ui, rect: Rect, cx: &mut UiContext, caption: &[Span], mut size: u8) {
    let text = loop {
        let text =
            Text::new(ui, cx, caption, TextStyle::prose(size, size + size / 3), rect.width());
        if text.height() <= rect.height() || size <= 11 {
            break text;
        }
        size -= 1;
    };
    let corner = pos2(rect.left(), (rect.center().y - text.height() / 2.0).round());
    text.put(ui, cx, ui.scope_id().with("caption"), corner, cx.palette.ink);
}

fn playback(
    ui: &Ui,
    row: &mut Row,
    cx: &UiContext,
    shown: ShownFrame,
    size: ButtonSize,
    actions: &mut Vec<LessonAction>,
) {
    let (lang, timeline) = (cx.lang, &shown.session.timeline);
    let (name, icon) =
        if timeline.is_playing() { ("pause", Icon::Pause) } else { ("play", Icon::Play) };
    let narrow = size == ButtonSize::Compact;
    let side = side_in(row.rest);
    let buttons = [
        (Button::new(lang.text("restart")).icon_only(Icon::Restart), side, LessonAction::Restart),
        (Button::new("−1").spoken(lang.text("frame-back")), side, LessonAction::StepBack),
        (
            Button::new(lang.text(name)).icon(icon).named(!narrow).filled(true),
            if narrow { 48.0 } else { 108.0 },
            LessonAction::TogglePlay,
        ),
        (Button::new("+1").spoken(lang.text("frame-forward")), side, LessonAction::StepForward),
    ];
    for (index, (button, width, action)) in buttons.into_iter().enumerate() {
        if button.put(ui, ("playback", index), row.left(width), cx.palette).clicked() {
            actions.push(action);
        }
    }
}

/// Shows the frame's number and, if there is room, the slider that seeks through the frames.
fn scrubber(
    ui: &Ui,
    rect: Rect,
    cx: &UiContext,
    shown: ShownFrame,
    actions: &mut Vec<LessonAction>,
) {
    let timeline = &shown.session.timeline;
    let mut row = Row { rest: rect, gap: 2.0 };
    let counter = row.right(58.0);
    let (word, number) = (cx.lang.text("frame"), timeline.cursor().to_string());
    let painter = ui.painter();
    if rect.height() < BUTTON_HEIGHT {
        painter.text(
            counter.left_center(),
            Align2::LEFT_CENTER,
            number,
            font(Face::Bold, 14.0),
            cx.palette.ink,
        );
        painter.text(
            row.right(60.0).right_center() - vec2(3.0, 0.0),
            Align2::RIGHT_CENTER,
            &word,
            font(Face::Regular, 13.0),
            cx.palette.guide,
        );
    } else {
        painter.text(
            counter.center_top(),
            Align2::CENTER_TOP,
            &word,
            font(Face::Regular, 13.0),
            cx.palette.guide,
        );
        painter.text(
            counter.center_bottom(),
            Align2::CENTER_BOTTOM,
            number,
            font(Face::Bold, 16.0),
            cx.palette.ink,
        );
    }
    if row.rest.width() < 40.0 {
        return;
    }
    let span = timeline.span();
    let range = (f64::from(*span.start()), f64::from(*span.end()));
    let slider = Slider {
        name: &word,
        value: timeline.cursor().into(),
        range,
        step: 1.0,
        color: cx.palette.ink,
    };
    let (_, requested) = slider.put(ui, ui.scope_id().with("scrubber"), row.rest, cx.palette);
    actions.extend(requested.map(|frame| LessonAction::Seek(frame as u32)));
}

fn speed_menu(
    ui: &Ui,
    row: &mut Row,
    cx: &UiContext,
    shown: ShownFrame,
    actions: &mut Vec<LessonAction>,
) {
    let (lang, palette, timeline) = (cx.lang, cx.palette, &shown.session.timeline);
    let speed_label = |speed: f64| format!("{speed}×");
    let speed = Button::new(speed_label(timeline.clock.speed)).spoken(lang.text("speed")).put(
        ui,
        "speed",
        row.left(SPEED_WIDTH),
        palette,
    );
    Popup::menu(&speed).show(|ui| {
        for speeds in SPEEDS.chunks(3) {
            let mut row = Row { rest: ui.allocate_space(vec2(198.0, 44.0)).1, gap: 6.0 };
            for &speed in speeds {
                let button =
                    Button::new(speed_label(speed)).selected(speed == timeline.clock.speed);
                if button.put(ui, speed.to_bits(), row.left(62.0), palette).clicked() {
                    actions.push(LessonAction::SetSpeed(speed));
                    ui.close();
                }
            }
        }
    });
}

/// Shows the Ghost button, and Replay while a ghost is pinned.
fn ghost_buttons(
    ui: &Ui,
    row: &mut Row,
    cx: &UiContext,
    shown: ShownFrame,
    size: ButtonSize,
    actions: &mut Vec<LessonAction>,
) {
    let (lang, palette, timeline) = (cx.lang, cx.palette, &shown.session.timeline);
    let pinned = timeline.has_ghost();
    let ghost = Button::new(lang.text("ghost"))
        .icon(Icon::Ghost)
        .named(!pinned && row.rest.width() > 100.0)
        .selected(pinned);
    let ghost = ghost.hint(lang.text(if pinned { "ghost-unpin" } else { "ghost-pin" }));
    let width =
        if pinned { side_in(row.rest).min(row.rest.width() / 2.0 - 2.0) } else { row.rest.width() };
    if ghost.put(ui, "ghost", row.left(width), palette).clicked() {
        actions.push(LessonAction::ToggleGhost);
    }
    if pinned {
        let replay = Button::new(lang.text("replay")).hint(lang.text("replay-hint"));
        let replay =
            if size == ButtonSize::Compact { replay.icon_only(Icon::Again) } else { replay };
        if replay.put(ui, "replay", row.rest, palette).clicked() {
            actions.push(LessonAction::Replay);
        }
    }
}
