//! The messages under a listing: its output, its error, or what the check has found.

use super::{DraftRun, ShownFrame, paragraph, with_code};
use crate::{
    base::{
        quantity::{Rich, Role},
        text::Lang,
    },
    learn::lab::{Counterexample, Finding},
    model::{
        lesson::meant,
        param::{Edit, Params},
    },
    python::{ErrorKind, PythonError},
    ui::{
        action::{CodeAction, LessonAction},
        kit::{
            context::UiContext,
            widgets::{Button, Flow, Icon, Text, TextStyle, label},
        },
    },
};
use egui::{Frame, Margin, Ui, vec2};

const STYLE: TextStyle = TextStyle::prose(14, 21);
/// Only this many of the last lines of output are shown.
const MAX_OUTPUT_LINES: usize = 5;

/// A button in a banner, with its id and what it does.
struct Offer {
    id: &'static str,
    button: Button<'static>,
    action: LessonAction,
}

impl Offer {
    /// The button's name is the message `id`, and its tooltip is `id-hint`.
    fn new(id: &'static str, lang: Lang, action: LessonAction) -> Self {
        let button = Button::new(lang.text(id)).hint(lang.text(&format!("{id}-hint"))).small();
        Self { id, button, action }
    }

    fn writing(id: &'static str, lang: Lang, text: String) -> Self {
        Self::new(id, lang, LessonAction::Code(CodeAction::Write { text, continues: false }))
    }
}

/// Shows a message in a tinted box with an icon.
fn banner(ui: &mut Ui, cx: &mut UiContext, icon: Icon, role: Role, words: &Rich) {
    banner_with_offers(ui, cx, (icon, role), words, Vec::new());
}

/// Shows a banner with buttons under its text. Returns the action of the one that was clicked.
fn banner_with_offers(
    ui: &mut Ui,
    cx: &mut UiContext,
    (icon, role): (Icon, Role),
    words: &Rich,
    offers: Vec<Offer>,
) -> Option<LessonAction> {
    let tint = cx.palette.glow(role).gamma_multiply(0.5);
    let margin = Margin { left: 33, right: 11, top: 6, bottom: 6 };
    let contents = |ui: &mut Ui| {
        let text = Text::new(ui, cx, words, STYLE, ui.available_width());
        // The text takes at least two lines, so that what is under it holds still while the student
        // types.
        let (id, rect) = ui.allocate_space(vec2(ui.available_width(), text.height().max(42.0)));
        icon.paint(ui.painter(), rect.left_center() - vec2(16.0, 0.0), 15.0, cx.palette.role(role));
        text.put(ui, cx, id, rect.left_center() - vec2(0.0, text.height() / 2.0), cx.palette.ink);
        let (mut flow, mut clicked) = (Flow::new(32.0), None);
        for Offer { id, button, action } in offers {
            if flow.button(ui, id, button, cx.palette) {
                clicked = Some(action);
            }
        }
        clicked
    };
    Frame::new().fill(tint).corner_radius(8).inner_margin(margin).show(ui, contents).inner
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
    banner(ui, cx, icon, role, &with_code(&words));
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

/// Shows a bug or another convention, with what can be done about it.
fn counterexample(
    ui: &mut Ui,
    cx: &mut UiContext,
    run: &DraftRun,
    found: &Counterexample,
) -> Option<LessonAction> {
    let (lang, shown) = (cx.lang, run.shown);
    let sentence = with_changed_switches(run, found.sentence(lang));
    let explanation = found.explanation(lang, |mistake| mistake.title(lang).into_owned());
    let (look, words) = if found.is_convention() {
        ((Icon::Spotlight, Role::X), lang.sentences(&[&explanation, &sentence]))
    } else {
        ((Icon::Close, Role::Hit), lang.sentences(&[&sentence, &explanation]))
    };

    let show = LessonAction::Code(CodeAction::ShowCounterexample);
    let mut offers = vec![Offer::new("show-me", lang, show)];
    // A task, or a mistake from the gallery, is there to be mended.
    if shown.practice.quiz().is_none() && shown.code_drafts.mistake.is_none() {
        let switches = found.switches();
        if !switches.is_empty() && !switches.iter().any(|edit| shown.session.is_locked(edit.key()))
        {
            let names: Vec<_> = switches.iter().map(Edit::to_string).collect();
            let name = lang.format("switch-to", &[("switches", &names.join(" "))]);
            let button = Button::new(name).hint(lang.text("switch-to-hint"));
            let action = LessonAction::Edit(switches.to_vec());
            offers.insert(0, Offer { id: "switch-to", button, action });
        }
        let marked = meant::with_marker(run.draft.text(), lang);
        offers.push(Offer::writing("meant-it", lang, marked));
    }
    banner_with_offers(ui, cx, look, &with_code(&words), offers)
}

/// Shows what the check has found. A task's own panel says when its code is right, so here it gets
/// only a remark.
pub fn finding(
    ui: &mut Ui,
    cx: &mut UiContext,
    run: &DraftRun,
    is_translation: bool,
    actions: &mut Vec<LessonAction>,
) {
    let (lang, code_drafts) = (cx.lang, run.shown.code_drafts);
    let is_task = run.shown.practice.quiz().is_some();
    match &code_drafts.finding {
        _ if !is_task && meant::is_meant(run.draft.text()) => {
            let unmarked = meant::without_marker(run.draft.text());
            let offers = vec![Offer::writing("compare-again", lang, unmarked)];
            let words = with_code(&lang.text("check-meant"));
            actions.extend(banner_with_offers(ui, cx, (Icon::Pen, Role::Guide), &words, offers));
        }
        Some(Finding::Wrong(found)) => actions.extend(counterexample(ui, cx, run, found)),
        Some(Finding::Right(pass)) if !is_task || !pass.other_choices.is_empty() => {
            let words = with_changed_switches(run, pass.sentence(lang));
            let words = if code_drafts.mistake.is_some() {
                lang.sentences(&[&lang.text("fixed"), &words])
            } else {
                words
            };
            banner(ui, cx, Icon::Tick, Role::Reach, &with_code(&words));
        }
        _ if is_task => {}
        Some(Finding::Broken(found)) => error(ui, cx, run, found),
        _ if run.shown.session.draft.is_some() => {
            paragraph(ui, cx, &lang.text("checking"), cx.palette.guide);
        }
        _ => {
            let words = if is_translation {
                lang.text("printed-note")
            } else {
                run.shown.text("code-invitation")
            };
            banner(ui, cx, Icon::Pen, Role::Guide, &with_code(&words));
        }
    }
}
