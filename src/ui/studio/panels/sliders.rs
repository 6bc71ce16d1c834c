//! A slider for each number at the top level of the code. Moving one rewrites the source.

use crate::{
    base::{
        quantity::{Face, Role},
        text::quote,
    },
    studio::{
        numbers::{self, NamedNumber, Scale},
        project::Project,
    },
    ui::{
        action::{AppAction, StudioAction},
        kit::{
            code::with_code,
            context::UiContext,
            fonts::font,
            touch,
            widgets::{
                Button, Entry, Icon, NumberField, Row, Slider, Text, TextStyle, can_skip, label,
                paint_one_line,
            },
        },
        studio::{CONTROL_SIDE, StudioScreen, Tab},
    },
};
use egui::{Id, Ui, vec2};
use std::collections::HashMap;

/// If the open file has no numbers, this many others are looked at, which happens at each keystroke.
const MAX_OTHER_FILES: usize = 10;

/// What is remembered of a slider that has been moved, for as long as nothing else changes its number.
#[derive(Clone, Copy)]
struct Moved {
    first: f64,
    latest: f64,
    scale: Scale,
}

#[derive(Default)]
pub struct Sliders {
    /// The revision and the open file for which `path` and `numbers` were found.
    read_for: Option<(u64, Option<String>)>,
    path: String,
    numbers: Vec<NamedNumber>,
    /// The sliders that have been moved, by their file's path and their name.
    moved: HashMap<(String, String), Moved>,
    /// The slider that the pointer has moved since it went down.
    dragged: Option<Id>,
    field: NumberField,
    /// The name for which something was typed that is no number, and that text.
    refused: Option<(String, String)>,
}

impl Sliders {
    fn read(&mut self, project: &Project, revision: u64, open: Option<&str>) {
        let key = Some((revision, open.map(str::to_owned)));
        if self.read_for == key {
            return;
        }
        let open = open.and_then(|path| Some((path, project.source(path)?)));
        let sources = open.into_iter().chain(numbers::sources(project).take(MAX_OTHER_FILES));
        let mut found = sources.map(|(path, source)| (path.to_owned(), NamedNumber::all(source)));
        (self.path, self.numbers) = found.find(|(_, all)| !all.is_empty()).unwrap_or_default();
        self.read_for = key;
    }

    /// Returns the new value, and whether it goes on with the drag that gave the last one.
    fn row(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        number: &NamedNumber,
    ) -> Option<(f64, bool)> {
        let height = if touch::is_in_use(ui) { CONTROL_SIDE } else { 28.0 };
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 2.0 * height));
        if can_skip(ui, rect) {
            return None;
        }
        let (NamedNumber { name, value, .. }, palette) = (number, cx.palette);
        let key = (self.path.clone(), name.clone());
        let moved = self.moved.get(&key).copied().filter(|moved| moved.latest == *value);
        let Moved { first, mut scale, .. } =
            moved.unwrap_or(Moved { first: *value, latest: *value, scale: number.scale() });
        if !(scale.range.0..=scale.range.1).contains(value) {
            scale = number.scale();
        }

        let (id, (top, rail)) = (ui.scope_id().with(&key), rect.split_top_bottom_at_fraction(0.5));
        let mut row = Row { rest: top, gap: 2.0 };
        let (field, reset) = (row.right(72.0), (first != *value).then(|| row.right(height)));
        paint_one_line(ui, row.rest, name, font(Face::Code, 14.0), palette.ink);
        let (range, step, color) = (scale.range, scale.step, palette.role(Role::Reach));
        let slider = Slider { name, value: *value, range, step, color };
        let (response, mut requested) = slider.put(ui, id.with("slider"), rail, palette);

        let text = || number.spelling(*value);
        let entry = Entry { name, text: &text, takes_expressions: false, is_locked: false };
        if let Some(typed) = self.field.put(ui, id.with("field"), field, &entry, cx) {
            requested = numbers::parse(&typed);
            self.refused = requested.is_none().then(|| (name.clone(), typed));
        }
        if let Some(place) = reset {
            let words =
                cx.lang.format("reset-one", &[("key", name), ("value", &number.spelling(first))]);
            let button = Button::new(words).icon_only(Icon::Again).quiet();
            requested = requested
                .or(button.put(ui, id.with("reset"), place, palette).clicked().then_some(first));
        }
        if let Some((_, typed)) = self.refused.as_ref().filter(|(owner, _)| owner == name) {
            let words = cx.lang.format("studio-not-a-number", &[("typed", &quote(typed))]);
            label(ui, cx, &words, TextStyle::prose(14, 20), palette.role(Role::Hit));
        }

        let latest = requested.filter(|requested| requested != value)?;
        self.moved.insert(key, Moved { first, latest, scale });
        self.refused = None;
        let is_held = response.interact_pointer_pos().is_some();
        Some((latest, std::mem::replace(&mut self.dragged, is_held.then_some(id)) == Some(id)))
    }
}

impl StudioScreen {
    pub(super) fn sliders(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        actions: &mut Vec<AppAction>,
    ) {
        let (project, sliders) = (self.program.project(), &mut self.sliders);
        let open = if let Tab::File(path) = &self.tab { Some(path.as_str()) } else { None };
        sliders.read(project, self.program.revision, open);
        let (lang, guide) = (cx.lang, cx.palette.guide);
        let heading = match sliders.path.as_str() {
            path if path.is_empty() || project.sources().count() == 1 => {
                lang.text("studio-sliders").into_owned()
            }
            path => lang.format("studio-sliders.of", &[("file", &quote(path))]),
        };
        ui.spacing_mut().item_spacing.y = 6.0;
        label(ui, cx, &heading, TextStyle::prose(15, 22).bold(), guide);
        if sliders.numbers.is_empty() {
            let words = with_code(&lang.text("studio-sliders.none"));
            Text::new(ui, cx, &words, TextStyle::prose(15, 23), ui.available_width())
                .show(ui, cx, guide);
        }
        let numbers = std::mem::take(&mut sliders.numbers);
        for number in &numbers {
            if let Some((value, joins_undo)) = sliders.row(ui, cx, number)
                && let Some(source) = project.source(&sliders.path)
            {
                let (path, text) = (sliders.path.clone(), number.rewrite(source, value));
                actions.push(StudioAction::Slide { path, text, joins_undo }.into());
            }
        }
        sliders.numbers = numbers;
        sliders.dragged.take_if(|_| !ui.input(|input| input.pointer.any_down()));
    }
}
