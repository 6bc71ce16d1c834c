//! Pads changing numbers, so that the text around them holds still.

use super::Key;

const DIGIT_SPACE: char = '\u{2007}';
const POINT_SPACE: char = '\u{2008}';
/// The spaces that pad a number: one as wide as a digit, and one as wide as a point.
pub const PADDING: [char; 2] = [DIGIT_SPACE, POINT_SPACE];

/// The width of a number as it is shown. A minus sign counts as a digit.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Width {
    digits: usize,
    point: bool,
}

impl Width {
    fn of(number: &str) -> Self {
        let digits = number.chars().filter(|c| c.is_ascii_digit() || *c == '−').count();
        Self { digits, point: number.contains('.') }
    }

    pub(super) fn pad(self, number: &mut String) {
        let now = Self::of(number);
        number.extend(std::iter::repeat_n(DIGIT_SPACE, self.digits.saturating_sub(now.digits)));
        if self.point && !now.point {
            number.push(POINT_SPACE);
        }
    }
}

/// The widest that each number has been since things began to move. Padding a number to that
/// width stops the words around it from shaking as it changes.
#[derive(Debug, Default)]
pub struct SteadyWidths(Vec<(Key, Width)>);

impl SteadyWidths {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub(super) fn widen(&mut self, key: Key, number: &str) -> Width {
        let now = Width::of(number);
        let Some((_, widest)) = self.0.iter_mut().find(|(known, _)| *known == key) else {
            self.0.push((key, now));
            return now;
        };
        *widest = Width { digits: widest.digits.max(now.digits), point: widest.point || now.point };
        *widest
    }
}
