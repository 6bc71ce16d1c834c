//! Preparing a scene: its note, and which sliders are shown or locked.

use super::{Offer, Sharing, school_field};
use crate::{
    base::quantity::{Face, Span},
    learn::progress::Progress,
    model::{
        page::{Control, LONGEST_NOTE},
        param::Param,
    },
    ui::{
        action::{Handout, Intent},
        kit::{
            context::Look,
            widgets::{Button, Icon, Row, Setting, Text},
        },
        shell::dialogs::form::{field, section},
    },
};
use egui::{Ui, vec2};

impl Sharing {
    pub(super) fn scene(
        &mut self,
        ui: &mut Ui,
        look: &mut Look,
        progress: &Progress,
        intents: &mut Vec<Intent>,
    ) {
        if let Some((source, is_whole)) = &mut self.open_page {
            let switch = Button::switch(look.lang.text("whole-page"), *is_whole).small();
            if switch.show(ui, look.palette).clicked() {
                (*is_whole, self.offer) = (!*is_whole, Offer::default());
            }
            if *is_whole {
                self.offer.show(ui, look, (|| source.clone(), Handout::Page), progress, intents);
                return school_field(ui, look, progress, intents);
            }
        }
        // Above the link, which is of no use until it has the note in it.
        let mut is_changed =
            field(ui, look, "your-note", &mut self.file.scene.note, 2, LONGEST_NOTE).changed();
        self.offer.show(ui, look, (|| self.file.write(), Handout::Scene), progress, intents);
        school_field(ui, look, progress, intents);
        section(ui, look, "scene-sliders");
        ui.spacing_mut().item_spacing.y = 3.0;
        for param in self.params.clone() {
            is_changed |= self.slider_row(ui, look, param);
        }
        if is_changed {
            self.offer = Offer::default();
            ui.request_repaint();
        }
    }

    /// Returns whether either switch was pressed.
    fn slider_row(&mut self, ui: &mut Ui, look: &mut Look, param: &'static Param) -> bool {
        let (lang, key, scene) = (look.lang, param.key(), &mut self.file.scene);
        let (id, rect) = ui.allocate_space(vec2(ui.available_width(), 34.0));
        let mut row = Row { rest: rect, gap: 5.0 };
        let is_roomy = rect.width() > 420.0;
        let side = if is_roomy { 84.0 } else { 44.0 };
        let (lock, show) = (row.right(side), row.right(side));

        let meaning = self.file.lesson.text(lang, &format!("param-{key}"));
        let words =
            [Span { face: Face::Bold, ..Span::plain(key) }, Span::plain(format!("  {meaning}"))];
        let words = Text::new(ui, look, &words, Setting::prose(14, 16), row.rest.width());
        words.put(
            ui,
            look,
            id,
            row.rest.left_center() - vec2(0.0, words.height() / 2.0),
            look.palette.ink,
        );

        let press = |name: &str, icon, is_on, rect| {
            let button =
                Button::new(lang.text(name)).icon(icon).named(is_roomy).small().selected(is_on);
            let spoken = format!("{key}: {}", lang.text(name));
            button.spoken(spoken).put(ui, (key, name), rect, look.palette).clicked()
        };
        let (is_shown, is_locked) =
            (scene.controls.contains(&Control::Param(param)), scene.locked.contains(&key));
        let shows =
            press("slider-show", if is_shown { Icon::Tick } else { Icon::Plus }, is_shown, show);
        let locks = press("slider-lock", Icon::Lock, is_locked, lock);
        if shows {
            toggle(&mut scene.controls, Control::Param(param));
        }
        if locks {
            toggle(&mut scene.locked, key);
        }
        shows || locks
    }
}

fn toggle<T: PartialEq>(list: &mut Vec<T>, item: T) {
    match list.iter().position(|known| *known == item) {
        Some(place) => drop(list.remove(place)),
        None => list.push(item),
    }
}
