//! One student's answer to one item: their numbers, their tries and their figure.

use super::{ClassScreen, Panel};
use crate::{
    base::{
        quantity::{Face, Role, Span},
        text::Lang,
    },
    classroom::{Activity, Answer, Item, MAX_MARK_CHARS, Outcome, TEXT},
    learn::practice::{Attempt, Form, Question, SOLUTION},
    platform,
    ui::{
        action::{AppAction, ClassroomAction},
        classroom::{
            parts::{BODY, HEADING, NOTE, button, note},
            still::Still,
        },
        kit::{
            context::UiContext,
            widgets::{Button, Field, Flow, Icon, Text, TextStyle, callout, label},
        },
        state::work_names,
    },
};
use egui::{Ui, vec2};

/// Longer code is read in the lesson's editor.
const MAX_SHOWN_CHARS: usize = 3_000;

pub struct Review {
    pub row: usize,
    pub item: usize,
    /// The index in the class of the hand-in that shows.
    entry: usize,
    outcome: Outcome,
    /// The question as it stood after each try, or untried if there was none.
    tries: Vec<Attempt>,
    still: Option<Still>,
    is_removing: bool,
}

fn tries(answer: &Answer, item: &Item) -> Vec<Attempt> {
    let Some(template) = item.template() else { return Vec::new() };
    let untried = || Attempt::new(Question::new(template.clone(), answer.seed));
    let tried = |entries: &Vec<String>| {
        let mut attempt = untried();
        attempt.try_entries(entries);
        attempt
    };
    let all: Vec<_> = answer
        .tries
        .iter()
        .chain([&answer.entries])
        .map(tried)
        .filter(|each| !each.is_untouched())
        .collect();
    if all.is_empty() { vec![untried()] } else { all }
}

fn try_line(attempt: &Attempt, item: &Item, lang: Lang) -> String {
    let sign = TEXT.text(
        lang,
        if attempt.record.solved { "status-solved.sign" } else { "status-missed.sign" },
    );
    let answer = match &attempt.marked {
        Some((answer, _)) => attempt.question.write(answer, lang),
        None if attempt.question.form() == Form::Code => TEXT.text(lang, "item-code").into_owned(),
        None => attempt.entries.join(", "),
    };
    let name =
        attempt.record.mistakes.first().map(|name| format!("  {}", item.mistake_title(name, lang)));
    format!("{sign} {answer}{}", name.unwrap_or_default())
}

impl Review {
    pub fn new(screen: &ClassScreen, row: usize, item: usize, entry: usize) -> Self {
        let (hand_in, shown) =
            (&screen.class.entries[entry].hand_in, &screen.gradebook.assignment.items[item]);
        let tries = hand_in.answer(shown).map(|answer| tries(answer, shown)).unwrap_or_default();
        let still = tries
            .first()
            .map(|attempt| &attempt.question)
            .filter(|question| question.form() != Form::Code);
        let still = still.map(|question| Still::new(question.template.lesson, &question.scene));
        Self { row, item, entry, outcome: hand_in.outcome(shown), tries, still, is_removing: false }
    }

    fn question(&self, ui: &mut Ui, cx: &mut UiContext, item: &Item) {
        let (lang, Some(first), Some(last)) = (cx.lang, self.tries.first(), self.tries.last())
        else {
            return;
        };
        let question = &first.question;
        Text::new(ui, cx, &question.say("question", lang), NOTE, ui.available_width()).show(
            ui,
            cx,
            cx.palette.ink,
        );
        let mut lines: Vec<_> = self
            .tries
            .iter()
            .filter(|each| !each.is_untouched())
            .map(|each| try_line(each, item, lang))
            .collect();
        if lines.is_empty() {
            lines.extend(self.outcome.mistakes.iter().map(|name| item.mistake_title(name, lang)));
        }
        if question.form() != Form::Code {
            lines.push(
                lang.format("answer-is", &[("answer", &question.write(&question.answer, lang))]),
            );
        }
        let role = if self.outcome.status.is_right() { Role::Reach } else { Role::Hit };
        let status = TEXT.text(lang, &format!("status-{}", self.outcome.status.name()));
        callout(ui, cx, &status, &[Span::plain(lines.join("\n"))], Some(role));
        if let Some(still) = &self.still {
            let (_, rect) =
                ui.allocate_space(vec2(ui.available_width(), ui.available_width() * 0.66));
            still.paint(ui, cx, rect, question.hidden(), |context, figure| {
                first.draw(context, figure);
            });
        } else {
            let code = [Span {
                face: Face::Code,
                ..Span::plain(last.entries[0].chars().take(MAX_SHOWN_CHARS).collect::<String>())
            }];
            Text::new(ui, cx, &code, TextStyle::code(13, 19), ui.available_width()).show(
                ui,
                cx,
                cx.palette.ink,
            );
        }
    }
}

impl ClassScreen {
    /// The field for the teacher's mark. `name` is its accessible name.
    pub(super) fn mark_field(
        &mut self,
        ui: &mut Ui,
        cx: &UiContext,
        rect: egui::Rect,
        [row, item, entry]: [usize; 3],
        name: &str,
    ) {
        let item = &self.gradebook.assignment.items[item];
        let mut mark = self.class.mark(&self.gradebook.rows[row], entry, item).to_owned();
        if Field::new(name, 1, MAX_MARK_CHARS)
            .hint(&TEXT.text(cx.lang, "mark"))
            .put(ui, rect, &mut mark)
            .changed()
        {
            self.class.entries[entry].marks.insert(item.id, mark);
            self.is_unsaved = true;
        }
    }

    pub(super) fn review(&mut self, ui: &mut Ui, cx: &mut UiContext, actions: &mut Vec<AppAction>) {
        let Panel::Review(review) = &self.panel else { return };
        let (lang, palette, assignment) = (cx.lang, cx.palette, self.gradebook.assignment.clone());
        let Review { row, item: index, entry, is_removing, .. } = **review;
        let (item, hand_in) = (&assignment.items[index], &self.class.entries[entry].hand_in);
        let answer = hand_in.answer(item).cloned().unwrap_or_default();
        ui.spacing_mut().item_spacing.y = 2.0;
        // The bold font lacks most of the kanji in names.
        label(ui, cx, &hand_in.student.joined("  "), TextStyle::prose(19, 27), palette.ink);
        let help = ["help-none", "help-hint", "help-hint", "help-solution"]
            [usize::from(answer.help.min(SOLUTION))];
        let time = TEXT.format(
            lang,
            "time-taken",
            &[
                ("minutes", &(answer.seconds / 60).to_string()),
                ("seconds", &(answer.seconds % 60).to_string()),
            ],
        );
        let age = work_names::age(hand_in.at, platform::now(), lang);
        let mut facts = vec![TEXT.format(
            lang,
            if hand_in.is_progress() { "handed-in.progress" } else { "handed-in.when" },
            &[("age", &age)],
        )];
        facts.extend((!hand_in.is_progress()).then_some(time));
        facts.extend(
            (!hand_in.is_progress() && item.template().is_some())
                .then(|| TEXT.text(lang, help).into_owned()),
        );
        ui.spacing_mut().item_spacing.y = 8.0;
        label(ui, cx, &facts.join(" · "), NOTE, palette.guide);
        let other = self.versions(ui, cx, row, entry);
        label(ui, cx, &format!("{}. {}", index + 1, item.title(lang)), HEADING, palette.ink);
        review.question(ui, cx, item);

        let open = ClassroomAction::OpenAnswer { entry, item: index }.into();
        let opener = match &item.activity {
            Activity::Question(template) => {
                Some(if template.form == Form::Code { "run-code" } else { "open-answer" })
            }
            Activity::Program(_) if !answer.text.is_empty() => Some("run-program"),
            Activity::Free if !answer.text.trim().is_empty() => {
                label(ui, cx, &answer.text, BODY, palette.ink);
                None
            }
            activity => {
                note(ui, cx, &format!("status-{}", review.outcome.status.name()));
                for name in &review.outcome.mistakes {
                    label(ui, cx, &item.mistake_title(name, lang), NOTE, palette.role(Role::Hit));
                }
                if matches!(activity, Activity::Reported) {
                    note(ui, cx, "as-reported");
                }
                None
            }
        };
        if opener.is_some_and(|id| button(cx, id).icon(Icon::Play).show(ui, palette).clicked()) {
            actions.push(open);
        }
        if item.is_marked_by_teacher() {
            let (_, rect) = ui.allocate_space(vec2(140.0, 38.0));
            self.mark_field(ui, cx, rect, [row, index, entry], &TEXT.text(lang, "mark"));
        }
        self.removal(ui, cx, entry, is_removing);
        if let Some(entry) = other {
            self.panel = Panel::Review(Review::new(self, row, index, entry).into());
        }
    }

    /// A button for each of a student's hand-ins, if there are several. Returns the one that was pressed.
    fn versions(&self, ui: &mut Ui, cx: &UiContext, row: usize, shown: usize) -> Option<usize> {
        let (entries, mut flow) = (&self.gradebook.rows[row].entries, Flow::new(32.0));
        let mut pressed = None;
        for (number, entry) in (1..).zip(entries).filter(|_| entries.len() > 1) {
            let id = if number == entries.len() { "version.counts" } else { "version" };
            let chip = Button::new(TEXT.format(cx.lang, id, &[("number", &number.to_string())]));
            pressed = flow
                .button(ui, &entry.to_string(), chip.selected(*entry == shown), cx.palette)
                .then_some(*entry)
                .or(pressed);
        }
        pressed
    }

    fn removal(&mut self, ui: &mut Ui, cx: &mut UiContext, entry: usize, is_removing: bool) {
        ui.add_space(12.0);
        let first = if is_removing {
            Button::new(cx.lang.text("cancel"))
        } else {
            button(cx, "remove-hand-in").quiet()
        };
        if let (true, Panel::Review(review)) =
            (first.small().show(ui, cx.palette).clicked(), &mut self.panel)
        {
            review.is_removing = !is_removing;
        }
        if is_removing
            && button(cx, "remove-hand-in.confirm")
                .icon(Icon::Bin)
                .small()
                .show(ui, cx.palette)
                .clicked()
        {
            self.class.entries.remove(entry);
            self.is_unsaved = true;
            self.start_marking();
        }
    }
}
