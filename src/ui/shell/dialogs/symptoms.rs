//! Help by symptom: from what goes wrong in a game to the classic mistakes that cause it.

use super::form::NOTE;
use crate::{
    base::quantity::{Role, Span},
    learn::{
        lab::{ExcerptLine, Excerpts, Mistake},
        study::Symptom,
    },
    python::Notation,
    ui::{
        action::AppAction,
        kit::{
            code::with_code,
            context::UiContext,
            widgets::{self, Button, CARD_ROUNDING, Flow, Icon, Row, Text, TextStyle, label},
        },
    },
};
use egui::{Align, CursorIcon, Rect, Response, Sense, Ui, WidgetInfo, vec2};

const ROW_HEIGHT: f32 = 44.0;
const GAP: f32 = 8.0;
const PADDING: f32 = 12.0;

/// Where the user has got to, which is kept while they try a lesson or mend their code.
#[derive(Default)]
pub struct SymptomsDialog {
    /// With `None`, the symptoms are listed.
    pub symptom: Option<Symptom>,
    pub notation: Notation,
    /// The cause that is unfolded.
    open: Option<Mistake>,
    /// The lines that were last shown, as making them compiles two listings.
    excerpts: Option<(Mistake, Notation, Option<Excerpts>)>,
    /// The unfolded cause has yet to be brought into view.
    needs_scroll: bool,
}

/// A row that is pressed as a whole, with words that wrap and an icon at its right.
fn wide_button(
    ui: &Ui,
    cx: &mut UiContext,
    rect: Rect,
    (name, text): (&str, &Text),
    icon: Icon,
) -> Response {
    let response = ui.interact(rect, ui.scope_id().with(name), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(egui::Role::Button, true, name));
    if response.hovered() {
        ui.painter().rect_filled(rect.shrink(1.0), CARD_ROUNDING, cx.palette.hover);
    }
    text.paint(
        ui,
        cx,
        rect.left_center() + vec2(PADDING, -text.height() / 2.0),
        cx.palette.ink,
        None,
    );
    icon.paint(ui.painter(), rect.right_center() - vec2(20.0, 0.0), 14.0, cx.palette.guide);
    widgets::show_focus(ui, &response, rect, CARD_ROUNDING, cx.palette);
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// The width that a [`wide_button`] leaves for its words.
fn room_for_words(width: f32) -> f32 {
    width - PADDING - 38.0
}

fn excerpt(ui: &mut Ui, cx: &mut UiContext, (heading, role): (&str, Role), lines: &[ExcerptLine]) {
    let palette = cx.palette;
    ui.spacing_mut().item_spacing.y = 0.0;
    label(ui, cx, &cx.lang.text(heading), TextStyle::prose(14, 26).bold(), palette.role(role));
    let width = ui.available_width();
    let style = if width < 420.0 { TextStyle::code(13, 21) } else { TextStyle::code(14, 23) };
    for line in lines {
        let spans = [Span::plain(&line.text)];
        let text = Text::new(ui, cx, &spans, style, width - 2.0 * GAP);
        let (id, rect) = ui.allocate_space(vec2(width, text.height()));
        let (fill, ink) = if line.differs {
            (palette.glow(role), palette.ink)
        } else {
            (palette.hover, palette.guide)
        };
        ui.painter().rect_filled(rect, 0.0, fill);
        if line.differs {
            ui.painter().rect_filled(rect.with_max_x(rect.left() + 3.0), 0.0, palette.role(role));
        }
        text.put(ui, cx, id, rect.min + vec2(GAP, 0.0), ink);
    }
    ui.add_space(GAP);
}

impl SymptomsDialog {
    /// The row that stays above the causes: the way back, the symptom, and the languages.
    pub fn header(&mut self, ui: &mut Ui, cx: &mut UiContext) {
        let Some(symptom) = self.symptom else { return };
        let (lang, palette, mut flow) = (cx.lang, cx.palette, Flow::new(38.0));
        let back = Button::new(lang.text("symptoms.all")).icon(Icon::Previous);
        if flow.button(ui, "back", back, palette) {
            self.symptom = None;
        }
        let choices =
            Notation::ALL.into_iter().filter(|(_, notation)| *notation != Notation::Kyotsu);
        let button = |name: &str| Button::new(lang.text(&format!("notation-{name}"))).small();
        let widths = choices.clone().map(|(name, _)| button(name).width(ui) + Flow::GAP);
        let width = widths.sum::<f32>() - Flow::GAP;
        flow.push_right(ui, width);
        for (name, notation) in choices {
            if flow.button(ui, name, button(name).selected(notation == self.notation), palette) {
                self.notation = notation;
            }
        }
        label(ui, cx, &symptom.title(lang), TextStyle::prose(18, 27).bold(), palette.ink);
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut UiContext, actions: &mut Vec<AppAction>) {
        ui.spacing_mut().item_spacing.y = GAP;
        let Some(symptom) = self.symptom else { return self.list(ui, cx) };
        label(ui, cx, &cx.lang.text("symptoms.causes"), NOTE, cx.palette.guide);
        for mistake in Mistake::causing(symptom) {
            let card =
                widgets::card(cx.palette).show(ui, |ui| self.cause(ui, cx, mistake, actions));
            if self.open == Some(mistake) && !card.inner && std::mem::take(&mut self.needs_scroll) {
                let is_tall = card.response.rect.height() > ui.clip_rect().height();
                card.response.scroll_to_me(is_tall.then_some(Align::TOP));
            }
        }
    }

    fn list(&mut self, ui: &mut Ui, cx: &mut UiContext) {
        label(ui, cx, &cx.lang.text("symptoms.which"), TextStyle::prose(16, 25), cx.palette.ink);
        let columns = if ui.available_width() < 560.0 { 1 } else { 2 };
        let width = (ui.available_width() + GAP) / columns as f32 - GAP;
        for symptoms in Symptom::NAMES.map(Symptom).chunks(columns) {
            let titles: Vec<_> =
                symptoms.iter().map(|symptom| [Span::plain(symptom.title(cx.lang))]).collect();
            let style = TextStyle::prose(16, 23);
            let texts: Vec<_> = titles
                .iter()
                .map(|title| Text::new(ui, cx, title, style, room_for_words(width)))
                .collect();
            let height = texts.iter().map(Text::height).fold(0.0, f32::max) + 28.0;
            let mut row =
                Row { rest: ui.allocate_space(vec2(ui.available_width(), height)).1, gap: GAP };
            for ((symptom, [title]), text) in symptoms.iter().zip(&titles).zip(&texts) {
                let rect = row.left(width);
                widgets::paint_card(ui, rect, cx.palette);
                if wide_button(ui, cx, rect, (&title.text, text), Icon::Next).clicked() {
                    (self.symptom, self.open) = (Some(*symptom), None);
                    ui.request_repaint();
                }
            }
        }
    }

    /// Returns whether it was folded or unfolded just now.
    fn cause(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        mistake: Mistake,
        actions: &mut Vec<AppAction>,
    ) -> bool {
        let (is_open, sign, width) =
            (self.open == Some(mistake), mistake.say("sign", cx.lang), ui.available_width());
        let spans = [Span::plain(&*sign)];
        let text = Text::new(ui, cx, &spans, TextStyle::prose(16, 23), room_for_words(width));
        ui.spacing_mut().item_spacing.y = 0.0;
        let (_, rect) = ui.allocate_space(vec2(width, (text.height() + 20.0).max(ROW_HEIGHT)));
        let icon = if is_open { Icon::Up } else { Icon::Down };
        let is_clicked = wide_button(ui, cx, rect, (&sign, &text), icon).clicked();
        if is_open {
            let margin = egui::Margin { top: 0, ..egui::Margin::same(PADDING as i8) };
            egui::Frame::NONE
                .inner_margin(margin)
                .show(ui, |ui| self.explanation(ui, cx, mistake, actions));
        }
        if is_clicked {
            (self.open, self.needs_scroll) = ((!is_open).then_some(mistake), !is_open);
            ui.request_repaint();
        }
        is_clicked
    }

    fn explanation(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        mistake: Mistake,
        actions: &mut Vec<AppAction>,
    ) {
        let (lang, palette, notation) = (cx.lang, cx.palette, self.notation);
        label(ui, cx, &mistake.title(lang), TextStyle::prose(15, 26).bold(), palette.ink);
        let remedy = with_code(&mistake.say("remedy", lang));
        Text::new(ui, cx, &remedy, TextStyle::prose(15, 24), ui.available_width()).show(
            ui,
            cx,
            palette.ink,
        );
        ui.add_space(4.0);
        self.excerpts.take_if(|(of, written_in, _)| (*of, *written_in) != (mistake, notation));
        if let (.., Some(lines)) =
            self.excerpts.get_or_insert_with(|| (mistake, notation, mistake.excerpts(notation)))
        {
            excerpt(ui, cx, ("symptoms.wrong", Role::Hit), &lines.wrong);
            excerpt(ui, cx, ("symptoms.right", Role::Reach), &lines.right);
        }
        ui.add_space(4.0);
        ui.spacing_mut().item_spacing.y = Flow::GAP;
        let (address, topic) = (mistake.address(), mistake.lesson().text(lang, "topic"));
        let step = lang
            .format("step-in", &[("topic", &topic), ("number", &(address.step + 1).to_string())]);
        let links = [
            ("step", Button::new(step).icon(Icon::Lessons).filled(true), AppAction::GoTo(address)),
            (
                "see",
                Button::new(lang.text("symptoms.see")).icon(Icon::Play),
                AppAction::ShowMistake(mistake),
            ),
        ];
        let mut flow = Flow::new(ROW_HEIGHT);
        for (key, button, action) in links {
            actions.extend(flow.button(ui, key, button, palette).then_some(action));
        }
    }
}
