//! Pictures and sounds: the files that are not code, and those that were written or deleted.

use super::{
    preview::{Preview, size_in_words},
    some_of,
};
use crate::{
    base::{
        quantity::{Face, Role, Span},
        text::quote,
    },
    learn::progress::{Bytes, editable_text},
    platform,
    studio::project::path,
    ui::{
        action::{AppAction, FileAction, Naming, StudioAction},
        kit::{
            context::UiContext,
            fonts::font,
            widgets::{self, Button, Flow, Icon, Row, TextStyle, callout, label, paint_one_line},
        },
        studio::{CONTROL_SIDE, StudioScreen},
    },
};
use egui::{Margin, Rect, ScrollArea, Ui, vec2};

const ROW_HEIGHT: f32 = 56.0;
const HEADING: TextStyle = TextStyle::prose(15, 30).bold();
const NOTE: TextStyle = TextStyle::prose(15, 22);

/// Returns the room for one file, or `None` if it is out of sight.
fn next_row(ui: &mut Ui) -> Option<Row> {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    (!widgets::can_skip(ui, rect)).then_some(Row { rest: rect, gap: 0.0 })
}

fn button_place(row: &mut Row, width: f32) -> Rect {
    row.right(width).shrink2(vec2(0.0, (ROW_HEIGHT - CONTROL_SIDE) / 2.0))
}

fn name_and_details(ui: &Ui, rect: Rect, cx: &UiContext, path: &str, details: &str) {
    let (above, below) = rect.shrink2(vec2(0.0, 6.0)).split_top_bottom_at_fraction(0.55);
    paint_one_line(ui, above, path, font(Face::Code, 14.0), cx.palette.ink);
    paint_one_line(ui, below, details, font(Face::Regular, 13.0), cx.palette.guide);
    let id = ui.scope_id().with((path, rect.top() as i32));
    widgets::describe(ui, id, rect, egui::Role::Label, || format!("{path}: {details}"));
}

impl StudioScreen {
    pub(super) fn assets(&mut self, ui: &mut Ui, cx: &mut UiContext, actions: &mut Vec<AppAction>) {
        let margin = Margin { left: 8, right: 6, top: 2, bottom: 8 };
        ScrollArea::vertical().auto_shrink(false).content_margin(margin).show(ui, |ui| {
            let (lang, palette, mut flow) = (cx.lang, cx.palette, Flow::new(CONTROL_SIDE));
            for (id, icon, action) in [
                ("studio-add-files", Icon::Plus, AppAction::File(FileAction::OpenSeveral)),
                ("studio-add-folder", Icon::Folder, AppAction::File(FileAction::OpenFolder)),
                ("studio-add-map", Icon::Lessons, AppAction::DrawMapForProgram),
            ] {
                if flow.button(ui, id, Button::new(lang.text(id)).icon(icon), palette) {
                    actions.push(action);
                }
            }
            if !self.missing.is_empty() {
                let words = lang.format("studio-missing", &[("files", &some_of(&self.missing))]);
                callout(
                    ui,
                    cx,
                    &lang.text("studio-missing.heading"),
                    &[Span::plain(words)],
                    Some(Role::Y),
                );
            }
            ui.spacing_mut().item_spacing.y = 2.0;
            let files = self.program.project().files().clone();
            self.previews
                .retain(|path, preview| files.get(path).is_some_and(|bytes| preview.is_of(bytes)));
            let mut assets = files.iter().filter(|(path, _)| !path::is_source(path)).peekable();
            if assets.peek().is_none() {
                let note = if platform::takes_dropped_files() {
                    "studio-no-assets.drop"
                } else {
                    "studio-no-assets"
                };
                label(ui, cx, &lang.text(note), NOTE, palette.guide);
            }
            // Decoding takes time, so a frame makes one preview.
            let mut may_decode = true;
            for (path, bytes) in assets {
                let Some(row) = next_row(ui) else { continue };
                if ui.is_rect_visible(row.rest) && !self.previews.contains_key(path) {
                    if std::mem::take(&mut may_decode) {
                        self.previews.insert(path.to_owned(), Preview::new(ui, bytes));
                    }
                    ui.request_repaint();
                }
                actions.extend(self.asset_row(ui, row, cx, path, bytes).map(AppAction::from));
            }
            self.written_files(ui, cx, actions);
            self.deleted_files(ui, cx, actions);
        });
    }

    fn asset_row(
        &self,
        ui: &Ui,
        mut row: Row,
        cx: &UiContext,
        path: &str,
        bytes: &Bytes,
    ) -> Option<StudioAction> {
        let (lang, palette, owned) = (cx.lang, cx.palette, || path.to_owned());
        let is_sound = path::has_extension(path, path::SOUNDS);
        let mut tools = Vec::new();
        if is_sound {
            let is_heard = self.listening.as_ref().is_some_and(|sound| sound.path == path);
            let icon = if is_heard { Icon::Stop } else { Icon::Play };
            tools.push(("studio-listen", icon, StudioAction::Listen(owned())));
        } else if editable_text(path, bytes).is_some() {
            tools.push(("studio-edit", Icon::Code, StudioAction::ShowFile(owned())));
        }
        tools.push(("studio-rename", Icon::Pen, StudioAction::AskName(Naming::Rename(owned()))));
        tools.push(("studio-delete", Icon::Bin, StudioAction::Delete(owned())));
        let mut tool_row =
            Row { rest: button_place(&mut row, tools.len() as f32 * CONTROL_SIDE), gap: 0.0 };

        let picture =
            row.left(ROW_HEIGHT + 8.0).with_max_x(row.rest.left() - 8.0).shrink2(vec2(0.0, 2.0));
        let preview = self.previews.get(path);
        if let Some(preview) = preview {
            preview.paint(ui, picture, palette, if is_sound { Icon::Sound } else { Icon::Copy });
        }
        let details = preview
            .map_or_else(|| size_in_words(bytes.len(), lang), |preview| preview.details(lang));
        name_and_details(ui, row.rest, cx, path, &details);
        let mut asked = None;
        for (id, icon, action) in tools {
            let button = Button::new(lang.format(id, &[("file", path)])).icon_only(icon).quiet();
            if button.put(ui, (path, id), tool_row.left(CONTROL_SIDE), palette).clicked() {
                asked = Some(action);
            }
        }
        asked
    }

    fn written_files(&self, ui: &mut Ui, cx: &mut UiContext, actions: &mut Vec<AppAction>) {
        let (lang, palette, written) = (cx.lang, cx.palette, &self.program.project().written);
        if written.is_empty() {
            return;
        }
        ui.add_space(10.0);
        label(ui, cx, &lang.text("studio-written"), HEADING, palette.ink);
        label(ui, cx, &lang.text("studio-written.note"), NOTE, palette.guide);
        for (path, bytes) in written.iter() {
            let Some(row) = next_row(ui) else { continue };
            let start = editable_text(path, bytes).map(|text| quote(&text.replace('\n', " ")));
            let details = start.unwrap_or_else(|| size_in_words(bytes.len(), lang));
            name_and_details(ui, row.rest, cx, path, &details);
        }
        let reset = Button::new(lang.text("studio-reset-written")).icon(Icon::Erase);
        if Flow::new(CONTROL_SIDE).button(ui, "reset", reset, palette) {
            actions.push(StudioAction::ResetWritten.into());
        }
    }

    fn deleted_files(&self, ui: &mut Ui, cx: &mut UiContext, actions: &mut Vec<AppAction>) {
        let (lang, palette, deleted) = (cx.lang, cx.palette, self.program.deleted());
        if deleted.is_empty() {
            return;
        }
        ui.add_space(10.0);
        label(ui, cx, &lang.text("studio-deleted"), HEADING, palette.ink);
        for (index, (path, bytes)) in deleted.iter().enumerate().rev() {
            let Some(mut row) = next_row(ui) else { continue };
            let button = Button::new(lang.text("work-restore")).icon(Icon::Undo).small();
            let place = button_place(&mut row, button.width(ui));
            name_and_details(ui, row.rest, cx, path, &size_in_words(bytes.len(), lang));
            let button = button.spoken(lang.format("studio-put-back", &[("file", path)]));
            if button.put(ui, ("put-back", index), place, palette).clicked() {
                actions.push(StudioAction::PutBack(index).into());
            }
        }
    }
}
