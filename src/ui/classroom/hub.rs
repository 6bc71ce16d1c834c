//! For teachers: their assignments and pages, the classes that have handed in, the unit plans and the notes.

use super::parts::{GAP, TITLE, button, note};
use crate::{
    base::quantity::Face,
    classroom::TEXT,
    learn::{
        notes,
        progress::{Kind, Work, Works},
    },
    lessons, platform,
    ui::{
        action::{AppAction, ClassroomAction, Dialog, FileAction, WorkAction},
        kit::{
            context::UiContext,
            fonts::font,
            widgets::{
                self, Button, Flow, Icon, Row, TextStyle, label, one_line, paint_card, region,
            },
        },
        state::work_names,
    },
};
use egui::{Margin, Rect, ScrollArea, Ui, vec2};
use std::cmp::Reverse;

const MAX_WIDTH: f32 = 1000.0;
/// In a narrower row, the buttons go on a line of their own.
const MIN_WIDTH_FOR_ONE_LINE: f32 = 640.0;

pub fn hub(ui: &mut Ui, rect: Rect, cx: &mut UiContext, works: &Works) -> Vec<AppAction> {
    let mut actions = Vec::new();
    let column =
        Rect::from_center_size(rect.center(), rect.size().min(vec2(MAX_WIDTH, f32::INFINITY)));
    let area = ScrollArea::vertical().auto_shrink(false).content_margin(Margin::symmetric(14, 18));
    area.show(&mut region(ui, "teachers", column), |ui| {
        ui.spacing_mut().item_spacing.y = 8.0;
        label(
            ui,
            cx,
            &TEXT.text(cx.lang, "teachers"),
            TextStyle::prose(26, 35).bold(),
            cx.palette.ink,
        );
        section(ui, cx, "set-work");
        buttons(
            ui,
            cx,
            &mut actions,
            [
                (
                    button(cx, "new-assignment").icon(Icon::Plus).filled(true),
                    ClassroomAction::New(Kind::Assignment).into(),
                ),
                (button(cx, "new-page").icon(Icon::Plus), ClassroomAction::New(Kind::Page).into()),
                (
                    button(cx, "open-to-edit").icon(Icon::Folder),
                    AppAction::ShowDialog(Dialog::Open),
                ),
            ],
        );
        own_work(ui, cx, works, &mut actions);

        section(ui, cx, "see-work");
        buttons(
            ui,
            cx,
            &mut actions,
            [
                (
                    button(cx, "open-hand-ins").icon(Icon::Folder),
                    AppAction::File(FileAction::OpenSeveral),
                ),
                (
                    button(cx, "paste-codes").icon(Icon::Copy),
                    AppAction::ShowDialog(Dialog::PasteCodes),
                ),
            ],
        );
        let mut classes: Vec<_> =
            works.all().filter(|work| work.slot.is_class() && !work.is_in_bin).collect();
        classes.sort_by_key(|work| Reverse(work.changed));
        for work in classes {
            let open = ("results", None, ClassroomAction::OpenClass(work.id.clone()).into());
            actions.extend(row(
                ui,
                cx,
                work,
                [work.name(), &TEXT.text(cx.lang, "kind-class")],
                vec![open],
            ));
        }

        section(ui, cx, "unit-plans");
        let open = |id| AppAction::ShowDialog(Dialog::Notes(id));
        let plans = notes::UNITS.map(|(id, _)| (button(cx, id), open(id)));
        buttons(ui, cx, &mut actions, plans);

        section(ui, cx, "lesson-notes");
        let mut flow = Flow::new(36.0);
        for id in notes::lesson_ids() {
            let is_pressed =
                flow.button(ui, id, Button::new(lessons::topic(id, cx.lang)), cx.palette);
            actions.extend(is_pressed.then(|| open(id)));
        }
    });
    actions
}

fn section(ui: &mut Ui, cx: &mut UiContext, id: &str) {
    ui.add_space(GAP);
    ui.spacing_mut().item_spacing.y = 2.0;
    label(ui, cx, &TEXT.text(cx.lang, id), TITLE, cx.palette.ink);
    ui.spacing_mut().item_spacing.y = 8.0;
    note(ui, cx, &format!("{id}.note"));
}

fn buttons(
    ui: &mut Ui,
    cx: &UiContext,
    actions: &mut Vec<AppAction>,
    all: impl IntoIterator<Item = (Button<'static>, AppAction)>,
) {
    ui.horizontal_wrapped(|ui| {
        for (button, action) in all {
            actions.extend(button.show(ui, cx.palette).clicked().then_some(action));
        }
    });
}

fn own_work(ui: &mut Ui, cx: &UiContext, works: &Works, actions: &mut Vec<AppAction>) {
    let mut own = work_names::titled(works, cx.lang, work_names::is_teachers);
    own.sort_by_key(|(work, _)| Reverse(work.changed));
    for (work, title) in own {
        let (id, kind) = (|| work.id.clone(), work.slot.kind().unwrap_or(Kind::Page));
        let mut tools = vec![
            ("edit", None, AppAction::Work(WorkAction::Open(id()))),
            ("hand-out", None, ClassroomAction::HandOut(id()).into()),
        ];
        tools.extend(
            (kind == Kind::Assignment)
                .then(|| ("results", None, ClassroomAction::OpenClassOf(id()).into())),
        );
        tools.push(("copy", Some(Icon::Copy), AppAction::Work(WorkAction::Copy(id()))));
        tools.push(("bin", Some(Icon::Bin), AppAction::Work(WorkAction::Delete(id()))));
        actions.extend(row(
            ui,
            cx,
            work,
            [&title, &cx.lang.text(&format!("work-{}", kind.name()))],
            tools,
        ));
    }
}

/// Each tool is the id of its message, its icon if it shows only that, and its action.
fn row(
    ui: &mut Ui,
    cx: &UiContext,
    work: &Work,
    [title, kind]: [&str; 2],
    tools: Vec<(&str, Option<Icon>, AppAction)>,
) -> Option<AppAction> {
    let is_one_line = ui.available_width() >= MIN_WIDTH_FOR_ONE_LINE;
    let (_, rect) =
        ui.allocate_space(vec2(ui.available_width(), if is_one_line { 60.0 } else { 102.0 }));
    if widgets::can_skip(ui, rect) {
        return None;
    }
    paint_card(ui, rect, cx.palette);
    let inside = rect.shrink2(vec2(12.0, 9.0));
    let tools: Vec<_> = tools
        .into_iter()
        .map(|(id, icon, action)| {
            let name = TEXT.text(cx.lang, id);
            let button = Button::new(name.clone())
                .small()
                .hint(name.clone())
                .spoken(format!("{name}: {title}"));
            (
                id,
                if let Some(icon) = icon {
                    button.icon_only(icon).quiet()
                } else {
                    button.without_tip()
                },
                action,
            )
        })
        .collect();
    let width: f32 = tools.iter().map(|(_, button, _)| button.width(ui) + 6.0).sum();
    let left = if is_one_line { inside.right() - width + 6.0 } else { inside.left() };
    let mut row =
        Row { rest: inside.with_min_x(left).with_min_y(inside.bottom() - 40.0), gap: 6.0 };
    let words = inside
        .with_max_x(if is_one_line { left - 8.0 } else { inside.right() })
        .with_max_y(inside.top() + 42.0);
    let (above, below) = words.split_top_bottom_at_fraction(0.55);
    one_line(ui, (&work.id, "title"), above, title, font(Face::Bold, 16.0), cx.palette.ink);
    let detail = format!("{kind} · {}", work_names::age(work.changed, platform::now(), cx.lang));
    one_line(ui, (&work.id, "detail"), below, &detail, font(Face::Regular, 14.0), cx.palette.guide);
    let mut chosen = None;
    for (id, button, action) in tools {
        let place = row.left(button.width(ui));
        chosen = button
            .put(ui, (&work.id, id), place, cx.palette)
            .clicked()
            .then_some(action)
            .or(chosen);
    }
    chosen
}
