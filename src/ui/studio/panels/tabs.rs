//! The row above the code: a tab for each file, the menu of files, and the field that names one.

use super::end_of;
use crate::{
    base::text::quote,
    studio::{project::path, xray::TEXT},
    ui::{
        action::{AppAction, InspectAction, Naming, StudioAction},
        kit::{
            context::UiContext,
            widgets::{Button, Icon, Row, select_text, tappable},
        },
        studio::{CONTROL_SIDE, PagePlace, StudioScreen, Tab},
    },
};
use egui::{
    Align2, Key, Popup, Rect, ScrollArea, TextEdit, Ui,
    text::{CCursor, CCursorRange},
    vec2,
};

const GAP: f32 = 5.0;
const MENU_WIDTH: f32 = 290.0;

impl StudioScreen {
    /// The main file, the other sources, and then any text file that is open. A lesson has only its step's file.
    fn tab_paths(&self) -> Vec<&str> {
        if let Some(lesson) = &self.lesson {
            let own = lesson.settings().program.as_str();
            return [own].into_iter().chain(self.open_path().filter(|path| *path != own)).collect();
        }
        let project = self.program.project();
        let others =
            project.files().paths().filter(|path| path::is_source(path) && *path != project.main());
        let mut paths: Vec<_> = [project.main()].into_iter().chain(others).collect();
        paths.extend(self.open_path().filter(|path| !path::is_source(path)));
        paths
    }

    fn open_path(&self) -> Option<&str> {
        if let Tab::File(path) = &self.tab { Some(path) } else { None }
    }

    fn tab_button(&self, cx: &UiContext, path: &str, max_chars: usize) -> Button<'static> {
        let button = Button::new(end_of(path, max_chars)).selected(self.open_path() == Some(path));
        let project = self.program.project();
        let has_others = project.files().paths().filter(|path| path::is_source(path)).count() > 1;
        if has_others && !self.is_lesson() && path == project.main() {
            button.icon(Icon::Play).hint(cx.lang.text("studio-main-hint"))
        } else {
            button
        }
    }

    pub(in crate::ui::studio) fn tabs(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        cx: &UiContext,
        actions: &mut Vec<AppAction>,
    ) {
        if self.name_field.is_some() {
            return self.name_row(ui, rect, cx, actions);
        }
        let (lang, palette) = (cx.lang, cx.palette);
        let mut row = Row { rest: rect, gap: GAP };
        let back =
            self.is_code_expanded.then(|| [row.right(CONTROL_SIDE), row.right(CONTROL_SIDE)]);
        if self.page_place(ui.content_rect()) == Some(PagePlace::Tab) {
            let page = Button::new(lang.text("tab-learn")).selected(self.tab == Tab::Page);
            let place = row.left(page.width(ui));
            actions.extend(
                page.put(ui, "page", place, palette)
                    .clicked()
                    .then(|| StudioAction::ShowPage.into()),
            );
        }
        let has_sliders =
            back.is_none() && !self.has_page() && !self.has_side_panel(ui.content_rect());
        let spare = if back.is_some() {
            0.0
        } else {
            row.rest.width() - if has_sliders { 100.0 } else { 0.0 }
        };
        let lines = Button::new(TEXT.text(lang, "by-lines")).selected(self.inspector.is_stepping());
        let lines = if spare >= 330.0 {
            lines.hint(TEXT.text(lang, "by-lines.hint"))
        } else {
            lines.icon_only(Icon::ByLines)
        };
        let lines_place = back.is_none().then(|| row.right(lines.width(ui).max(CONTROL_SIDE)));
        // The names of the first files come before this button's.
        let names: f32 = self
            .tab_paths()
            .iter()
            .take(3)
            .map(|path| self.tab_button(cx, path, 24).width(ui) + GAP)
            .sum();
        let has_room = spare - names >= 370.0;
        let assets = Button::new(lang.text("studio-assets")).icon(Icon::Picture);
        let assets = assets.named(has_room).selected(self.tab == Tab::Assets);
        let has_assets = self.built_in_lesson().is_none();
        let assets_place = has_assets.then(|| row.right(assets.width(ui).max(CONTROL_SIDE)));

        let sliders = Button::new(lang.text("studio-sliders")).selected(self.tab == Tab::Sliders);
        let sliders_place = has_sliders.then(|| row.right(sliders.width(ui)));

        // The tabs that fit, among which is always the open one.
        let room = row.rest.width() - CONTROL_SIDE;
        // Among several sources, the main file's tab also has an icon.
        let margins = if self.program.project().sources().nth(1).is_some() { 50.0 } else { 26.0 };
        let max_chars = ((room - margins) / 9.0).clamp(4.0, 24.0) as usize;
        let paths = self.tab_paths();
        let width =
            |path: &str| self.tab_button(cx, path, max_chars).width(ui).min(room - GAP) + GAP;
        let mut left = room - self.open_path().map_or(0.0, width);
        let (shown, hidden): (Vec<&str>, Vec<&str>) = paths.iter().partition(|path| {
            self.open_path() == Some(**path)
                || left >= 0.0 && {
                    left -= width(path);
                    left >= 0.0
                }
        });
        for path in shown {
            let button = self.tab_button(cx, path, max_chars);
            if button.put(ui, ("tab", path), row.left(width(path) - GAP), palette).clicked() {
                actions.push(StudioAction::ShowFile(path.to_owned()).into());
            }
        }
        let menu = match hidden.len() {
            0 => Button::new(lang.text("studio-file-menu")).icon_only(Icon::More).quiet(),
            count => Button::new(format!("+{count}")).spoken(lang.text("studio-file-menu")),
        };
        let menu = menu.put(ui, "menu", row.left(CONTROL_SIDE), palette);
        Popup::menu(&menu).show(|ui| {
            let height = ui.content_rect().height() - 140.0;
            ScrollArea::vertical()
                .max_height(height)
                .min_scrolled_height(height)
                .show(ui, |ui| self.file_menu(ui, cx, &hidden, actions));
        });
        if sliders_place.is_some_and(|place| sliders.put(ui, "sliders", place, palette).clicked()) {
            actions.push(StudioAction::ShowSliders.into());
        }
        if assets_place.is_some_and(|place| assets.put(ui, "assets", place, palette).clicked()) {
            actions.push(StudioAction::ShowAssets.into());
        }
        if lines_place.is_some_and(|place| lines.put(ui, "lines", place, palette).clicked()) {
            actions.push(InspectAction::ToggleStepping.into());
        }
        if let Some([run, stage]) = back {
            let show = Button::new(lang.text("studio-see-stage")).icon_only(Icon::Down);
            if show.put(ui, "stage", stage, palette).clicked() {
                actions.push(StudioAction::ShowStage.into());
            }
            let button = Button::new(lang.text("studio-run")).icon_only(Icon::Play).filled(true);
            if button.put(ui, "run", run, palette).clicked() {
                actions.push(StudioAction::Run.into());
            }
        }
    }

    fn file_menu(
        &self,
        ui: &mut Ui,
        cx: &UiContext,
        hidden: &[&str],
        actions: &mut Vec<AppAction>,
    ) {
        let (lang, project) = (cx.lang, self.program.project());
        let about = |id, path: &str| lang.format(id, &[("file", &end_of(path, 14))]);
        let mut items = vec![(
            lang.text("studio-new-file").into_owned(),
            Icon::Plus,
            StudioAction::AskName(Naming::NewFile),
        )];
        if let Some(open) = self.open_path() {
            let rename = StudioAction::AskName(Naming::Rename(open.to_owned()));
            items.push((about("studio-rename", open), Icon::Pen, rename));
            if path::is_source(open) && open != project.main() {
                items.push((
                    about("studio-make-main", open),
                    Icon::Play,
                    StudioAction::SetMain(open.to_owned()),
                ));
            }
            if !path::is_source(open) || project.sources().nth(1).is_some() {
                items.push((
                    about("studio-delete", open),
                    Icon::Bin,
                    StudioAction::Delete(open.to_owned()),
                ));
            }
        }
        if let Some((index, (path, _))) = self.program.deleted().iter().enumerate().next_back() {
            items.push((about("studio-put-back", path), Icon::Undo, StudioAction::PutBack(index)));
        }
        let files = hidden
            .iter()
            .map(|path| (end_of(path, 26), Icon::Code, StudioAction::ShowFile((*path).to_owned())));
        ui.spacing_mut().item_spacing.y = 0.0;
        let first_file = items.len();
        for (index, (name, icon, action)) in items.into_iter().chain(files).enumerate() {
            if index == first_file {
                ui.separator();
            }
            let (_, rect) = ui.allocate_space(vec2(MENU_WIDTH, CONTROL_SIDE));
            if Button::new(name).icon(icon).in_menu().put(ui, index, rect, cx.palette).clicked() {
                actions.push(action.into());
                ui.close();
            }
        }
    }

    fn name_row(&mut self, ui: &mut Ui, rect: Rect, cx: &UiContext, actions: &mut Vec<AppAction>) {
        let Some(field) = &mut self.name_field else { return };
        let (lang, palette, id) = (cx.lang, cx.palette, ui.scope_id().with("name"));
        let mut row = Row { rest: rect, gap: GAP };
        let [cancel, done] = [row.right(CONTROL_SIDE), row.right(CONTROL_SIDE + 12.0)];
        if std::mem::take(&mut field.needs_focus) {
            // Typing replaces the name, and leaves its folder and its extension.
            let start = field.text.chars().count() - path::file_name(&field.text).chars().count();
            let end = start + path::stem(&field.text).chars().count();
            select_text(ui, id, CCursorRange::two(CCursor::new(start), CCursor::new(end)));
        }
        let edit = TextEdit::singleline(&mut field.text).id(id).char_limit(path::MAX_LENGTH);
        let edit = edit.margin(vec2(10.0, 4.0)).align(Align2::LEFT_CENTER);
        let name = match &field.purpose {
            Naming::NewFile => lang.text("studio-file-name").into_owned(),
            Naming::Rename(path) => lang.format("studio-rename", &[("file", &quote(path))]),
        };
        let response = ui.place(row.rest, tappable(edit)).accessible_name(name);
        let is_left_by = |key| response.lost_focus() && ui.input(|input| input.key_pressed(key));
        let ok = Button::new(lang.text("studio-name-done")).filled(true);
        if ok.put(ui, "done", done, palette).clicked() || is_left_by(Key::Enter) {
            actions.push(StudioAction::Name(field.purpose.clone(), field.text.clone()).into());
        }
        let close = Button::new(lang.text("cancel")).icon_only(Icon::Close);
        if close.put(ui, "cancel", cancel, palette).clicked() || is_left_by(Key::Escape) {
            self.name_field = None;
            ui.request_repaint();
        }
    }
}
