//! Under the listing: the sliders, the plot, the gallery of mistakes, or programs to take away.

use super::{Working, paragraph, with_code};
use crate::{
    learn::lab::{Mistake, Program},
    ui::{
        action::{Command, Work},
        kit::{
            context::Look,
            widgets::{self, Button, Flow, Icon, callout},
        },
        lesson::panels::{Controls, Shown, plot},
    },
};
use egui::{Margin, Ui, vec2};

const LEAST_HEIGHT: f32 = 170.0;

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
    pub fn name_mistake(self, ui: &mut Ui, look: &Look, shown: Shown, commands: &mut Vec<Command>) {
        let Some((mistake, _)) = shown.workshop.mistake.as_ref().filter(|_| self != Self::Mistakes)
        else {
            return;
        };
        let name = look.lang.format("mistake-open", &[("name", &mistake.title(look.lang))]);
        let button = Button::new(name).icon(Icon::Close).hint(look.lang.text("back-to-own-code"));
        if Flow::new(32.0).button(ui, "close-mistake", button, look.palette) {
            commands.push(Command::Code(Work::Open(None)));
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        room: f32,
        look: &mut Look,
        working: &Working,
        controls: &mut Controls,
        commands: &mut Vec<Command>,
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
                Button::new(look.lang.text(name)).selected(drawer == *self),
                look.palette,
            ) {
                *self = drawer;
            }
        }
        let height = (room - (ui.cursor().top() - top)).max(LEAST_HEIGHT);
        let card = widgets::card(look.palette).inner_margin(Margin::same(10));
        match self {
            Self::Sliders => controls.card(ui, height, look, working.shown, commands),
            Self::Plot => {
                let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height.min(340.0)));
                plot(ui, rect, look, working.shown, commands);
            }
            Self::Mistakes => drop(card.show(ui, |ui| gallery(ui, look, working, commands))),
            Self::TakeAway => drop(card.show(ui, |ui| programs(ui, look, working, commands))),
        }
    }
}

fn gallery(ui: &mut Ui, look: &mut Look, working: &Working, commands: &mut Vec<Command>) {
    let (lang, shown, mut flow) = (look.lang, working.shown, Flow::new(32.0));
    let open = shown.workshop.mistake.as_ref().map(|(mistake, _)| *mistake);
    for mistake in [None].into_iter().chain(Mistake::all(shown.session.lesson).map(Some)) {
        let (key, name) = mistake
            .map_or(("own", lang.text("own-code")), |mistake| (mistake.id(), mistake.title(lang)));
        if flow.button(ui, key, Button::new(name).selected(mistake == open), look.palette) {
            commands.push(Command::Code(Work::Open(mistake)));
        }
    }
    let Some(mistake) = open else {
        return paragraph(ui, look, &lang.text("gallery-intro"), look.palette.guide);
    };
    paragraph(ui, look, &mistake.say("seen", lang), look.palette.ink);
    callout(
        ui,
        look,
        &lang.text("now-fix-it"),
        &with_code(&mistake.say("cause", lang)),
        Some(crate::base::quantity::Role::X),
    );
}

fn programs(ui: &mut Ui, look: &mut Look, working: &Working, commands: &mut Vec<Command>) {
    let (lang, is_sound, mut flow) = (look.lang, working.draft.sound().is_some(), Flow::new(32.0));
    paragraph(
        ui,
        look,
        &lang.text(if is_sound { "take-away-intro" } else { "take-away-broken" }),
        look.palette.ink,
    );
    for (name, program) in Program::ALL {
        let how = lang.text(&format!("program-{name}-how")).replace('`', "");
        let button = Button::new(lang.text(&format!("program-{name}")))
            .icon(Icon::Out)
            .hint(how)
            .enabled(is_sound);
        if flow.button(ui, &format!("save-{name}"), button, look.palette) {
            commands.push(Command::Code(Work::Save(program)));
        }
    }
}
