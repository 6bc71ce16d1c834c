//! An on-screen keypad for typing a number with a finger. A device's own keyboard would cover the
//! figure, and many have no minus sign on their number pad.

use super::{Button, Icon, Row, card, describe};
use crate::{
    base::{
        quantity::{Face, Role},
        text::number,
    },
    ui::kit::{context::UiContext, fonts::font},
};
use egui::{Align2, Color32, Context, Event, Id, Key, Modal, Pos2, Rect, Ui, pos2, vec2};

const KEY_SIZE: egui::Vec2 = vec2(62.0, 46.0);
const GAP: f32 = 6.0;
const WIDTH: f32 = 4.0 * KEY_SIZE.x + 3.0 * GAP;
const MAX_LENGTH: usize = 18;

/// One key of the keypad.
#[derive(Clone, Copy, PartialEq)]
enum Press {
    Type(char),
    Sign,
    Erase,
    Enter,
    Cancel,
}

/// The keys, row by row. The first row is shown only for a field that takes expressions.
const ROWS: [&[Press]; 5] = {
    use Press::*;
    [
        &[Type('π'), Type('√'), Type('/'), Type('×')],
        &[Type('7'), Type('8'), Type('9'), Erase],
        &[Type('4'), Type('5'), Type('6'), Sign],
        &[Type('1'), Type('2'), Type('3'), Type('.')],
        &[Cancel, Type('0'), Enter],
    ]
};

/// An open keypad, and the text typed on it so far.
pub struct Keypad {
    text: String,
    /// Whether a key has been pressed. Until then the text is the old value, which the first digit
    /// replaces.
    changed: bool,
    takes_expressions: bool,
}

/// Whether the keypad is still open after a frame.
pub enum Outcome {
    Open,
    /// The keypad has closed. This holds the text, if any was typed and entered.
    Closed(Option<String>),
}

impl Keypad {
    pub fn new(text: String, takes_expressions: bool) -> Self {
        Self { text, changed: false, takes_expressions }
    }

    /// Returns the keypad's pivot and position. An answer's keypad must not cover the question in
    /// `panel`, and a parameter's keypad must not cover the figure.
    fn position(&self, field: Rect, panel: Rect, screen: Rect) -> (Align2, Pos2) {
        match self.takes_expressions {
            true if panel.right() + WIDTH + 40.0 < screen.right() => {
                (Align2::LEFT_CENTER, pos2(panel.right() + 10.0, field.center().y))
            }
            true => (Align2::CENTER_BOTTOM, panel.center_top()),
            false if field.bottom() + 310.0 < screen.bottom() => {
                (Align2::RIGHT_TOP, field.right_bottom() + vec2(8.0, 6.0))
            }
            false => (Align2::RIGHT_BOTTOM, pos2(field.right() + 8.0, screen.bottom() - 6.0)),
        }
    }

    pub fn show(&mut self, ui: &Ui, field: Rect, name: &str, cx: &UiContext) -> Outcome {
        let (ctx, id) = (ui.ctx(), Id::unique("keypad"));
        let (pivot, at) = self.position(field, ui.clip_rect(), ctx.content_rect());
        let area = egui::Area::new(id).kind(egui::UiKind::Modal).order(egui::Order::Foreground);
        let modal = Modal::new(id)
            .area(area.pivot(pivot).fixed_pos(at))
            .backdrop_color(Color32::from_black_alpha(24));
        let frame =
            card(cx.palette).inner_margin(10).shadow(ctx.global_style().visuals.popup_shadow);
        let response = modal.frame(frame).show(ctx, |ui| self.show_keys(ui, name, cx));
        let outside = response.backdrop_response.clicked().then_some(Press::Enter);
        for press in from_keyboard(ctx).into_iter().chain(response.inner).chain(outside) {
            ctx.request_repaint();
            match press {
                Press::Enter if self.changed && !self.text.is_empty() => {
                    return Outcome::Closed(Some(self.text.clone()));
                }
                Press::Enter | Press::Cancel => return Outcome::Closed(None),
                edit => self.edit(edit),
            }
        }
        Outcome::Open
    }

    fn edit(&mut self, press: Press) {
        if !std::mem::replace(&mut self.changed, true) && press != Press::Erase {
            self.text.clear();
        }
        match press {
            Press::Type('.') if self.text.contains('.') && !self.takes_expressions => {}
            Press::Type(c) if self.text.len() < MAX_LENGTH => self.text.push(c),
            Press::Sign if self.text.starts_with('−') => drop(self.text.remove(0)),
            Press::Sign => self.text.insert(0, '−'),
            Press::Erase => drop(self.text.pop()),
            _ => {}
        }
    }

    fn show_keys(&self, ui: &mut Ui, name: &str, cx: &UiContext) -> Option<Press> {
        let UiContext { lang, palette, .. } = *cx;
        ui.spacing_mut().item_spacing.y = GAP;
        let (id, display) = ui.allocate_space(vec2(WIDTH, 58.0));
        let painter = ui.painter_at(display);
        painter.text(
            display.left_top(),
            Align2::LEFT_TOP,
            name,
            font(Face::Regular, 14.0),
            palette.guide,
        );
        let right = display.right_bottom() - vec2(8.0, 18.0);
        let text = painter.text(
            right,
            Align2::RIGHT_CENTER,
            &self.text,
            font(Face::Bold, 23.0),
            palette.ink,
        );
        if self.changed {
            painter.vline(right.x + 3.0, text.y_range(), (2.0, palette.role(Role::X)));
        } else {
            painter.rect_filled(text.expand2(vec2(4.0, 1.0)), 5.0, palette.glow(Role::X));
        }
        describe(ui, id, display, egui::Role::Label, || format!("{name} = {}", self.text));

        let mut pressed = None;
        for (line, presses) in ROWS.into_iter().enumerate().skip((!self.takes_expressions).into()) {
            let mut row = Row { rest: ui.allocate_space(vec2(WIDTH, KEY_SIZE.y)).1, gap: GAP };
            for (column, &press) in presses.iter().enumerate() {
                let button = match press {
                    Press::Type(c) => Button::new(c.to_string()).large(),
                    Press::Sign => Button::new("+/−").large().spoken(lang.text("keypad-sign")),
                    Press::Erase => Button::new(lang.text("keypad-erase")).icon_only(Icon::Erase),
                    Press::Cancel => Button::new(lang.text("keypad-cancel")).small().quiet(),
                    Press::Enter => Button::new(lang.text("keypad-enter")).filled(true),
                };
                let rect = if press == Press::Enter { row.rest } else { row.left(KEY_SIZE.x) };
                if button.without_tip().put(ui, (line, column), rect, palette).clicked() {
                    pressed = Some(press);
                }
            }
        }
        pressed
    }
}

/// Reads presses from a real keyboard, since a Chromebook has one as well as a touch screen.
fn from_keyboard(ctx: &Context) -> Vec<Press> {
    let typed = |c| match c {
        '0'..='9' | '.' => Some(Press::Type(c)),
        '-' => Some(Press::Sign),
        _ => None,
    };
    let is_on_a_key = ctx.memory(|memory| memory.focused().is_some());
    let presses = |event: &Event| match event {
        Event::Text(text) => number::to_ascii(text).chars().filter_map(typed).collect(),
        Event::Key { key: Key::Backspace, pressed: true, .. } => vec![Press::Erase],
        Event::Key { key: Key::Enter, pressed: true, .. } if !is_on_a_key => vec![Press::Enter],
        Event::Key { key: Key::Escape, pressed: true, .. } => vec![Press::Cancel],
        _ => Vec::new(),
    };
    ctx.input(|input| input.events.iter().flat_map(presses).collect())
}
