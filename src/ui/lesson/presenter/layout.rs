//! Which panel goes where in presenter mode.

use super::Presenter;
use crate::{
    base::quantity::{Face, Role},
    ui::{
        action::{Beside, Command, Cue, Tool},
        kit::{
            context::Look,
            fonts::font,
            painter::Easel,
            widgets::{self, Button, Icon, Row, Setting, label, region},
        },
        lesson::{
            layout::Screen,
            panels::{self, Formula},
        },
    },
};
use egui::{Align2, Rect, Stroke, Ui, vec2};

const GAP: f32 = 6.0;
const BAR: f32 = 38.0;
const CAPTION: f32 = 58.0;

impl Screen<'_, '_> {
    pub fn present(&mut self, ui: &mut Ui, presenter: &mut Presenter) {
        let all = ui.max_rect().shrink(GAP);
        let (body, bar) = all.split_top_bottom_at_y(all.bottom() - BAR);
        let body = body.with_max_y(body.bottom() - GAP);
        let mut stage = body;
        if !presenter.is_figure_only || self.shown.study.quiz().is_some() {
            let side;
            if body.width() > body.height() {
                let share = if self.shown.workshop.draft().is_some() { 0.53 } else { 0.41 };
                (side, stage) =
                    body.split_left_right_at_x((body.left() + body.width() * share).round());
                stage.min.x += GAP;
            } else {
                (stage, side) = body.split_top_bottom_at_fraction(0.58);
                stage.max.y -= GAP;
            }
            self.beside(ui, side, presenter);
        }
        self.large_stage(ui, stage);
        self.bar(&mut region(ui, "bar", bar), bar, presenter);
        if let Some(link) = self.look.light.take_tapped().filter(|_| presenter.mask.is_on) {
            presenter.mask.reveal(link);
            ui.request_repaint();
        }
        let cue = presenter.overlay(ui, body, self.look);
        self.commands.extend(cue.map(Command::Present));
    }

    fn large_stage(&mut self, ui: &mut Ui, rect: Rect) {
        let ui = &mut region(ui, "stage", rect);
        widgets::paint_card(ui, rect, self.look.palette);
        let (picture, words) = rect.split_top_bottom_at_y(rect.bottom() - CAPTION);
        let caption = self.shown.caption();
        let easel = Easel::projected(picture.shrink(2.0));
        self.canvas.show(
            ui,
            easel,
            self.look,
            self.shown,
            (&caption, self.nudge),
            &mut self.commands,
        );
        ui.painter().hline(rect.x_range(), words.top(), Stroke::new(1.0, self.look.palette.border));
        panels::sentence(ui, words.shrink2(vec2(12.0, 0.0)), self.look, &caption, 19);
    }

    fn beside(&mut self, ui: &mut Ui, rect: Rect, presenter: &mut Presenter) {
        let beside = presenter.beside;
        if self.shown.study.quiz().is_some() {
            widgets::paint_card(ui, rect, self.look.palette);
            return self.reading(ui, rect, true);
        }
        let (header, body) = rect.split_top_bottom_at_y(rect.top() + 32.0);
        self.header(ui, header, beside);
        let body = body.with_min_y(body.top() + GAP);
        if beside == Beside::Code {
            return self.code(ui, body);
        }
        if beside == Beside::Text {
            widgets::paint_card(ui, body, self.look.palette);
            return self.reading(ui, body, false);
        }
        let ui = &mut region(ui, "beside", body);
        let Look { lang, palette, .. } = *self.look;
        let step = &self.shown.session.steps(lang)[self.shown.session.step];
        ui.spacing_mut().item_spacing.y = GAP;
        label(ui, self.look, &step.title, Setting::prose(24, 31).bold(), palette.ink);
        // A longer one would leave no room for the maths, and is under Text.
        if (1..=120).contains(&step.scene.note.chars().count())
            && step.scene.note.lines().count() <= 3
        {
            label(ui, self.look, &step.scene.note, Setting::prose(19, 27), palette.role(Role::X));
        }
        let room = ui.available_rect_before_wrap();
        if beside == Beside::Plot {
            let (_, plot) =
                ui.allocate_space(vec2(room.width(), (room.height() * 0.62).min(330.0)));
            panels::plot(ui, plot, self.look, self.shown, &mut self.commands);
        } else {
            let lines = self.shown.context.formula();
            Formula::projected(
                ui,
                self.look,
                &lines,
                room.size() - vec2(0.0, 116.0),
                &mut presenter.formula_columns,
            )
            .show(ui, self.look);
        }
        let sliders = ui.available_rect_before_wrap();
        self.controls.card(ui, sliders.height(), self.look, self.shown, &mut self.commands);
    }

    fn header(&mut self, ui: &Ui, rect: Rect, open: Beside) {
        let Look { lang, palette, .. } = *self.look;
        let mut row = Row { rest: rect, gap: 4.0 };
        let tabs = [
            (Beside::Maths, "tab-maths"),
            (Beside::Text, "tab-text"),
            (Beside::Plot, "tab-plot"),
            (Beside::Code, "tab-code"),
        ];
        for (beside, name) in tabs {
            let tab = Button::new(lang.text(name)).small().selected(beside == open);
            let place = row.left(tab.width(ui).max(60.0));
            if tab.put(ui, beside, place, palette).clicked() {
                self.commands.push(Command::Present(Cue::Beside(beside)));
            }
        }
        let session = self.shown.session;
        let count = format!("{} / {}", session.step + 1, session.step_count());
        let end = row.rest.right_center() - vec2(4.0, 0.0);
        ui.painter().text(end, Align2::RIGHT_CENTER, count, font(Face::Bold, 17.0), palette.guide);
    }

    fn bar(&mut self, ui: &mut Ui, rect: Rect, presenter: &Presenter) {
        let Look { lang, palette, .. } = *self.look;
        let mut row = Row { rest: rect, gap: 4.0 };
        let button = |name: &str, icon| Button::new(lang.text(name)).icon_only(icon);
        let tool = |name, icon, tool| {
            (button(name, icon).selected(presenter.tool == Some(tool)), Cue::Use(tool))
        };
        let paging = [
            (button("present-back", Icon::Previous), Cue::Back),
            (button("present-forward", Icon::Next).filled(true), Cue::Forward),
        ];
        let mask =
            Button::new("?").large().spoken(lang.text("mask")).selected(presenter.mask.is_on);
        let tools = [
            (mask, Cue::Mask),
            tool("pen", Icon::Pen, Tool::Pen),
            tool("spotlight", Icon::Spotlight, Tool::Spotlight),
            (button("blank", Icon::Blank), Cue::Blank),
            (button("figure-only", Icon::Fit).selected(presenter.is_figure_only), Cue::FigureOnly),
            (button("show-qr", Icon::Qr), Cue::Qr),
            (button("stop-presenting", Icon::Close), Cue::Leave),
        ];
        let mut right =
            Row { rest: row.right(tools.len() as f32 * (BAR + row.gap) - row.gap), gap: row.gap };
        let paging = paging.map(|each| (each, row.left(44.0)));
        let tools = tools.map(|each| (each, right.left(BAR)));
        for (place, ((button, cue), rect)) in paging.into_iter().chain(tools).enumerate() {
            if button.put(ui, place, rect, palette).clicked() {
                self.commands.push(Command::Present(cue));
            }
        }
        let middle = row.rest.shrink2(vec2(10.0, 0.0));
        panels::transport_row(ui, middle, self.look, self.shown, &mut self.commands);
    }
}
