//! Under the listing: the sliders, the plot, the gallery of mistakes, or programs to take away.

use super::{DraftRun, paragraph, with_code};
use crate::{
    learn::lab::{Mistake, Program},
    ui::{
        action::{CodeAction, LessonAction},
        kit::{
            context::UiContext,
            widgets::{self, Button, Flow, Icon, callout},
        },
        lesson::panels::{Controls, ShownFrame, plot},
    },
};
use egui::{Margin, Ui, vec2};

const MIN_HEIGHT: f32 = 170.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Drawer {
    #[default]
    Sliders,
    Plot,
    Mistakes,
    TakeAway,
}

impl Drawer {
    /// Says whose code this is, while the gallery is not there to say it.
    pub fn name_mistake(
        self,
        ui: &mut Ui,
        cx: &UiContext,
        shown: ShownFrame,
        actions: &mut Vec<LessonAction>,
    ) {
        let Some((mistake, _)) =
            shown.code_drafts.mistake.as_ref().filter(|_| self != Self::Mistakes)
        else {
            return;
        };
        let name = cx.lang.format("mistake-open", &[("name", &mistake.title(cx.lang))]);
        let button = Button::new(name).icon(Icon::Close).hint(cx.lang.text("back-to-own-code"));
        if Flow::new(32.0).button(ui, "close-mistake", button, cx.palette) {
            actions.push(LessonAction::Code(CodeAction::ShowMistake(None)));
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        room: f32,
        cx: &mut UiContext,
        run: &DraftRun,
        controls: &mut Controls,
        actions: &mut Vec<LessonAction>,
    ) {
        let (top, mut flow) = (ui.cursor().top(), Flow::new(32.0));
        let all = [
            (Self::Sliders, "tab-sliders"),
            (Self::Plot, "tab-plot"),
            (Self::Mistakes, "tab-mistakes"),
            (Self::TakeAway, "tab-take-away"),
        ];
        for (drawer, name) in all {
            if flow.button(
                ui,
                name,
                Button::new(cx.lang.text(name)).selected(drawer == *self),
                cx.palette,
            ) {
                *self = drawer;
            }
        }
        let height = (room - (ui.cursor().top() - top)).max(MIN_HEIGHT);
        let card = widgets::card(cx.palette).inner_margin(Margin::same(10));
        match self {
            Self::Sliders => controls.card(ui, height, cx, run.shown, actions),
            Self::Plot => {
                let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height.min(340.0)));
                plot(ui, rect, cx, run.shown, actions);
            }
            Self::Mistakes => drop(card.show(ui, |ui| gallery(ui, cx, run, actions))),
            Self::TakeAway => drop(card.show(ui, |ui| programs(ui, cx, run, actions))),
        }
    }
}

fn gallery(ui: &mut Ui, cx: &mut UiContext, run: &DraftRun, actions: &mut Vec<LessonAction>) {
    let (lang, shown, mut flow) = (cx.lang, run.shown, Flow::new(32.0));
    let open = shown.code_drafts.mistake.as_ref().map(|(mistake, _)| *mistake);
    for mistake in [None].into_iter().chain(Mistake::all(shown.session.lesson).map(Some)) {
        let (key, name) = mistake
            .map_or(("own", lang.text("own-code")), |mistake| (mistake.id(), mistake.title(lang)));
        if flow.button(ui, key, Button::new(name).selected(mistake == open), cx.palette) {
            actions.push(LessonAction::Code(CodeAction::ShowMistake(mistake)));
        }
    }
    let Some(mistake) = open else {
        return paragraph(ui, cx, &lang.text("gallery-intro"), cx.palette.guide);
    };
    paragraph(ui, cx, &mistake.say("seen", lang), cx.palette.ink);
    callout(
        ui,
        cx,
        &lang.text("now-fix-it"),
        &with_code(&mistake.say("cause", lang)),
        Some(crate::base::quantity::Role::X),
    );
}

fn programs(ui: &mut Ui, cx: &mut UiContext, run: &DraftRun, actions: &mut Vec<LessonAction>) {
    let (lang, session, code) = (cx.lang, run.shown.session, run.draft.valid_code());
    let frame = session.timeline.frame();
    let intro = lang.text(if code.is_some() { "take-away-intro" } else { "take-away-broken" });
    paragraph(ui, cx, &intro, cx.palette.ink);
    let (mut flow, mut notes) = (Flow::new(32.0), Vec::new());
    let open = Button::new(lang.text("open-in-studio")).icon(Icon::Code).filled(true);
    let open = open.hint(lang.text("open-in-studio.hint")).enabled(code.is_some());
    if flow.button(ui, "studio", open, cx.palette) {
        actions.push(LessonAction::Code(CodeAction::OpenInStudio));
    }
    for (name, program) in Program::ALL {
        let error = code.and_then(|code| program.check(code, frame).err());
        let how = lang.text(&format!("program-{name}-how")).replace('`', "");
        let button = Button::new(lang.text(&format!("program-{name}")))
            .icon(Icon::Out)
            .hint(how)
            .enabled(code.is_some() && error.is_none());
        if flow.button(ui, &format!("save-{name}"), button, cx.palette) {
            actions.push(LessonAction::Code(CodeAction::SaveProgram(program)));
        }
        notes.extend(error.map(|error| error.message(program, lang)));
    }
    if let Some(topics) = frame.borrowed_topics(lang) {
        notes.push(lang.format("take-away-borrowed", &[("lessons", &topics)]));
    }
    notes.extend(Program::left_out(session.lesson, frame.params(), lang));
    for note in notes {
        paragraph(ui, cx, &note, cx.palette.ink);
    }
    paragraph(ui, cx, &lang.text("take-away-plain"), cx.palette.guide);
}
