//! Ugoki's button, which also serves as a switch and as a tab.

use super::{Icon, show_focus, tip};
use crate::{
    base::quantity::Face,
    ui::kit::{fonts::font, rounded_rect::rounded, theme::Palette},
};
use egui::{
    Color32, CursorIcon, Galley, Id, Rect, Response, Role, Sense, Stroke, Ui, WidgetInfo,
    text::LayoutJob, vec2,
};
use std::{borrow::Cow, sync::Arc};

const ROUNDING: f32 = 8.0;
const TEXT_SIZE: f32 = 15.0;
const ICON_SIZE: f32 = 16.0;
const ICON_GAP: f32 = 7.0;

/// A button with a name, an icon or both. Build it, then call [`Self::show`] or [`Self::put`].
pub struct Button<'a> {
    /// The label. A button that shows only an icon uses it as its tooltip.
    name: Cow<'a, str>,
    shows_name: bool,
    icon: Option<Icon>,
    /// Whether a switch or an option is on. None for an ordinary button.
    selected: Option<bool>,
    filled: bool,
    quiet: bool,
    is_in_menu: bool,
    enabled: bool,
    text_size: f32,
    /// The width and the number of lines that the label is kept within.
    room: (f32, usize),
    has_tip: bool,
    hint: Option<Cow<'a, str>>,
    spoken: Option<Cow<'a, str>>,
}

impl<'a> Button<'a> {
    pub fn new(name: impl Into<Cow<'a, str>>) -> Self {
        let name = name.into();
        Self {
            name,
            shows_name: true,
            icon: None,
            selected: None,
            filled: false,
            quiet: false,
            is_in_menu: false,
            enabled: true,
            text_size: TEXT_SIZE,
            room: (f32::INFINITY, 1),
            has_tip: true,
            hint: None,
            spoken: None,
        }
    }

    pub fn switch(name: impl Into<Cow<'a, str>>, on: bool) -> Self {
        Self::new(name).icon(if on { Icon::Tick } else { Icon::Plus }).selected(on)
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Shows only `icon`, and moves the name to a tooltip.
    pub fn icon_only(self, icon: Icon) -> Self {
        self.icon(icon).named(false)
    }

    pub fn named(self, shows_name: bool) -> Self {
        Self { shows_name, ..self }
    }

    pub fn selected(self, selected: bool) -> Self {
        Self { selected: Some(selected), filled: selected, ..self }
    }

    pub fn filled(self, filled: bool) -> Self {
        Self { filled, ..self }
    }

    /// Removes the border.
    pub fn quiet(self) -> Self {
        Self { quiet: true, ..self }
    }

    /// Removes the border, and puts the label at the left.
    pub fn in_menu(self) -> Self {
        Self { quiet: true, is_in_menu: true, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn small(self) -> Self {
        Self { text_size: 14.0, ..self }
    }

    pub fn large(self) -> Self {
        Self { text_size: 20.0, ..self }
    }

    /// Wraps a long label at `width`, and cuts it after this many `rows`.
    pub fn within(self, width: f32, rows: usize) -> Self {
        Self { room: (width, rows), ..self }
    }

    /// Removes the tooltip, which would be in the way on a button that is held or pressed often.
    pub fn without_tip(self) -> Self {
        Self { has_tip: false, ..self }
    }

    fn is_small(&self) -> bool {
        self.text_size < TEXT_SIZE
    }

    pub fn hint(self, hint: impl Into<Cow<'a, str>>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    /// Sets a fuller name than the label, for the tooltip and for screen readers.
    pub fn spoken(self, name: impl Into<Cow<'a, str>>) -> Self {
        Self { spoken: Some(name.into()), ..self }
    }

    fn galley(&self, ui: &Ui) -> Option<Arc<Galley>> {
        let font = font(Face::Regular, self.text_size);
        self.shows_name.then(|| {
            let mut job =
                LayoutJob::simple(self.name.to_string(), font, Color32::PLACEHOLDER, self.room.0);
            (job.wrap.max_rows, job.wrap.break_anywhere) = (self.room.1, self.room.1 == 1);
            ui.painter().layout_job(job)
        })
    }

    fn content_width(&self, galley: Option<&Galley>) -> f32 {
        match (self.icon, galley) {
            (Some(_), Some(galley)) => ICON_SIZE + ICON_GAP + galley.size().x,
            (None, Some(galley)) => galley.size().x,
            (_, None) => ICON_SIZE,
        }
    }

    pub fn width(&self, ui: &Ui) -> f32 {
        (self.content_width(self.galley(ui).as_deref()) + if self.is_small() { 20.0 } else { 24.0 })
            .round()
    }

    /// Shows the button at the next position in `ui`'s layout.
    pub fn show(self, ui: &mut Ui, palette: &Palette) -> Response {
        let (id, rect) =
            ui.allocate_space(vec2(self.width(ui), if self.is_small() { 32.0 } else { 38.0 }));
        self.show_with_id(ui, id, rect, palette)
    }

    /// Shows the button in `rect`. `key` must stay the same when the label changes, so that the
    /// button keeps the focus.
    pub fn put(self, ui: &Ui, key: impl egui::AsIdSalt, rect: Rect, palette: &Palette) -> Response {
        self.show_with_id(ui, ui.scope_id().with(key), rect, palette)
    }

    fn show_with_id(self, ui: &Ui, id: Id, rect: Rect, palette: &Palette) -> Response {
        let response =
            ui.interact(rect, id, if self.enabled { Sense::click() } else { Sense::hover() });
        let name = self.spoken.as_ref().unwrap_or(&self.name);
        response.widget_info(|| match self.selected {
            Some(selected) => WidgetInfo::selected(Role::Button, self.enabled, selected, name),
            None => WidgetInfo::labeled(Role::Button, self.enabled, name),
        });
        if ui.is_rect_visible(rect) {
            self.paint(ui, rect, &response, palette);
        }
        show_focus(ui, &response, rect, ROUNDING, palette);
        if !response.hovered() {
            return response;
        }
        if self.enabled {
            ui.set_cursor_icon(CursorIcon::PointingHand);
        }
        match self.hint.or(self.spoken).or((!self.shows_name).then_some(self.name)) {
            Some(hint) if self.has_tip => tip(response, &hint),
            _ => response,
        }
    }

    fn paint(&self, ui: &Ui, rect: Rect, response: &Response, palette: &Palette) {
        let hovered = self.enabled && response.hovered();
        let (fill, ink) = match (self.filled, hovered) {
            _ if !self.enabled => (palette.paper, palette.outline),
            (true, false) => (palette.ink, palette.paper),
            (true, true) => (palette.ink.lerp_to_gamma(palette.paper, 0.2), palette.paper),
            (false, true) => (palette.hover, palette.ink),
            (false, false) if self.quiet && !self.is_in_menu => (palette.paper, palette.guide),
            (false, false) => (palette.paper, palette.ink),
        };
        let painter = ui.painter();
        if self.filled || (self.quiet && hovered) {
            painter.add(rounded(painter, rect, ROUNDING, fill, Stroke::NONE));
        } else if !self.quiet {
            let edge = if self.enabled { palette.outline } else { palette.border };
            painter.add(rounded(painter, rect, ROUNDING, fill, Stroke::new(1.0, edge)));
        }
        let galley = self.galley(ui);
        let mut cursor = rect.center() - vec2(self.content_width(galley.as_deref()) / 2.0, 0.0);
        if self.is_in_menu {
            cursor.x = rect.left() + 10.0;
        }
        if let Some(icon) = self.icon {
            icon.paint(painter, cursor + vec2(ICON_SIZE / 2.0, 0.0), ICON_SIZE, ink);
            cursor.x += ICON_SIZE + ICON_GAP;
        }
        if let Some(galley) = galley {
            painter.galley(cursor - vec2(0.0, galley.size().y / 2.0), galley, ink);
        }
    }
}
