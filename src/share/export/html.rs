//! A lesson's text as HTML.

use super::{
    colours,
    markup::{Markup, fragment},
};
use crate::{
    base::{
        quantity::{Face, PADDING, Span, Values},
        text::Lang,
    },
    model::page::{Block, BlockKind, Step},
};
use askama::Template;

/// Styled text, without the padding that holds changing numbers still on a screen.
pub(super) fn rich(spans: &[Span]) -> Markup {
    let styled = |span: &Span| StyledSpan {
        text: span.text.replace(PADDING, ""),
        face: span.face,
        class: span.names.map(|(role, _)| colours::class(role)),
    };
    fragment(&RichText { spans: spans.iter().map(styled).collect() })
}

/// The text under a step's title, with these values in it, for the web app's screen readers.
#[cfg(any(test, target_arch = "wasm32"))]
pub fn step_text(step: &Step, values: &Values, lang: Lang) -> String {
    step_markup(step, values, lang).0
}

/// The text under a step's title, with these values in it.
pub(super) fn step_markup(step: &Step, values: &Values, lang: Lang) -> Markup {
    let is_same_list = |a: &Block, b: &Block| match (a.kind, b.kind) {
        (BlockKind::Item(a), BlockKind::Item(b)) => a.map(|number| number + 1) == b,
        _ => false,
    };
    let group = |blocks: &[Block]| BlockGroup {
        kind: blocks[0].kind,
        texts: blocks.iter().map(|block| rich(&block.fill(values))).collect(),
    };
    let groups = step.blocks.chunk_by(is_same_list).map(group).collect();
    fragment(&StepText { lang, note: &step.scene.note, groups })
}

/// A run of text in several styles.
#[derive(Template)]
#[template(path = "rich.html")]
struct RichText {
    spans: Vec<StyledSpan>,
}

/// A stretch of text in one style.
struct StyledSpan {
    text: String,
    face: Face,
    /// The class for its colour, if the text names a quantity.
    class: Option<&'static str>,
}

/// A step's paragraphs and lists, after the teacher's note if there is one.
#[derive(Template)]
#[template(path = "step_text.html")]
struct StepText<'a> {
    lang: Lang,
    note: &'a str,
    groups: Vec<BlockGroup>,
}

/// The items of one list, or a single block of any other kind.
struct BlockGroup {
    kind: BlockKind,
    texts: Vec<Markup>,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{lessons, model::page::Page};

    #[test]
    fn a_teachers_note_comes_first_and_stays_text() {
        let lesson = &lessons::ALL[0];
        let mut step = Page::built_in(lesson, Lang::En).steps[0].clone();
        step.scene.note = "<b>\"&'".to_owned();
        let html = step_text(&step, &lesson.vocabulary(), Lang::En);
        assert!(html.lines().next().unwrap().ends_with("</strong> &lt;b&gt;&quot;&amp;'</p>"));
    }
}
