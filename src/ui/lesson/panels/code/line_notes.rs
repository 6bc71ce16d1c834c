//! What is shown of each line of a listing: whether it ran, and the value beside it.

use super::DraftRun;
use crate::{
    base::quantity::{Key, Role},
    model::lesson::agree,
    python::{Effect, Event, TokenKind, tokens},
};

/// What the editor shows about one line of code.
#[derive(Clone, Default)]
pub struct LineNotes {
    /// Whether the line belongs to a function and has not run.
    pub is_dim: bool,
    /// Whether the line is a condition that held, or has run inside a block.
    pub is_taken: bool,
    /// Whether stepping has just run the line.
    pub is_current: bool,
    /// The ways to write the line's value, from the fullest to the shortest.
    pub notes: Vec<String>,
    pub role: Option<Role>,
    pub link: Option<Key>,
}

/// Returns, for each line, the index of the first line of its statement.
fn statement_starts(source: &str) -> Vec<usize> {
    let (mut starts, mut depth, mut end) = (vec![0], 0usize, 0);
    for token in tokens(source) {
        match token.text {
            "(" | "[" => depth += 1,
            ")" | "]" => depth = depth.saturating_sub(1),
            _ => {}
        }
        let is_new = token.kind == TokenKind::LineEnd && depth == 0;
        for _ in source[end..token.at.end].matches('\n') {
            starts.push(if is_new { starts.len() } else { starts[starts.len() - 1] });
        }
        end = token.at.end;
    }
    starts.resize(source.split('\n').count(), 0);
    starts
}

/// Returns the notes for each line of the draft. While stepping, `stepped_to` is the index of the
/// last event to include.
pub fn lines(run: &DraftRun, stepped_to: Option<usize>) -> Vec<LineNotes> {
    let source = run.draft.text();
    let (starts, ends) = (
        statement_starts(source),
        source.match_indices('\n').map(|(end, _)| end).collect::<Vec<_>>(),
    );
    let mut lines = vec![LineNotes::default(); starts.len()];
    let events = &run.record.events[..stepped_to.map_or(run.record.events.len(), |last| last + 1)];
    let mut events_by_line: Vec<Vec<&Event>> = vec![Vec::new(); lines.len()];
    for (index, event) in events.iter().enumerate() {
        let line = starts[ends.partition_point(|end| *end < event.at.start)];
        events_by_line[line].push(event);
        lines[line].is_current = stepped_to == Some(index);
    }
    let (mut body_indent, is_masked) = (None, run.shown.context.values.masks_any());
    for (number, text) in
        source.split('\n').enumerate().filter(|_| !events.is_empty() && !is_masked)
    {
        let (indent, start) = (text.len() - text.trim_start().len(), starts[number]);
        if start < number {
            lines[number] = LineNotes { notes: Vec::new(), ..lines[start].clone() };
        } else if text.trim().is_empty() || text.trim_start().starts_with('#') {
            continue;
        } else if indent == 0 {
            body_indent = None;
            lines[number].is_dim = text.starts_with("def ") && events_by_line[number].is_empty();
        } else {
            let is_in_block = indent > *body_indent.get_or_insert(indent);
            let (last, line) = (events_by_line[number].last(), &mut lines[number]);
            line.is_dim = last.is_none() && !run.record.is_truncated;
            line.is_taken = last.is_some_and(|last| {
                is_in_block || matches!(last.effect, Effect::Tests(true) | Effect::Enters)
            });
        }
        if let Some(last) = events_by_line[number].last() {
            let is_answer = run.record.events.last().is_some_and(|end| std::ptr::eq(*last, end));
            annotate(&mut lines[number], last, is_answer, run);
        }
    }
    lines
}

fn annotate(line: &mut LineNotes, event: &Event, is_answer: bool, run: &DraftRun) {
    let Event { value, working: compared, .. } = event;
    let (value, compared) = (value.replace('−', "-"), compared.join(", ").replace('−', "-"));
    let short = match &event.effect {
        Effect::Sets(name) => {
            let quantity = run.quantity(name);
            (line.role, line.link) =
                (quantity.map(|known| known.role), quantity.map(|known| known.link));
            if compared.is_empty() && !value.starts_with('(') {
                format!("{name} = {value}")
            } else {
                value.clone()
            }
        }
        Effect::Tests(holds) => {
            line.role = Some(if *holds { Role::Reach } else { Role::Guide });
            value.clone()
        }
        Effect::Returns => {
            line.role = Some(if is_answer && run.is_wrong() { Role::Hit } else { Role::Length });
            format!("→ {value}")
        }
        Effect::Enters | Effect::Other => return,
    };
    line.notes.extend((!compared.is_empty()).then(|| format!("{compared} → {value}")));
    line.notes.extend([short, value]);
}

impl DraftRun<'_> {
    /// Whether the draft's results for the shown call differ from the lesson's.
    fn is_wrong(&self) -> bool {
        let Some(code) = self.draft.valid_code() else { return false };
        let given = code.quick_results(&self.call.inputs).unwrap_or_default();
        let pairs = given.iter().zip(&self.call.results);
        code.signature
            .results
            .iter()
            .zip(pairs)
            .any(|((key, _), (given, right))| !agree(key, *given, *right))
    }
}
