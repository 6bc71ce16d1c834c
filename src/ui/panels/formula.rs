//! The working, with this frame's numbers in it.

use crate::{
    quantity::{Rich, Span},
    ui::{
        Look,
        widgets::{Setting, Text, caption_line, paint_card},
    },
};
use egui::{Rect, Ui, vec2};

const HEADER: f32 = 34.0;
const MARGIN: f32 = 14.0;

pub struct Formula<'a> {
    lines: Vec<(&'a [Span], Text<'a>)>,
    width: f32,
}

impl<'a> Formula<'a> {
    pub fn new(ui: &Ui, look: &mut Look, lines: &'a [Rich], width: f32) -> Self {
        let setting = match lines.len() {
            0..=7 if width > 320.0 => Setting::code(15, 24),
            0..=9 => Setting::code(14, 21),
            _ => Setting::code(14, 19),
        };
        let set = |line: &'a Rich| {
            (line.as_slice(), Text::new(ui, look, line, setting, width - 2.0 * MARGIN))
        };
        Self { lines: lines.iter().map(set).collect(), width }
    }

    pub fn height(&self) -> f32 {
        HEADER + self.lines.iter().map(|(_, text)| text.height()).sum::<f32>() + 10.0
    }

    pub fn show(&self, ui: &mut Ui, look: &mut Look) {
        let (id, rect) = ui.allocate_space(vec2(self.width, self.height()));
        paint_card(ui, rect, look.palette);
        let header =
            Rect::from_min_size(rect.min + vec2(MARGIN, 6.0), vec2(self.width, HEADER - 6.0));
        caption_line(ui, look, &look.lang.text("formula-title"), header);
        let mut corner = rect.min + vec2(MARGIN, HEADER);
        for (place, (spans, text)) in self.lines.iter().enumerate() {
            // A line that begins with a name is the one that defines it.
            if let Some((role, _)) = spans
                .first()
                .and_then(|span| span.names)
                .filter(|(_, link)| look.light.is_on(Some(link)))
            {
                let row =
                    Rect::from_min_size(corner, vec2(self.width - 2.0 * MARGIN, text.height()));
                ui.painter().rect_filled(
                    row.expand2(vec2(6.0, 0.0)),
                    6.0,
                    look.palette.glow(role).gamma_multiply(0.5),
                );
            }
            // A line with no quantity in it is a note, or code that did not run.
            let is_comment = spans.iter().all(|span| span.names.is_none());
            text.put(
                ui,
                look,
                id.with(place),
                corner,
                if is_comment { look.palette.guide } else { look.palette.ink },
            );
            corner.y += text.height();
        }
    }
}
