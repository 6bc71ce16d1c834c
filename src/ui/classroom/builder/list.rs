//! The list of items, with the buttons that add, move and remove them always in sight.

use super::Builder;
use crate::{
    base::quantity::{Face, Role},
    classroom::{MAX_ITEMS, TEXT},
    ui::{
        classroom::parts::{button, note},
        kit::{
            context::UiContext,
            fonts::font,
            widgets::{self, Icon, Row, one_line, paint_card, region},
        },
    },
};
use egui::{Rect, ScrollArea, Sense, Ui, WidgetInfo, vec2};

const ROW_HEIGHT: f32 = 50.0;
const FOOTER_HEIGHT: f32 = 56.0;

impl Builder {
    pub(super) fn list(&mut self, ui: &mut Ui, rect: Rect, cx: &mut UiContext) {
        paint_card(ui, rect, cx.palette);
        let (above, footer) = rect.split_top_bottom_at_y(rect.bottom() - FOOTER_HEIGHT);
        let area = ScrollArea::vertical().auto_shrink(false).content_margin(5);
        area.show(&mut region(ui, "items", above.shrink(3.0)), |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for index in 0..self.document.file.items.len() {
                self.row(ui, cx, index);
            }
            if self.document.file.items.is_empty() {
                egui::Frame::NONE.inner_margin(9).show(ui, |ui| note(ui, cx, "list-is-empty"));
            }
        });
        ui.painter().hline(footer.x_range(), footer.top(), (1.0, cx.palette.border));
        self.footer(ui, Row { rest: footer.shrink(8.0), gap: 2.0 }, cx);
    }

    fn row(&mut self, ui: &mut Ui, cx: &UiContext, index: usize) {
        let (lang, palette, written) = (cx.lang, cx.palette, &self.document.file.items[index]);
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
        if self.to_reveal.take_if(|wanted| *wanted == index).is_some() {
            ui.scroll_to_rect(rect, None);
        }
        let checked = self.document.checked(index).map(|checked| &checked.item);
        let title = checked
            .and_then(|item| item.as_ref().ok())
            .map_or_else(|| written.heading(lang), |item| item.title(lang).to_owned());
        let (title, is_selected) =
            (format!("{}. {title}", index + 1), self.selected == Some(index));
        let response = ui.interact(rect, ui.scope_id().with(written.id), Sense::click());
        response
            .widget_info(|| WidgetInfo::selected(egui::Role::Button, true, is_selected, &title));
        if is_selected || response.hovered() {
            ui.painter().rect_filled(
                rect,
                8.0,
                if is_selected { palette.task } else { palette.hover },
            );
        }
        widgets::show_focus(ui, &response, rect, 8.0, palette);
        let sort = TEXT.text(lang, written.kind_message());
        let (detail, colour) = match (checked, written.find_lesson()) {
            (Some(Err(_)), _) => {
                (format!("{sort} · {}", TEXT.text(lang, "unfinished")), palette.role(Role::Hit))
            }
            (_, Some(lesson)) => {
                (format!("{sort} · {}", lesson.text(lang, "topic")), palette.guide)
            }
            (_, None) => (sort.into_owned(), palette.guide),
        };
        let (above, below) = rect.shrink2(vec2(10.0, 5.0)).split_top_bottom_at_fraction(0.55);
        one_line(ui, (written.id, "title"), above, &title, font(Face::Bold, 15.0), palette.ink);
        one_line(ui, (written.id, "detail"), below, &detail, font(Face::Regular, 13.0), colour);
        if response.clicked() {
            self.select(Some(index));
        }
    }

    fn footer(&mut self, ui: &Ui, mut row: Row, cx: &UiContext) {
        let add = button(cx, "add").icon(Icon::Plus).small().selected(self.selected.is_none());
        let place = row.left(add.width(ui));
        if add.put(ui, "add", place, cx.palette).clicked() {
            self.select(None);
        }
        let (count, selected) = (self.document.file.items.len(), self.selected);
        let width = (row.rest.width() / 4.0 - row.gap).min(44.0);
        row.rest.min.x = row.rest.right() - 4.0 * (width + row.gap);
        let mut press = |id: &str, icon, is_enabled: bool| {
            button(cx, id)
                .icon_only(icon)
                .quiet()
                .enabled(is_enabled)
                .put(ui, id, row.left(width), cx.palette)
                .clicked()
        };
        let raises = press("raise", Icon::Up, selected.is_some_and(|index| index > 0));
        let lowers = press("lower", Icon::Down, selected.is_some_and(|index| index + 1 < count));
        let removes = press("remove", Icon::Bin, selected.is_some());
        let restores = press("put-back", Icon::Undo, !self.removed.is_empty() && count < MAX_ITEMS);
        let items = &mut self.document.file.items;
        match selected {
            Some(index) if raises || lowers => {
                let other = if raises { index - 1 } else { index + 1 };
                items.swap(index, other);
                (self.selected, self.to_reveal) = (Some(other), Some(other));
            }
            Some(index) if removes => self.remove(index),
            _ if let Some((index, item)) = self.removed.pop_if(|_| restores) => {
                items.insert(index.min(count), item);
                self.selected = Some(index.min(count));
            }
            _ => {}
        }
    }
}
