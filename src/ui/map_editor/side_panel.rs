//! The panel beside the grid: the student's maps, the map as text, its size, its file, and samples.

use super::{MapEditor, MapStore, draft::DraftError, grid_view::GridView};
use crate::{
    base::{
        quantity::{Face, Role, Span},
        text::number,
    },
    learn::progress::{Kind, Slot},
    lessons,
    model::tilemap::{MAX_SIDE, Tile, TileMap},
    ui::{
        action::{AppAction, Dialog, FileAction, LessonExport},
        kit::{
            context::UiContext,
            fonts::font,
            widgets::{
                Button, Entry, Flow, Icon, Row, TextStyle, callout, card_heading, label, tappable,
            },
        },
        lesson::panels::work_chooser,
    },
};
use egui::{Color32, Event, Frame, ScrollArea, Stroke, TextBuffer, TextEdit, Ui, vec2};

const HEADING: TextStyle = TextStyle::prose(14, 20).bold();
const NOTE: TextStyle = TextStyle::prose(13, 19);
/// The text field takes this many characters, which is enough for the largest map that it shows,
/// with separators.
const MAX_TEXT_LENGTH: usize = 100_000;
/// Real maps have far fewer layers, and a file of thousands must not slow every frame.
const MAX_LAYER_BUTTONS: usize = 100;

impl MapEditor {
    pub(super) fn side_panel(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        store: &mut MapStore,
        actions: &mut Vec<AppAction>,
    ) {
        let (lang, palette, height) = (cx.lang, cx.palette, ui.available_height());
        ScrollArea::vertical().auto_shrink(false).content_margin(10).show(ui, |ui| {
            self.own_maps(ui, cx, store, actions);
            self.layer_buttons(ui, cx);
            label(ui, cx, &lang.text("map-as-text"), HEADING, palette.guide);
            self.text_field(ui, cx, (height * 0.36).max(150.0), store, actions);
            self.notes(ui, cx);
            self.size_fields(ui, cx);

            let mut flow = Flow::new(34.0);
            let is_clicked =
                |message: &str| flow.button(ui, message, Button::new(lang.text(message)), palette);
            let [open, save, copy, picture] =
                ["map-open", "map-save", "copy-listing", "my-picture"].map(is_clicked);
            if open {
                actions.push(AppAction::File(FileAction::Open));
            }
            if save {
                actions.push(AppAction::Export(LessonExport::Map(self.draft.map.write() + "\n")));
            }
            if copy {
                ui.copy_text(self.draft.map.write());
            }
            if picture {
                actions.push(AppAction::ShowDialog(Dialog::Picture));
            }

            label(ui, cx, &lang.text("map-start-from"), HEADING, palette.guide);
            self.starter_maps(ui, cx, store);
            label(ui, cx, &lang.text("map-keys"), NOTE, palette.guide);
        });
    }

    fn own_maps(
        &self,
        ui: &mut Ui,
        cx: &mut UiContext,
        store: &MapStore,
        actions: &mut Vec<AppAction>,
    ) {
        let (works, slot) = (store.autosave.works(), Slot::of(Kind::Map));
        let is_own = self.draft.saved.is_some();
        label(ui, cx, &cx.lang.text("my-maps"), HEADING, cx.palette.guide);
        actions.extend(work_chooser(ui, cx, &mut Flow::new(34.0), works, &slot, is_own));
        if !is_own && !self.draft.is_unsaved {
            label(ui, cx, &cx.lang.text("map-not-own"), NOTE, cx.palette.guide);
        }
    }

    /// Offers the other layers of a Tiled file that has just been opened.
    fn layer_buttons(&mut self, ui: &mut Ui, cx: &mut UiContext) {
        let Some(layers) = &self.draft.layers else { return };
        label(ui, cx, &cx.lang.text("map-choose-layer"), HEADING, cx.palette.guide);
        let (mut flow, mut clicked) = (Flow::new(34.0), None);
        for (index, name) in layers.names.iter().enumerate().take(MAX_LAYER_BUTTONS) {
            let button = Button::new(name.clone()).selected(index == layers.chosen);
            if flow.button(ui, &format!("layer-{index}"), button, cx.palette)
                && index != layers.chosen
            {
                clicked = Some(layers.read(index));
                ui.request_repaint();
            }
        }
        match clicked {
            // This is an edit of the map that was opened, and not another work.
            Some(Ok(parsed)) => self.draft.replace(parsed),
            Some(Err(error)) => self.draft.error = Some(DraftError::Text(error)),
            None => {}
        }
    }

    fn text_field(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        height: f32,
        store: &mut MapStore,
        actions: &mut Vec<AppAction>,
    ) {
        let id = ui.scope_id().with("text");
        let has_rows =
            |event: &Event| matches!(event, Event::Paste(pasted) if pasted.trim().contains('\n'));
        // Pasted rows may be all of another map, so the one that was here is kept as it is.
        if ui.memory(|memory| memory.has_focus(id))
            && ui.input(|input| input.events.iter().any(has_rows))
        {
            self.save_changes(store);
            self.draft.begin_other_map();
            self.grid = GridView::default();
        }
        let Some(text) = &mut self.draft.text else {
            return label(ui, cx, &cx.lang.text("map-too-large-for-text"), NOTE, cx.palette.ink);
        };
        if ui.memory(|memory| memory.has_focus(id)) {
            // A paste that the field would cut short is taken as a whole map.
            let is_too_long = |event: &mut Event| matches!(event, Event::Paste(pasted) if pasted.len() + text.len() > MAX_TEXT_LENGTH);
            let taken: Vec<_> =
                ui.input_mut(|input| input.events.extract_if(.., is_too_long).collect());
            actions.extend(taken.into_iter().filter_map(|event| {
                if let Event::Paste(pasted) = event { Some(AppAction::Paste(pasted)) } else { None }
            }));
        }
        let (ink, code) = (cx.palette.ink, font(Face::Code, 13.0));
        let layouter = &mut |ui: &Ui, text: &dyn TextBuffer, _| {
            ui.painter().layout_no_wrap(text.as_str().to_owned(), code.clone(), ink)
        };
        let width = layouter(ui, text, 0.0).size().x + 12.0;
        let frame = Frame::new()
            .stroke(Stroke::new(1.0, cx.palette.outline))
            .corner_radius(8)
            .inner_margin(5);
        let area = ScrollArea::both()
            .id_salt("text")
            .max_height(height)
            .min_scrolled_height(height)
            .auto_shrink([false, true]);
        let shown = frame.show(ui, |ui| {
            area.show(ui, |ui| {
                let field = TextEdit::multiline(text)
                    .id(id)
                    .frame(Frame::new().fill(Color32::TRANSPARENT))
                    .font(code.clone());
                ui.add(tappable(
                    field
                        .min_size(vec2(width.max(ui.available_width()), 0.0))
                        .char_limit(MAX_TEXT_LENGTH)
                        .layouter(layouter),
                ))
            })
        });
        let response = shown.inner.inner.accessible_name(cx.lang.text("map-as-text"));
        if response.gained_focus() {
            self.draft.begin_edit();
        }
        if response.changed() {
            self.draft.read_text();
            ui.request_repaint();
        }
        if response.lost_focus() {
            self.draft.end_edit();
        }
    }

    fn notes(&self, ui: &mut Ui, cx: &mut UiContext) {
        let (lang, map) = (cx.lang, &self.draft.map);
        if let Some(error) = &self.draft.error {
            callout(
                ui,
                cx,
                &lang.text("map-unread"),
                &[Span::plain(error.message(lang))],
                Some(Role::Hit),
            );
        } else if !self.draft.warnings.is_empty() {
            let warnings: Vec<_> =
                self.draft.warnings.iter().map(|warning| warning.message(lang)).collect();
            callout(
                ui,
                cx,
                &lang.text("map-how-read"),
                &[Span::plain(warnings.join("\n"))],
                Some(Role::X),
            );
        }
        let missing = [(Tile::Start, "map-no-start"), (Tile::Goal, "map-no-goal")]
            .into_iter()
            .find(|(tile, _)| map.count(*tile) == 0);
        label(
            ui,
            cx,
            &lang.text(missing.map_or("map-legend", |(_, message)| message)),
            NOTE,
            cx.palette.guide,
        );
    }

    fn size_fields(&mut self, ui: &mut Ui, cx: &mut UiContext) {
        let (lang, before) = (cx.lang, [self.draft.map.columns, self.draft.map.rows]);
        let mut sides = before;
        for (side, message) in sides.iter_mut().zip(["map-columns", "map-rows"]) {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 34.0));
            let mut row = Row { rest: rect, gap: 4.0 };
            let name = lang.text(message);
            let [more, field, fewer] = [40.0, 68.0, 40.0].map(|width| row.right(width));
            card_heading(ui, cx, &name, row.rest);
            let is_pressed = |ui: &Ui, label_id: &str, icon, rect| {
                Button::new(lang.format(label_id, &[("what", &name)]))
                    .icon_only(icon)
                    .put(ui, (message, label_id), rect, cx.palette)
                    .clicked()
            };
            let (now, is_fewer) = (*side, is_pressed(ui, "map-fewer", Icon::Minus, fewer));
            let entry = Entry {
                name: &name,
                text: &|| now.to_string(),
                takes_expressions: false,
                is_locked: false,
            };
            let typed = self.size_field.put(ui, ui.scope_id().with(message), field, &entry, cx);
            *side = (now + usize::from(is_pressed(ui, "map-more", Icon::Plus, more)))
                - usize::from(is_fewer);
            match typed.map(|typed| {
                number::parse(&typed)
                    .filter(|side| side.fract() == 0.0 && (1.0..=MAX_SIDE as f64).contains(side))
            }) {
                Some(Some(typed)) => *side = typed as usize,
                Some(None) => self.draft.error = Some(DraftError::Size),
                None => {}
            }
        }
        if sides != before {
            self.draft.replace(self.draft.map.resized(sides[0], sides[1]).into());
            self.draft.end_edit();
            ui.request_repaint();
        }
    }

    fn starter_maps(&mut self, ui: &mut Ui, cx: &UiContext, store: &mut MapStore) {
        let mut flow = Flow::new(34.0);
        let mut is_chosen = |name: &str| {
            flow.button(ui, name, Button::new(cx.lang.text(&format!("level-{name}"))), cx.palette)
        };
        let mut chosen = is_chosen("blank").then(|| TileMap::blank(36, 13));
        for (name, text) in lessons::maps() {
            chosen = is_chosen(name).then(|| TileMap::built_in(text)).or(chosen);
        }
        if let Some(map) = chosen {
            self.open(map.into(), store);
            // A sample becomes a work only once it is changed or played.
            self.draft.is_unsaved = false;
        }
    }
}
