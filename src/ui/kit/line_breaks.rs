//! Breaks rich text into lines by the Unicode rules, so that 「 never ends a line, 。 never starts
//! one, and a live value stays in one piece.

use super::fonts::font;
use crate::base::quantity::{Face, PADDING, Span};
use egui::{FontId, Ui, epaint::text::FontsView};
use std::{
    collections::HashMap,
    hash::{Hash, Hasher},
    ops::Range,
    rc::Rc,
};
use unicode_linebreak::{BreakOpportunity, linebreaks};

/// The size and spacing of a block of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TextStyle {
    pub size: u8,
    pub line_height: u8,
    /// If set, this face is used for all of the text, whatever the spans say.
    pub face: Option<Face>,
    /// The indent of a line that continues the one above.
    pub hanging_indent: u8,
}

impl TextStyle {
    pub const fn prose(size: u8, line_height: u8) -> Self {
        Self { size, line_height, face: None, hanging_indent: 0 }
    }

    /// The style of a page's paragraphs in a column of this width.
    pub fn body(width: f32) -> Self {
        if width > 345.0 { Self::prose(17, 27) } else { Self::prose(16, 26) }
    }

    pub const fn bold(self) -> Self {
        Self { face: Some(Face::Bold), ..self }
    }

    pub const fn code(size: u8, line_height: u8) -> Self {
        Self { size, line_height, face: Some(Face::Code), hanging_indent: 26 }
    }

    pub(super) fn is_inline_code(self, span: &Span) -> bool {
        self.face.is_none() && span.face == Face::Code
    }

    pub(super) fn font(self, span: &Span) -> FontId {
        // Code looks larger than the prose around it at the same size.
        font(
            self.face.unwrap_or(span.face),
            f32::from(self.size - u8::from(self.is_inline_code(span))),
        )
    }

    /// The room on each side of a span, which keeps the box behind inline code off the next word.
    pub(super) fn margin(self, span: &Span) -> f32 {
        if self.is_inline_code(span) { 3.5 } else { 0.0 }
    }
}

/// One line of text after breaking.
#[derive(Debug, Default)]
pub(super) struct Line {
    pub indent: f32,
    /// Each piece is a span's index in the text, and the bytes of that span that are on this line.
    pub pieces: Vec<(usize, Range<usize>)>,
}

/// Remembers the breaks of text that was shown in the last frame.
#[derive(Default)]
pub struct LineCache {
    this_frame: HashMap<u64, Rc<[Line]>>,
    last_frame: HashMap<u64, Rc<[Line]>>,
}

impl LineCache {
    pub(super) fn lines(
        &mut self,
        ui: &Ui,
        text: &[Span],
        style: TextStyle,
        width: f32,
    ) -> Rc<[Line]> {
        let key = egui::util::hash((
            BreakKey(text),
            style,
            width.to_bits(),
            ui.pixels_per_point().to_bits(),
        ));
        let compute = || ui.fonts_mut(|fonts| break_lines(fonts, text, style, width)).into();
        Rc::clone(
            self.this_frame
                .entry(key)
                .or_insert_with(|| self.last_frame.remove(&key).unwrap_or_else(compute)),
        )
    }

    pub fn end_frame(&mut self) {
        std::mem::swap(&mut self.this_frame, &mut self.last_frame);
        self.this_frame.clear();
    }
}

/// Hashes only what decides the breaks. Digits are all one width, so a value whose digits change
/// keeps its cache entry.
struct BreakKey<'a>(&'a [Span]);

impl Hash for BreakKey<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        for Span { text, face, names, term } in self.0 {
            (text.len(), face, names.is_some(), term.is_some()).hash(state);
            match names {
                Some(_) => {
                    text.split(|c: char| c.is_ascii_digit()).for_each(|part| part.hash(state));
                }
                None => text.hash(state),
            }
        }
    }
}

fn break_lines(fonts: &mut FontsView, text: &[Span], style: TextStyle, width: f32) -> Vec<Line> {
    // Most lines of a formula are short, and change too often for the cache to help. An upper bound
    // on the width shows that they fit, without measuring a glyph.
    let is_code = style.face == Some(Face::Code);
    let max_ems = |c: char| match c {
        '\n' => f32::INFINITY,
        ' '..='~' | '−' | '°' | '×' | '÷' | '²' if is_code => 0.6,
        _ if PADDING.contains(&c) => 0.7,
        _ => 1.05,
    };
    let ems: f32 = text.iter().flat_map(|span| span.text.chars()).map(max_ems).sum();
    let margins: f32 = text.iter().map(|span| 2.0 * style.margin(span)).sum();
    if ems * f32::from(style.size) + margins <= width {
        let pieces = text.iter().map(|span| 0..span.text.len()).enumerate().collect();
        return vec![Line { indent: 0.0, pieces }];
    }
    let whole: String = text.iter().map(|span| span.text.as_str()).collect();
    // `offsets` holds the x of each byte of `whole`, and `spans` holds each span's bytes in it.
    let mut offsets = Vec::with_capacity(whole.len() + 1);
    let mut spans = Vec::with_capacity(text.len());
    let mut x = 0.0;
    for span in text {
        let (font, start) = (style.font(span), offsets.len());
        for c in span.text.chars() {
            offsets.extend(std::iter::repeat_n(x, c.len_utf8()));
            x += fonts.glyph_width(&font, c);
        }
        x += 2.0 * style.margin(span);
        spans.push(start..offsets.len());
    }
    offsets.push(x);
    let trimmed = |range: Range<usize>| {
        range.start..range.start + whole[range].trim_end_matches([' ', '\n']).len()
    };
    let width_of = |range: Range<usize>| offsets[trimmed(range.clone()).end] - offsets[range.start];
    let is_unbreakable =
        |span: &Span| span.names.is_some() || span.term.is_some() || style.is_inline_code(span);
    let splits_a_name = |at: usize| {
        text.iter().zip(&spans).any(|(span, range)| {
            range.start < at
                && at < range.end
                && is_unbreakable(span)
                && width_of(range.clone()) < width * 0.75
        })
    };

    // In prose, a pair of values such as (x, y) or dy ÷ dx stays on one line too.
    let splits_a_pair = |at: usize| {
        text.array_windows().zip(spans.iter().skip(1)).any(|([before, between, after], range)| {
            let is_glue = matches!(between.text.as_str(), ", " | " ÷ " | " < " | " = ");
            !is_code
                && is_glue
                && before.names.is_some()
                && after.names.is_some()
                && range.start < at
                && at <= range.end
        })
    };

    let mut lines = Vec::new();
    let mut emit = |range: Range<usize>, indent: f32| {
        let range = trimmed(range);
        let piece = |(index, span): (usize, &Range<usize>)| {
            let (start, end) = (range.start.max(span.start), range.end.min(span.end));
            (start < end).then(|| (index, start - span.start..end - span.start))
        };
        lines.push(Line { indent, pieces: spans.iter().enumerate().filter_map(piece).collect() });
    };
    let (mut start, mut last_fit, mut indent) = (0, 0, 0.0);
    for (at, opportunity) in
        linebreaks(&whole).filter(|(at, _)| !splits_a_name(*at) && !splits_a_pair(*at))
    {
        if last_fit > start && indent + width_of(start..at) > width {
            emit(start..last_fit, indent);
            (start, indent) = (last_fit, f32::from(style.hanging_indent));
        }
        last_fit = at;
        if opportunity == BreakOpportunity::Mandatory {
            emit(start..at, indent);
            (start, indent) = (at, 0.0);
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn japanese_lines_break_only_where_they_may() {
        let mut fonts =
            egui::epaint::Fonts::new(Default::default(), crate::ui::kit::fonts::definitions());
        let values = crate::lessons::ALL[0].vocabulary();
        let text = values.fill("まず「再生」を押して（ゆっくり）、[横の差 dx|dx]を見ましょう。");
        for width in (130..330_u16).step_by(3) {
            let lines = break_lines(
                &mut fonts.with_pixels_per_point(1.0),
                &text,
                TextStyle::prose(16, 25),
                width.into(),
            );
            let words = |line: &Line| {
                line.pieces.iter().map(|(span, bytes)| &text[*span].text[bytes.clone()]).collect()
            };
            let lines: Vec<String> = lines.iter().map(words).collect();
            assert!(
                lines.len() > 1 && lines.iter().any(|line| line.contains("横の差 dx")),
                "{lines:?}"
            );
            for line in &lines {
                assert!(!line.ends_with(['「', '（']), "{lines:?}");
                assert!(!line.starts_with(['」', '）', '、', '。', 'ょ', 'っ']), "{lines:?}");
            }
        }
    }
}
