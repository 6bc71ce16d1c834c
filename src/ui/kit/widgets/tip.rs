//! A control's hint: on hover, or for a finger on a hold and on the control's first tap.

use crate::ui::kit::touch;
use egui::{Align2, Area, Context, Frame, Id, Label, Order, Response, vec2};

const HOLD_SECONDS: f64 = 0.45;
const LINGER_SECONDS: f64 = 2.5;

#[derive(Clone, Default)]
struct Tips {
    /// The control, its words, and when they go.
    showing: Option<(Id, String, f64)>,
    seen: Vec<String>,
}

fn with_tips<R>(ctx: &Context, act: impl FnOnce(&mut Tips) -> R) -> R {
    ctx.data_mut(|data| act(data.get_temp_mut_or_default(Id::NULL)))
}

/// Call for a control that is hovered.
pub fn tip(response: Response, words: &str) -> Response {
    let ctx = &response.ctx;
    if !touch::is_in_use(ctx) {
        return response.on_hover_text(words);
    }
    let (now, since, tapped) = ctx
        .input(|input| (input.time, input.pointer.press_start_time(), input.pointer.any_click()));
    let is_resting = touch::pointing_finger(ctx).is_some_and(|finger| finger.heading.is_none());
    let is_held = is_resting && since.is_some_and(|since| now - since > HOLD_SECONDS);
    with_tips(ctx, |tips| {
        let is_first = tapped && !tips.seen.iter().any(|seen| seen == words);
        if is_first {
            tips.seen.push(words.to_owned());
        }
        if is_first || is_held {
            tips.showing = Some((response.id, words.to_owned(), now + LINGER_SECONDS));
        }
    });
    ctx.request_repaint_after_secs(0.1);
    response
}

/// Call once a frame, after every control.
pub fn show_tip(ctx: &Context) {
    let (now, pressed) =
        ctx.input(|input| (input.time, input.pointer.any_pressed() && input.pointer.any_down()));
    let showing = with_tips(ctx, |tips| {
        tips.showing.take_if(|(.., until)| now > *until || pressed);
        tips.showing.clone()
    });
    let Some((id, words, until)) = showing else { return };
    let Some(control) = ctx.read_response(id) else { return };
    // Above, where the hand does not hide it.
    let (pivot, at) = match control.rect {
        rect if rect.top() > 90.0 => (Align2::CENTER_BOTTOM, rect.center_top() - vec2(0.0, 12.0)),
        rect => (Align2::CENTER_TOP, rect.center_bottom() + vec2(0.0, 12.0)),
    };
    let area = Area::new(Id::unique(("tip", &words))).order(Order::Tooltip).interactable(false);
    area.pivot(pivot).fixed_pos(at).default_width(280.0).show(ctx, |ui| {
        Frame::popup(ui.style()).show(ui, |ui| ui.add(Label::new(words).wrap()));
    });
    ctx.request_repaint_after_secs((until - now) as f32 + 0.05);
}
