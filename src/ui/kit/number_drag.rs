//! Dragging a number that is written in the code.

use crate::python::{Token, TokenKind, tokens};
use egui::{Color32, Rect, Shape, Ui};
use std::ops::Range;

/// The distance, in points, that changes the last digit by one.
const DRAG_PER_STEP: f32 = 6.0;

/// A drag of a number, with the code and the number as they were when it began.
pub struct NumberDrag {
    source: String,
    at: Range<usize>,
    value: f64,
    decimals: usize,
    /// Whether the drag has edited the code yet. Its later edits join the same undo step.
    pub has_edited: bool,
}

pub fn is_draggable(token: &Token) -> bool {
    let is_plain = token.text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    token.kind == TokenKind::Number && is_plain && token.text.len() < 12
}

pub fn mark_draggable(ui: &Ui, rect: Rect, color: Color32) {
    ui.painter().extend(Shape::dashed_line(
        &[rect.left_bottom(), rect.right_bottom()],
        (1.2, color),
        2.0,
        2.0,
    ));
}

impl NumberDrag {
    /// Starts a drag of `token`. A unary minus before it counts as part of the number.
    pub fn new(source: &str, token: &Token) -> Option<Self> {
        let signed = source[..token.at.start].strip_suffix('-').filter(|before| {
            tokens(before).last().is_none_or(|last| {
                matches!(last.kind, TokenKind::Sign | TokenKind::Keyword)
                    && !matches!(last.text, ")" | "]")
            })
        });
        let at = signed.map_or(token.at.start, str::len)..token.at.end;
        let decimals = token.text.split_once('.').map_or(0, |(_, fraction)| fraction.len());
        Some(Self {
            value: source[at.clone()].parse().ok()?,
            source: source.to_owned(),
            at,
            decimals,
            has_edited: false,
        })
    }

    /// Returns the whole code after a drag of `by` points to the right.
    pub fn dragged(&self, by: f32) -> String {
        let Self { source, at, value, decimals, .. } = self;
        let scale = 10f64.powi(*decimals as i32);
        let value =
            ((value * scale).round() + f64::from((by / DRAG_PER_STEP).round())) / scale + 0.0;
        format!("{}{value:.decimals$}{}", &source[..at.start], &source[at.end..])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drag_changes_the_last_digit_and_carries_the_sign() {
        for (source, steps, after) in [
            ("x / 2", 3, "x / 5"),
            ("x = -0.25", 30, "x = 0.05"),
            ("x -1", 1, "x -2"),
            ("(x)-1", -2, "(x)--1"),
            ("return -1", 1, "return 0"),
        ] {
            let token = tokens(source).last().unwrap();
            assert_eq!(
                NumberDrag::new(source, &token).unwrap().dragged(steps as f32 * DRAG_PER_STEP),
                after
            );
        }
    }
}
