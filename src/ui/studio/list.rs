//! My programs: the ways to begin one, and those that are kept.

use super::{
    CONTROL_SIDE,
    cards::{GAP, card, starter_cards},
    program::slot,
};
use crate::{
    base::{
        quantity::{Face, Span},
        text::quote,
    },
    learn::progress::{Kind, Work, Works},
    platform,
    studio::starters::Starter,
    ui::{
        action::{AppAction, FileAction, NewProgram, WorkAction},
        kit::{
            context::UiContext,
            fonts::font,
            widgets::{Button, Flow, Icon, Row, Text, TextStyle, label, paint_one_line, region},
        },
        state::work_names,
    },
};
use egui::{Margin, Rect, ScrollArea, Ui, vec2};
use std::cmp::Reverse;

const MAX_WIDTH: f32 = 1100.0;
const MIN_CARD_WIDTH: f32 = 225.0;

/// `guest` is the title of the shared program that was open last, if it has not been kept.
pub fn program_list(
    ui: &mut Ui,
    rect: Rect,
    cx: &mut UiContext,
    works: &Works,
    guest: Option<&str>,
) -> Vec<AppAction> {
    let mut actions = Vec::new();
    let (lang, palette, is_narrow) = (cx.lang, cx.palette, rect.width() < 600.0);
    let size = rect.size().min(vec2(MAX_WIDTH, f32::INFINITY));
    let ui = &mut region(ui, "programs", Rect::from_center_size(rect.center(), size));
    let margin = Margin::symmetric(if is_narrow { 12 } else { 28 }, 18);
    ScrollArea::vertical().auto_shrink(false).content_margin(margin).show(ui, |ui| {
        let heading = if is_narrow { TextStyle::prose(23, 31) } else { TextStyle::prose(28, 38) };
        ui.spacing_mut().item_spacing.y = 2.0;
        label(ui, cx, &lang.text("studio-title"), heading.bold(), palette.ink);
        ui.spacing_mut().item_spacing.y = GAP;
        label(ui, cx, &lang.text("studio-invitation"), TextStyle::prose(16, 25), palette.guide);
        ways_to_begin(ui, cx, &mut actions);
        if platform::takes_dropped_files() && !is_narrow {
            label(ui, cx, &lang.text("studio-or-drop"), TextStyle::prose(15, 22), palette.guide);
        }
        if let Some(title) = guest {
            let back = Button::new(lang.format("game-return", &[("title", &quote(title))]));
            if Flow::new(CONTROL_SIDE).button(ui, "guest", back.icon(Icon::Undo), palette) {
                actions.push(AppAction::ReturnToProgram);
            }
        }
        kept_programs(ui, cx, works, &mut actions);
        ui.add_space(8.0);
        starter_cards(ui, cx, &mut actions);
    });
    actions
}

/// The number of columns of cards, and their width.
fn columns(ui: &Ui) -> (usize, f32) {
    let across = ui.available_width() + GAP;
    let count = match (across / (MIN_CARD_WIDTH + GAP)).floor() {
        ..2.0 => 1.0,
        ..4.0 => 2.0,
        _ => 4.0,
    };
    (count as usize, (across / count - GAP).floor())
}

fn ways_to_begin(ui: &mut Ui, cx: &mut UiContext, actions: &mut Vec<AppAction>) {
    let ways = [
        ("studio-new", Icon::Plus, AppAction::NewProgram(NewProgram::From(Starter::BLANK))),
        ("studio-open-files", Icon::Code, AppAction::File(FileAction::OpenSeveral)),
        ("studio-open-folder", Icon::Folder, AppAction::File(FileAction::OpenFolder)),
        ("studio-paste", Icon::Copy, AppAction::NewProgram(NewProgram::Empty)),
    ];
    let ((count, width), lang, palette) = (columns(ui), cx.lang, cx.palette);
    for ways in ways.chunks(count) {
        let notes: Vec<_> =
            ways.iter().map(|(id, ..)| [Span::plain(lang.text(&format!("{id}.note")))]).collect();
        let lay_out = |note| Text::new(ui, cx, note, TextStyle::prose(15, 22), width - 32.0);
        let notes: Vec<_> = notes.iter().map(|note| &note[..]).map(lay_out).collect();
        let height = notes.iter().map(Text::height).fold(0.0, f32::max) + 62.0;
        let mut row =
            Row { rest: ui.allocate_space(vec2(ui.available_width(), height)).1, gap: GAP };
        for ((id, icon, action), note) in ways.iter().zip(notes) {
            let (rect, name) = (row.left(width), lang.text(id));
            actions.extend(card(ui, cx, id, rect, &name).clicked().then(|| action.clone()));
            icon.paint(ui.painter(), rect.min + vec2(26.0, 27.0), 20.0, palette.ink);
            let title = Rect::from_min_size(rect.min + vec2(46.0, 14.0), vec2(width - 56.0, 26.0));
            paint_one_line(ui, title, &name, font(Face::Bold, 17.0), palette.ink);
            note.paint(ui, cx, rect.min + vec2(16.0, 48.0), palette.guide, None);
        }
    }
}

fn kept_programs(ui: &mut Ui, cx: &mut UiContext, works: &Works, actions: &mut Vec<AppAction>) {
    let (lang, palette, slot) = (cx.lang, cx.palette, slot());
    let is_kept = |work: &Work| work.slot == slot && !work.is_in_bin;
    let mut all = work_names::titled(works, lang, is_kept);
    if all.is_empty() {
        return;
    }
    all.sort_by_key(|(work, _)| Reverse(work.changed));
    ui.add_space(8.0);
    label(ui, cx, &lang.text("studio-programs"), TextStyle::prose(21, 30).bold(), palette.ink);
    let (count, width) = columns(ui);
    for programs in all.chunks(count) {
        let mut row = Row { rest: ui.allocate_space(vec2(ui.available_width(), 68.0)).1, gap: GAP };
        for (work, title) in programs {
            let rect = row.left(width);
            let name = format!("{}: {title}", lang.text("work-open"));
            if card(ui, cx, &work.id, rect, &name).clicked() {
                actions.push(AppAction::Work(WorkAction::Open(work.id.clone())));
            }
            let (above, below) = rect.shrink2(vec2(16.0, 10.0)).split_top_bottom_at_fraction(0.56);
            paint_one_line(ui, above, title, font(Face::Regular, 17.0), palette.ink);
            let age = work_names::age(work.changed, platform::now(), lang);
            paint_one_line(ui, below, &age, font(Face::Regular, 14.0), palette.guide);
        }
    }
    let manage = Button::new(lang.text("studio-manage")).icon(Icon::Folder);
    if Flow::new(CONTROL_SIDE).button(ui, "manage", manage, palette) {
        actions.push(AppAction::ShowWorks(Some(Kind::Program)));
    }
}
