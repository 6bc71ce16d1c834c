//! The messages under a listing: its output, its error, or what the check has found.

use super::{DraftRun, ShownFrame, paragraph, with_code};
use crate::{
    base::quantity::{Rich, Role},
    learn::lab::Finding,
    model::param::Params,
    python::{ErrorKind, PythonError},
    ui::{
        action::{CodeAction, LessonAction},
        kit::{
            context::UiContext,
            widgets::{Button, Icon, Text, TextStyle, label},
        },
    },
};
use egui::{Rect, Ui, vec2};

const STYLE: TextStyle = TextStyle::prose(14, 21);
/// Only this many of the last lines of output are shown.
const MAX_OUTPUT_LINES: usize = 5;

/// Shows a message in a tinted box with an icon. Returns the rectangle that is left for a button of
/// `button_width`.
fn banner(
    ui: &mut Ui,
    cx: &mut UiContext,
    icon: Icon,
    role: Role,
    words: &Rich,
    button_width: f32,
) -> Rect {
    let width = ui.available_width();
    let is_beside = width > 440.0;
    let text =
        Text::new(ui, cx, words, STYLE, width - 44.0 - if is_beside { button_width } else { 0.0 });
    let below = if is_beside || button_width == 0.0 { 0.0 } else { 36.0 };
    // The box is at least two lines high, so that what is under it holds still while the student
    // types.
    let height = text.height().max(42.0);
    let (id, rect) = ui.allocate_space(vec2(width, height + 12.0 + below));
    ui.painter().rect_filled(rect, 8.0, cx.palette.glow(role).gamma_multiply(0.5));
    icon.paint(
        ui.painter(),
        rect.min + vec2(17.0, 6.0 + height / 2.0),
        15.0,
        cx.palette.role(role),
    );
    text.put(
        ui,
        cx,
        id,
        rect.min + vec2(33.0, 6.0 + (height - text.height()) / 2.0),
        cx.palette.ink,
    );
    let middle = if is_beside { rect.center().y } else { rect.bottom() - 23.0 };
    Rect::from_min_size(
        egui::pos2(rect.right() - button_width - 7.0, middle - 16.0),
        vec2(button_width, 32.0),
    )
}

/// Shows the last lines that the code printed.
pub fn output(ui: &mut Ui, cx: &mut UiContext, run: &DraftRun) {
    let printed_on_load = run.draft.valid_code().into_iter().flat_map(|code| &code.printed);
    let lines: Vec<_> = printed_on_load.chain(&run.record.printed).collect();
    for line in &lines[lines.len().saturating_sub(MAX_OUTPUT_LINES)..] {
        let line: String = line.chars().take(200).collect();
        label(ui, cx, &format!("> {line}"), TextStyle::code(13, 16), cx.palette.guide);
    }
}

pub fn error(ui: &mut Ui, cx: &mut UiContext, run: &DraftRun, error: &PythonError) {
    let (lang, draft) = (cx.lang, run.draft);
    let mut words = error.message_with_position(draft.text(), lang);
    if draft.error.is_some() && draft.running.is_some() {
        words = lang.sentences(&[&words, &lang.text("last-good-runs")]);
    }
    let (icon, role) = if error.kind == ErrorKind::UnfilledBlank {
        (Icon::Pen, Role::X)
    } else {
        (Icon::Close, Role::Hit)
    };
    banner(ui, cx, icon, role, &with_code(&words), 0.0);
}

/// Adds to `verdict` the switches that differ from their defaults, since they change which result
/// is right.
fn with_changed_switches(run: &DraftRun, verdict: String) -> String {
    let ShownFrame { session, context, .. } = run.shown;
    let (info, params) = (session.lesson.info, session.timeline.frame().params());
    let defaults = Params::defaults(info.params);
    let changed =
        info.rule.switches.iter().filter(|key| params.current(key) != defaults.current(key));
    let changed: Vec<_> = changed.map(|key| format!("`{}`", params.current(key))).collect();
    if changed.is_empty() {
        return verdict;
    }
    context.lang.format("check-under", &[("switches", &changed.join(" ")), ("verdict", &verdict)])
}

/// Shows what the check has found. In a task it shows only a wrong result, since the task's own
/// panel says when the code is right.
pub fn finding(
    ui: &mut Ui,
    cx: &mut UiContext,
    run: &DraftRun,
    is_translation: bool,
    actions: &mut Vec<LessonAction>,
) {
    let (lang, code_drafts) = (cx.lang, run.shown.code_drafts);
    match &code_drafts.finding {
        Some(Finding::Wrong(found)) => {
            let like = found
                .mistake
                .map(|mistake| lang.format("check-like", &[("name", &mistake.title(lang))]));
            let sentence = with_changed_switches(run, found.sentence(lang));
            let words = like.map_or(sentence.clone(), |like| lang.sentences(&[&sentence, &like]));
            let button = Button::new(lang.text("show-me")).hint(lang.text("show-me-hint")).small();
            let rect = banner(ui, cx, Icon::Close, Role::Hit, &with_code(&words), button.width(ui));
            if button.put(ui, "show-me", rect, cx.palette).clicked() {
                actions.push(LessonAction::Code(CodeAction::ShowCounterexample));
            }
        }
        _ if run.shown.practice.quiz().is_some() => {}
        Some(Finding::Right(count)) => {
            let words = with_changed_switches(
                run,
                lang.format("check-right", &[("count", &count.to_string())]),
            );
            let words = if code_drafts.mistake.is_some() {
                lang.sentences(&[&lang.text("fixed"), &words])
            } else {
                words
            };
            banner(ui, cx, Icon::Tick, Role::Reach, &with_code(&words), 0.0);
        }
        Some(Finding::Broken(found)) => error(ui, cx, run, found),
        None if run.shown.session.draft.is_some() => {
            paragraph(ui, cx, &lang.text("checking"), cx.palette.guide);
        }
        None => {
            let words = if is_translation {
                lang.text("printed-note")
            } else {
                run.shown.text("code-invitation")
            };
            banner(ui, cx, Icon::Pen, Role::Guide, &with_code(&words), 0.0);
        }
    }
}
