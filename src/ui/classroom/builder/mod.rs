//! The builder: a page's steps or an assignment's items at the left, and the chosen one beside them.

mod document;
mod editor;
mod list;
mod picker;
mod preview;
mod question;

pub use document::Document;

use super::parts::{GAP, button};
use crate::{
    classroom::{MAX_ITEMS, TEXT, WrittenItem},
    learn::progress::{MAX_NAME_CHARS, Works},
    lessons,
    ui::{
        action::{AppAction, ClassroomAction},
        kit::{
            context::UiContext,
            widgets::{Button, Field, Flow, Icon, Row, region},
        },
    },
};
use egui::{Rect, Ui};
use picker::Picker;
use preview::OpenScene;

const LIST_WIDTH: f32 = 320.0;
/// A narrower screen shows either the list or one item.
const MIN_WIDTH_FOR_BOTH: f32 = 760.0;

pub struct Builder {
    pub document: Document,
    /// The index of the item that is being edited. With `None`, what can be added shows.
    pub selected: Option<usize>,
    shows_list_alone: bool,
    /// Each removed item and its index, so that it can be put back.
    removed: Vec<(usize, WrittenItem)>,
    picker: Picker,
    scene: Option<OpenScene>,
    /// The list is to scroll to the item with this index.
    to_reveal: Option<usize>,
}

impl Builder {
    pub fn new(document: Document) -> Self {
        let selected = (!document.file.items.is_empty()).then_some(0);
        let (mut picker, items) = (Picker::default(), &document.file.items);
        picker.lesson =
            items.iter().rev().find_map(|item| lessons::find(&item.lesson)).unwrap_or(0);
        Self {
            document,
            selected,
            shows_list_alone: selected.is_some(),
            removed: Vec::new(),
            picker,
            scene: None,
            to_reveal: None,
        }
    }

    /// Adds an item at the end, unless there are too many, and returns its index.
    pub fn add(&mut self, item: WrittenItem) -> Option<usize> {
        let index = Some(self.document.file.items.len()).filter(|count| *count < MAX_ITEMS)?;
        self.document.file.insert(index, item);
        self.to_reveal = Some(index);
        Some(index)
    }

    pub fn select(&mut self, index: Option<usize>) {
        (self.selected, self.shows_list_alone) = (index, false);
    }

    pub fn selected_item(&mut self) -> Option<&mut WrittenItem> {
        self.document.file.items.get_mut(self.selected?)
    }

    fn remove(&mut self, index: usize) {
        self.removed.push((index, self.document.file.items.remove(index)));
        let last = self.document.file.items.len().checked_sub(1);
        self.selected = self.selected.zip(last).map(|(selected, last)| selected.min(last));
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        cx: &mut UiContext,
        works: &Works,
    ) -> Vec<AppAction> {
        let (mut actions, is_wide) = (Vec::new(), rect.width() >= MIN_WIDTH_FOR_BOTH);
        let gap = if is_wide { GAP } else { 6.0 };
        self.document.check();
        let toolbar = &mut region(ui, "builder-toolbar", rect.shrink(gap));
        self.toolbar(toolbar, cx, is_wide, &mut actions);
        let mut row =
            Row { rest: rect.shrink(gap).with_min_y(toolbar.min_rect().bottom() + gap), gap };
        if is_wide {
            self.list(ui, row.left(LIST_WIDTH.min(rect.width() * 0.33)), cx);
        } else if self.shows_list_alone {
            self.list(ui, row.rest, cx);
            return actions;
        }
        match self.selected.filter(|index| *index < self.document.file.items.len()) {
            Some(index) => self.editor(ui, row.rest, cx, index, works, &mut actions),
            None => self.picker(ui, row.rest, cx),
        }
        actions
    }

    fn toolbar(
        &mut self,
        ui: &mut Ui,
        cx: &UiContext,
        is_wide: bool,
        actions: &mut Vec<AppAction>,
    ) {
        let (lang, palette, is_page, mut flow) =
            (cx.lang, cx.palette, self.document.is_page(), Flow::new(38.0));
        let file = &mut self.document.file;
        let name = TEXT.text(lang, if is_page { "title-of-page" } else { "title-of-assignment" });
        let place = flow.place(
            ui,
            if is_wide { (ui.available_width() * 0.34).min(420.0) } else { f32::INFINITY },
        );
        Field::new(&name, 1, MAX_NAME_CHARS).put(ui, place, &mut file.title);
        let has_items = !file.items.is_empty();
        if !is_wide && !self.shows_list_alone {
            let count = file.items.len().to_string();
            let back = Button::new(TEXT.format(lang, "to-list", &[("count", &count)]))
                .icon(Icon::Previous);
            self.shows_list_alone = flow.button(ui, "to-list", back, palette);
        }
        if is_page {
            let convert = button(cx, "make-assignment")
                .hint(TEXT.text(lang, "make-assignment.hint"))
                .enabled(has_items);
            actions.extend(
                flow.button(ui, "convert", convert, palette)
                    .then(|| ClassroomAction::MakeAssignment.into()),
            );
        } else {
            let help = Button::switch(TEXT.text(lang, "offer-help"), file.help).filled(false);
            file.help ^=
                flow.button(ui, "help", help.hint(TEXT.text(lang, "offer-help.hint")), palette);
        }
        let last = [
            ("try", button(cx, "try").icon(Icon::Play), ClassroomAction::Try),
            (
                "hand-out",
                button(cx, "hand-out").icon(Icon::Out).filled(has_items),
                ClassroomAction::HandOutBuilt,
            ),
        ]
        .map(|(key, button, action)| (key, button.small().enabled(has_items), action));
        flow.push_right(
            ui,
            last.iter().map(|(_, button, _)| button.width(ui)).sum::<f32>() + Flow::GAP,
        );
        for (key, button, action) in last {
            if flow.button(ui, key, button, palette) {
                match self.document.first_unfinished() {
                    Some(index) => {
                        self.select(Some(index));
                        actions.push(ClassroomAction::NoteUnfinished(index).into());
                    }
                    None => actions.push(action.into()),
                }
            }
        }
    }
}
