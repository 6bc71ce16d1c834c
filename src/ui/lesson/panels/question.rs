//! A prediction or a task: its words, the verdict, the help, and the buttons that lead on.

use super::{ShownFrame, answer};
use crate::{
    base::{
        quantity::{Rich, Role, Span, Unit, plain_text},
        text::{Lang, number},
    },
    learn::{
        glossary::Linker,
        practice::{Attempt, Form, Kind, Question, SOLUTION, Verdict},
        study::Study,
    },
    ui::{
        action::{LessonAction, PracticeAction},
        kit::{
            context::UiContext,
            speech,
            widgets::{Button, Flow, Icon, NumberField, Row, Text, TextStyle, callout, label},
        },
        state::quiz::Quiz,
    },
};
use egui::{Align, Rect, Ui};

const SMALL: TextStyle = TextStyle::prose(14, 20);

/// Draws the top of the panel, down to where the answer is given.
pub fn question(
    ui: &mut Ui,
    cx: &mut UiContext,
    shown: ShownFrame,
    quiz: &Quiz,
    field: &mut NumberField,
    actions: &mut Vec<LessonAction>,
) {
    let (UiContext { lang, palette, .. }, question) = (&*cx, &quiz.attempt.question);
    let (lang, palette) = (*lang, *palette);
    let is_task = question.template.kind == Kind::Task;
    ui.spacing_mut().item_spacing.y = 10.0;
    if is_task && shown.practice.homework.is_none() {
        task_row(ui, cx, shown, actions);
    }
    let kind = match question.form() {
        _ if !is_task => "predict-first",
        Form::Choice if question.template.own_words.is_some() => "kind-choice",
        Form::Table => "kind-table",
        Form::Goal => "kind-goal",
        Form::Code => "kind-code",
        form if form.is_placed() => "kind-place",
        _ => "kind-value",
    };
    ui.spacing_mut().item_spacing.y = 2.0;
    label(
        ui,
        cx,
        &lang.text(kind),
        SMALL.bold(),
        if is_task { palette.guide } else { palette.role(Role::Hit) },
    );
    ui.spacing_mut().item_spacing.y = 8.0;
    if question.template.own_words.as_ref().is_none_or(|words| !words.title.is_empty()) {
        label(ui, cx, &question.template.title(lang), TextStyle::prose(21, 28).bold(), palette.ink);
    }
    if let Some(note) = shown.practice.note() {
        callout(ui, cx, &lang.text("note-for-you"), &[Span::plain(note)], Some(Role::X));
    }
    let words = Linker::new(lang, question.template.lesson).link(question.say("question", lang));
    Text::new(ui, cx, &words, TextStyle::prose(16, 25), ui.available_width()).show(
        ui,
        cx,
        palette.ink,
    );
    answer::inputs(ui, cx, shown, quiz, field, actions);
    if let Some(note) = tolerance(question, &words, lang).filter(|_| !quiz.attempt.is_over()) {
        label(ui, cx, &note, SMALL, palette.guide);
    }
}

fn tolerance(question: &Question, words: &[Span], lang: Lang) -> Option<String> {
    let within = number::show(question.template.within, 2)
        + if question.template.unit == Unit::Degrees { "°" } else { "" };
    let note = match question.form() {
        Form::Code => return None,
        _ if !question.template.options.is_empty() => return None,
        Form::Point | Form::Arrow | Form::Level => "within-tapped",
        Form::Box => "within-dragged",
        Form::Rect => "within-stretched",
        _ if question.template.within == 0.0 => "within-exact",
        _ => "within-typed",
    };
    let note = lang.format(note, &[("within", &within)]);
    let needs_symbols = plain_text(words).contains(['π', '√']);
    Some(if needs_symbols { lang.sentences(&[&note, &lang.text("how-to-type")]) } else { note })
}

fn task_row(ui: &mut Ui, cx: &UiContext, shown: ShownFrame, actions: &mut Vec<LessonAction>) {
    let tasks = shown.progress.task_tallies(shown.session.lesson);
    // The buttons go in rows of equal length, if a single row would make the buttons too narrow for a finger.
    let room = ui.available_width() + Flow::GAP;
    let across = tasks.len().div_ceil((tasks.len() as f32 * 35.0 / room).ceil() as usize);
    let (width, mut flow) = (
        (room / across as f32 - Flow::GAP).min(if across < tasks.len() { 64.0 } else { 44.0 }),
        Flow::new(34.0),
    );
    ui.spacing_mut().item_spacing.y = 6.0;
    for (index, task) in tasks.iter().enumerate() {
        let (number, rect) = ((index + 1).to_string(), flow.place(ui, width));
        let status = cx.lang.text(&format!("status-{}", task.status()));
        let name = cx.lang.format(
            "task-name",
            &[("number", &number), ("title", &task.template.title(cx.lang)), ("status", &status)],
        );
        let button = Button::new(number)
            .small()
            .spoken(name)
            .selected(shown.practice.task_index() == Some(index));
        if button.put(ui, ("task", index), rect, cx.palette).clicked() {
            actions.push(LessonAction::Practice(PracticeAction::OpenTask(index)));
        }
        let (icon, role) = match (task.missed_at, task.solved) {
            (Some(_), _) => (Icon::Again, Role::Y),
            (None, true) => (Icon::Tick, Role::Reach),
            (None, false) => continue,
        };
        icon.paint_badge(ui.painter(), rect, cx.palette.role(role), cx.palette.paper);
    }
}

/// Draws whichever of the hints, the verdict and the solution are out.
pub fn feedback(ui: &mut Ui, cx: &mut UiContext, shown: ShownFrame, quiz: &Quiz) {
    let (attempt, lang) = (&quiz.attempt, cx.lang);
    let question = &attempt.question;
    ui.spacing_mut().item_spacing.y = 8.0;
    let mut notes: Vec<(String, Rich, Role)> = Vec::new();
    for number in (1..=attempt.record.help.min(2)).filter(|_| !attempt.is_over()) {
        let heading = lang.format("hint-number", &[("number", &number.to_string())]);
        notes.push((heading, question.say(&format!("hint-{number}"), lang), Role::X));
    }
    if let Some(unread) = &attempt.unread {
        notes.push((
            lang.text("cannot-mark").into(),
            vec![Span::plain(unread.message(lang))],
            Role::Guide,
        ));
    } else if let Some((_, verdict)) = attempt.shown_mark() {
        notes.push(verdict_note(attempt, verdict, shown.practice.homework.is_none(), lang));
    } else if attempt.record.solved && question.template.kind == Kind::Task {
        notes.push((lang.text("task-right").into(), question.say("solution", lang), Role::Reach));
    }
    // A link can open a prediction that was made in another window, whose entry is not known here.
    if attempt.record.help >= SOLUTION || (attempt.is_over() && notes.is_empty()) {
        let (heading, words) = match question.template.kind {
            Kind::Prediction => ("what-happens", "reason"),
            _ => ("solution", "solution"),
        };
        notes.push((lang.text(heading).into(), question.say(words, lang), Role::Reach));
    }
    let mut newest = Rect::NOTHING;
    for (heading, words, role) in &notes {
        newest = callout(ui, cx, heading, words, Some(*role));
    }
    if let Some((heading, words, _)) = notes.last() {
        let occasion = (heading, notes.len(), attempt.checks.checked());
        speech::announce(ui, "feedback", occasion, || format!("{heading}\n{}", plain_text(words)));
    }
    if quiz.has_new_feedback && newest.is_positive() {
        let news = newest.expand(8.0);
        ui.scroll_to_rect(news, (news.height() > ui.clip_rect().height()).then_some(Align::TOP));
    }
}

/// The main button is at the right, where Next is on a page.
pub fn question_footer(
    ui: &Ui,
    rect: Rect,
    cx: &UiContext,
    shown: ShownFrame,
    quiz: &Quiz,
    actions: &mut Vec<LessonAction>,
) {
    let mut row = Row { rest: rect, gap: 6.0 };
    let buttons = buttons(shown, &quiz.attempt, cx.lang);
    let last = buttons.len().saturating_sub(1);
    let has_changed = quiz.attempt.is_over() || !quiz.attempt.has_another_hint();
    for (index, (button, action)) in buttons.into_iter().enumerate() {
        let button = if index == last { button.filled(true) } else { button.small() };
        let width = button.width(ui).min(row.rest.width());
        let rect = if index == last { row.right(width) } else { row.left(width) };
        let response = button.put(ui, ("question", last - index), rect, cx.palette);
        // The first half of a double click may have put another button under the pointer.
        let is_repeat = response.double_clicked() || response.triple_clicked();
        if response.clicked() && !(is_repeat && has_changed) {
            actions.push(action);
        }
    }
}

/// With `comes_back`, a missed task will be reviewed.
fn verdict_note(
    attempt: &Attempt,
    verdict: &Verdict,
    comes_back: bool,
    lang: Lang,
) -> (String, Rich, Role) {
    let question = &attempt.question;
    let is_task = question.template.kind == Kind::Task;
    let plain = |id: &str| vec![Span::plain(lang.text(id))];
    let mut lines: Vec<Rich> = Vec::new();
    if question.form() == Form::Goal && !verdict.is_right() {
        lines.push(match verdict.measured[0] {
            got if question.template.own_words.is_some() => {
                vec![Span::plain(lang.format("goal-gives", &[("got", &number::show(got, 2))]))]
            }
            got if got.is_finite() => {
                question.message(&format!("{}.result", question.template.id), &[("got", got)], lang)
            }
            _ => plain("goal-never"),
        });
    }
    let mistake = verdict.mistake.as_ref();
    let message = mistake.and_then(|name| question.template.mistake_message(name));
    lines.extend(message.map(|id| question.message(&format!("{id}.why"), &[], lang)));
    let heading = match (is_task, verdict.is_right(), &mistake) {
        (false, is_right, _) => {
            lines.push(question.say("reason", lang));
            lang.text(if is_right { "predicted-right" } else { "predicted-wrong" }).into()
        }
        (true, true, _) => {
            lines.push(question.say("solution", lang));
            lines.extend((comes_back && attempt.record.is_missed()).then(|| plain("comes-back")));
            lang.text("task-right").into()
        }
        (true, false, Some(name)) => {
            lines.extend(lines.is_empty().then(|| plain("task-try-again")));
            let name = question.template.mistake_title(name, lang);
            lang.format("task-looks-like", &[("name", &name)])
        }
        (true, false, None) => {
            lines.push(plain(match question.form() {
                _ if !attempt.offers_help
                    || question.template.marks.is_empty()
                        && question.template.own_words.is_some() =>
                {
                    "task-try-again"
                }
                Form::Table if question.template.options.is_empty() => "task-compare-rows",
                Form::Table => "task-compare-hits",
                _ => "task-compare",
            }));
            lang.text("task-wrong").into()
        }
    };
    (
        heading,
        lines.join(&Span::plain("\n")),
        if verdict.is_right() { Role::Reach } else { Role::Hit },
    )
}

fn buttons(
    shown: ShownFrame,
    attempt: &Attempt,
    lang: Lang,
) -> Vec<(Button<'static>, LessonAction)> {
    let button = |name: &str, ask| (Button::new(lang.text(name)), LessonAction::Practice(ask));

    let read_on =
        |name: &str| (Button::new(lang.text(name)), LessonAction::GoToStep(shown.session.step + 1));
    let count = Study::of(shown.session.lesson).tasks.len();
    let is_last = shown.practice.task_index() == Some(count - 1) && !shown.practice.is_reviewing;
    let back = (
        Button::new(lang.text("back")),
        LessonAction::GoToStep(shown.session.step.saturating_sub(1)),
    );
    let help = if attempt.has_another_hint() { "hint" } else { "show-solution" };
    if let Some(homework) = &shown.practice.homework {
        let onward = match (shown.session.step + 1 == shown.session.step_count(), attempt.is_over())
        {
            (true, _) => "hand-in",
            (false, true) => "next",
            (false, false) => "skip",
        };
        let (is_task, is_open) = (attempt.question.template.kind == Kind::Task, !attempt.is_over());
        let all = [
            (is_open && is_task && attempt.offers_help).then(|| button(help, PracticeAction::Help)),
            (!homework.is_excerpt).then(|| read_on(onward)),
            is_open
                .then(|| button(if is_task { "check" } else { "commit" }, PracticeAction::Check)),
        ];
        return all.into_iter().flatten().collect();
    }
    let next = if is_last { super::page::leave_message_id(shown) } else { "next-task" };
    match (attempt.question.template.kind, attempt.is_over()) {
        (Kind::Prediction, false) => {
            vec![back, read_on("skip"), button("commit", PracticeAction::Check)]
        }
        (Kind::Prediction, true) => vec![back, read_on("read-on")],
        (_, false) if attempt.question.form() == Form::Code => {
            vec![button(help, PracticeAction::Help), button("check", PracticeAction::Check)]
        }
        (_, true) if attempt.question.form() == Form::Code => {
            vec![
                button("write-again", PracticeAction::NewNumbers),
                button(next, PracticeAction::NextTask),
            ]
        }
        (_, false) => vec![
            button("another", PracticeAction::NewNumbers),
            button(help, PracticeAction::Help),
            button("check", PracticeAction::Check),
        ],
        (_, true) => vec![
            button("another", PracticeAction::NewNumbers),
            button(next, PracticeAction::NextTask),
        ],
    }
}
