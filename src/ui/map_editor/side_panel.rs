//! Beside the grid: the map as text, its size, its file, and maps to start from.

use super::Editor;
use crate::{
    base::{
        quantity::{Face, Role, Span},
        text::{Lang, number},
    },
    lessons,
    model::tilemap::{MAX_SIDE, Reading, Tile, TileMap},
    ui::{
        action::{Dialog, Errand, Handout, Intent},
        kit::{
            context::Look,
            fonts::font,
            widgets::{Button, Entry, Flow, Icon, Row, Setting, callout, caption_line, label},
        },
        state::{autosave::Keeper, user_assets::Belongings},
    },
};
use egui::{Color32, Event, Frame, ScrollArea, Stroke, TextBuffer, TextEdit, Ui, vec2};

const HEADING: Setting = Setting::prose(14, 20).bold();
const NOTE: Setting = Setting::prose(13, 19);
/// Of the text, in characters: room for the largest map that is shown, with separators.
const LONGEST_TEXT: usize = 100_000;

impl Editor {
    pub(super) fn side(
        &mut self,
        ui: &mut Ui,
        look: &mut Look,
        keeper: &Keeper,
        intents: &mut Vec<Intent>,
    ) {
        let (lang, palette, height) = (look.lang, look.palette, ui.available_height());
        ScrollArea::vertical().auto_shrink(false).content_margin(10).show(ui, |ui| {
            label(ui, look, &lang.text("map-as-text"), HEADING, palette.guide);
            self.text(ui, look, (height * 0.42).max(150.0), intents);
            self.notes(ui, look);
            self.size(ui, look);

            let mut flow = Flow::new(34.0);
            let mut asks =
                |message: &str| flow.button(ui, message, Button::new(lang.text(message)), palette);
            let asked =
                [asks("map-open"), asks("map-save"), asks("copy-listing"), asks("my-picture")];
            intents.extend(asked[0].then_some(Intent::Errand(Errand::Pick)));
            intents.extend(
                asked[1].then(|| Intent::HandOut(Handout::Map(self.sketch.map.write() + "\n"))),
            );
            asked[2].then(|| ui.copy_text(self.sketch.map.write()));
            intents.extend(asked[3].then_some(Intent::Dialog(Some(Dialog::Picture))));

            label(ui, look, &lang.text("map-start-from"), HEADING, palette.guide);
            self.choices(ui, look, keeper);
            label(ui, look, &lang.text("map-keys"), NOTE, palette.guide);
        });
    }

    fn text(&mut self, ui: &mut Ui, look: &mut Look, height: f32, intents: &mut Vec<Intent>) {
        let Some(text) = &mut self.sketch.text else {
            return label(
                ui,
                look,
                &look.lang.text("map-too-large-for-text"),
                NOTE,
                look.palette.ink,
            );
        };
        let id = ui.scope_id().with("text");
        if ui.memory(|memory| memory.has_focus(id)) {
            // A paste that the field would cut short is taken as a whole map.
            let is_too_long = |event: &mut Event| matches!(event, Event::Paste(pasted) if pasted.len() + text.len() > LONGEST_TEXT);
            let taken: Vec<_> =
                ui.input_mut(|input| input.events.extract_if(.., is_too_long).collect());
            intents.extend(taken.into_iter().filter_map(|event| {
                if let Event::Paste(pasted) = event { Some(Intent::Paste(pasted)) } else { None }
            }));
        }
        let (ink, code) = (look.palette.ink, font(Face::Code, 13.0));
        let layouter = &mut |ui: &Ui, text: &dyn TextBuffer, _| {
            ui.painter().layout_no_wrap(text.as_str().to_owned(), code.clone(), ink)
        };
        let width = layouter(ui, text, 0.0).size().x + 12.0;
        let frame = Frame::new()
            .stroke(Stroke::new(1.0, look.palette.outline))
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
                ui.add(
                    field
                        .min_size(vec2(width.max(ui.available_width()), 0.0))
                        .char_limit(LONGEST_TEXT)
                        .layouter(layouter),
                )
            })
        });
        let response = shown.inner.inner.accessible_name(look.lang.text("map-as-text"));
        if response.gained_focus() {
            self.sketch.remember();
        }
        if response.changed() {
            self.sketch.read_text();
            ui.request_repaint();
        }
        if response.lost_focus() {
            self.sketch.settle();
        }
    }

    fn notes(&self, ui: &mut Ui, look: &mut Look) {
        let (lang, map) = (look.lang, &self.sketch.map);
        if let Some(problem) = &self.sketch.problem {
            callout(
                ui,
                look,
                &lang.text("map-unread"),
                &[Span::plain(&problem[lang as usize])],
                Some(Role::Hit),
            );
        } else if !self.sketch.remarks.is_empty() {
            let remarks: Vec<_> =
                self.sketch.remarks.iter().map(|remark| remark.message(lang)).collect();
            callout(
                ui,
                look,
                &lang.text("map-how-read"),
                &[Span::plain(remarks.join("\n"))],
                Some(Role::X),
            );
        }
        let lacks = [(Tile::Start, "map-no-start"), (Tile::Goal, "map-no-goal")]
            .into_iter()
            .find(|(tile, _)| map.count(*tile) == 0);
        label(
            ui,
            look,
            &lang.text(lacks.map_or("map-legend", |(_, message)| message)),
            NOTE,
            look.palette.guide,
        );
    }

    fn size(&mut self, ui: &mut Ui, look: &mut Look) {
        let (lang, before) = (look.lang, [self.sketch.map.columns, self.sketch.map.rows]);
        let mut sides = before;
        for (side, message) in sides.iter_mut().zip(["map-columns", "map-rows"]) {
            let (mut row, name) = (
                Row { rest: ui.allocate_space(vec2(ui.available_width(), 34.0)).1, gap: 4.0 },
                lang.text(message),
            );
            let [more, field, fewer] = [40.0, 68.0, 40.0].map(|width| row.right(width));
            caption_line(ui, look, &name, row.rest);
            let is_pressed = |ui: &Ui, way: &str, icon, rect| {
                Button::new(lang.format(way, &[("what", &name)]))
                    .icon_only(icon)
                    .put(ui, (message, way), rect, look.palette)
                    .clicked()
            };
            let (now, is_fewer) = (*side, is_pressed(ui, "map-fewer", Icon::Minus, fewer));
            let entry = Entry {
                name: &name,
                text: &|| now.to_string(),
                takes_sums: false,
                is_locked: false,
            };
            let typed = self.size_field.put(ui, ui.scope_id().with(message), field, &entry, look);
            *side = (now + usize::from(is_pressed(ui, "map-more", Icon::Plus, more)))
                - usize::from(is_fewer);
            match typed.map(|typed| {
                number::parse(&typed)
                    .filter(|side| side.fract() == 0.0 && (1.0..=MAX_SIDE as f64).contains(side))
            }) {
                Some(Some(typed)) => *side = typed as usize,
                Some(None) => {
                    self.sketch.problem = Some(Lang::ALL.map(|lang| {
                        lang.format("map-bad-size", &[("limit", &MAX_SIDE.to_string())])
                    }))
                }
                None => {}
            }
        }
        if sides != before {
            self.sketch.replace(Reading {
                map: self.sketch.map.resized(sides[0], sides[1]),
                remarks: Vec::new(),
            });
            self.sketch.settle();
            ui.request_repaint();
        }
    }

    fn choices(&mut self, ui: &mut Ui, look: &Look, keeper: &Keeper) {
        let mut flow = Flow::new(34.0);
        let mut is_chosen = |name: &str| {
            flow.button(
                ui,
                name,
                Button::new(look.lang.text(&format!("level-{name}"))),
                look.palette,
            )
        };
        let mut chosen = is_chosen("blank").then(|| TileMap::blank(36, 13));
        for (name, text) in lessons::maps() {
            chosen = is_chosen(name).then(|| TileMap::written(text)).or(chosen);
        }
        if Belongings::has_previous_map(keeper) && is_chosen("previous") {
            chosen = Belongings::previous_map(keeper);
        }
        chosen.into_iter().for_each(|map| self.load(Reading { map, remarks: Vec::new() }));
    }
}
