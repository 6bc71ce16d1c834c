//! Tooltips. A mouse shows one by hovering, and a finger by holding the control or by tapping it
//! for the first time.

use crate::ui::kit::touch;
use egui::{Align2, Area, Context, Frame, Id, Label, Order, Response, vec2};

const HOLD_SECONDS: f64 = 0.45;
const LINGER_SECONDS: f64 = 2.5;

/// The state of the tooltips for touch input, kept in egui's memory.
#[derive(Clone, Default)]
struct Tips {
    showing: Option<Tip>,
    /// The text of each tooltip that a first tap has already shown.
    seen: Vec<String>,
}

/// A tooltip that a finger has opened.
#[derive(Clone)]
struct Tip {
    control: Id,
    text: String,
    /// The time at which the tooltip closes.
    until: f64,
}

fn with_tips<R>(ctx: &Context, act: impl FnOnce(&mut Tips) -> R) -> R {
    ctx.data_mut(|data| act(data.get_temp_mut_or_default(Id::NULL)))
}

/// Gives a control a tooltip. Call it only while the control is hovered.
pub fn tip(response: Response, text: &str) -> Response {
    let ctx = &response.ctx;
    if !touch::is_in_use(ctx) {
        return response.on_hover_text(text);
    }
    let (now, pressed_at, tapped) = ctx
        .input(|input| (input.time, input.pointer.press_start_time(), input.pointer.any_click()));
    let is_resting = touch::pointing_finger(ctx).is_some_and(|finger| finger.heading.is_none());
    let is_held =
        is_resting && pressed_at.is_some_and(|pressed_at| now - pressed_at > HOLD_SECONDS);
    with_tips(ctx, |tips| {
        let is_first = tapped && !tips.seen.iter().any(|seen| seen == text);
        if is_first {
            tips.seen.push(text.to_owned());
        }
        if is_first || is_held {
            tips.showing = Some(Tip {
                control: response.id,
                text: text.to_owned(),
                until: now + LINGER_SECONDS,
            });
        }
    });
    ctx.request_repaint_after_secs(0.1);
    response
}

/// Draws the tooltip that a finger has opened. Call it once a frame, after every control.
pub fn show_tip(ctx: &Context) {
    let (now, pressed) =
        ctx.input(|input| (input.time, input.pointer.any_pressed() && input.pointer.any_down()));
    let showing = with_tips(ctx, |tips| {
        tips.showing.take_if(|tip| now > tip.until || pressed);
        tips.showing.clone()
    });
    let Some(Tip { control, text, until }) = showing else { return };
    let Some(control) = ctx.read_response(control) else { return };
    // The tooltip goes above the control if there is room, so that the hand does not hide it.
    let (pivot, at) = match control.rect {
        rect if rect.top() > 90.0 => (Align2::CENTER_BOTTOM, rect.center_top() - vec2(0.0, 12.0)),
        rect => (Align2::CENTER_TOP, rect.center_bottom() + vec2(0.0, 12.0)),
    };
    let area = Area::new(Id::unique(("tip", &text))).order(Order::Tooltip).interactable(false);
    area.pivot(pivot).fixed_pos(at).default_width(280.0).show(ctx, |ui| {
        Frame::popup(ui.style()).show(ui, |ui| ui.add(Label::new(text).wrap()));
    });
    ctx.request_repaint_after_secs((until - now) as f32 + 0.05);
}
