//! The page of a program that is a lesson.

use crate::{
    base::quantity::{Role, Span, Values},
    model::page::{Block, BlockKind},
    ui::{
        action::{AppAction, StudioAction},
        kit::{
            blocks::blocks,
            context::UiContext,
            speech::Passage,
            step_menu::{step_bar, step_menu},
            widgets::{self, Button, Field, Icon, Row, TextStyle, callout, label, region},
        },
        lesson::panels::needs,
        studio::{CONTROL_SIDE, StudioScreen, lesson::Lesson},
    },
};
use egui::{Key, Rect, ScrollArea, Ui, vec2};

const MAX_ANSWER_CHARS: usize = 100;

impl StudioScreen {
    pub(in crate::ui::studio) fn has_page(&self) -> bool {
        self.lesson.is_some() || self.page_source.error.is_some()
    }

    pub(in crate::ui::studio) fn page(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        cx: &mut UiContext,
        actions: &mut Vec<AppAction>,
    ) {
        let (body, footer) = rect.split_top_bottom_at_y(rect.bottom() - CONTROL_SIDE - 12.0);
        let area = ScrollArea::vertical().id_salt(self.lesson.as_ref().map(|lesson| lesson.step));
        area.auto_shrink(false).content_margin(14).show(
            &mut region(ui, "page", body.shrink(2.0)),
            |ui| {
                widgets::scroll_by_keys(ui, &cx.lang.text("tab-learn"), cx.palette);
                if let Some(error) = &self.page_source.error {
                    let words = [Span::plain(error.message(cx.lang))];
                    callout(ui, cx, &cx.lang.text("page-has-mistake"), &words, Some(Role::Hit));
                }
                let Some(lesson) = &mut self.lesson else { return };
                let words = Passage::begin(ui);
                step_text(ui, cx, lesson, actions);
                words.announce(ui, "page", (lesson.step, cx.lang.code()));
                widgets::read_at_stop(ui, words.text(ui));
                let path = &lesson.settings().program;
                let original = lesson.built_in.and_then(|built_in| built_in.text(path));
                if original
                    .is_some_and(|original| self.program.project().source(path) != Some(original))
                {
                    let restore =
                        Button::new(cx.lang.text("restore-step")).icon(Icon::Undo).small().quiet();
                    actions.extend(
                        restore
                            .show(ui, cx.palette)
                            .clicked()
                            .then(|| StudioAction::RestoreStep.into()),
                    );
                }
            },
        );
        if let Some(lesson) = &self.lesson {
            step_footer(
                &region(ui, "footer", footer),
                footer.shrink2(vec2(10.0, 6.0)),
                cx,
                lesson,
                actions,
            );
        }
    }
}

fn step_text(ui: &mut Ui, cx: &mut UiContext, lesson: &mut Lesson, actions: &mut Vec<AppAction>) {
    let steps = &lesson.pages[cx.lang as usize].steps;
    let step = steps[lesson.step].clone();
    ui.spacing_mut().item_spacing.y = 4.0;
    let (_, line) = ui.allocate_space(vec2(ui.available_width(), 18.0));
    let chosen = step_menu(ui, line, cx, (steps, lesson.step), |index| lesson.done[index]);
    actions.extend(chosen.map(|index| StudioAction::GoToStep(index).into()));
    ui.spacing_mut().item_spacing.y = 10.0;
    label(ui, cx, &step.title, TextStyle::prose(21, 28).bold(), cx.palette.ink);
    let values = Values::new(cx.lang);
    let is_answer = |block: &Block| block.kind == BlockKind::Answer;
    let (before, after) =
        step.blocks.split_at(step.blocks.iter().position(is_answer).unwrap_or(step.blocks.len()));
    let mut followed = blocks(ui, cx, before, &values, lesson.is_done());
    if !step.settings.expected.is_empty() {
        answer_row(ui, cx, lesson);
    }
    followed = blocks(ui, cx, after, &values, None).or(followed);
    if let Some(built_in) = lesson.built_in.filter(|_| lesson.step == 0) {
        followed = needs(ui, cx, built_in.needs).or(followed);
    }
    actions.extend(followed.map(AppAction::FollowPageLink));
}

fn answer_row(ui: &mut Ui, cx: &mut UiContext, lesson: &mut Lesson) {
    let mut row =
        Row { rest: ui.allocate_space(vec2(ui.available_width(), CONTROL_SIDE)).1, gap: 6.0 };
    let check = Button::new(cx.lang.text("check")).enabled(!lesson.typed.trim().is_empty());
    let place = row.right(check.width(ui));
    let field = Field::new(&cx.lang.text("your-answer"), 1, MAX_ANSWER_CHARS).put(
        ui,
        row.rest,
        &mut lesson.typed,
    );
    lesson.is_wrong &= !field.changed();
    let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    if check.put(ui, "check", place, cx.palette).clicked() || is_entered {
        lesson.check_typed();
        ui.request_repaint();
    }
    if lesson.is_wrong {
        label(
            ui,
            cx,
            &cx.lang.text("trace-again"),
            TextStyle::prose(15, 23),
            cx.palette.role(Role::Hit),
        );
    }
}

fn step_footer(ui: &Ui, rect: Rect, cx: &UiContext, lesson: &Lesson, actions: &mut Vec<AppAction>) {
    let (mut row, count) = (Row { rest: rect, gap: 6.0 }, lesson.done.len());
    let is_last = lesson.step + 1 == count;
    let back = Button::new(cx.lang.text("back")).enabled(lesson.step > 0);
    let next = Button::new(cx.lang.text(if is_last { "finish" } else { "next" })).filled(true);
    let places = (row.left(back.width(ui)), row.right(next.width(ui)));
    if back.put(ui, "back", places.0, cx.palette).clicked() {
        actions.push(StudioAction::GoToStep(lesson.step - 1).into());
    }
    if next.put(ui, "next", places.1, cx.palette).clicked() {
        actions.push(if is_last {
            AppAction::GoHome
        } else {
            StudioAction::GoToStep(lesson.step + 1).into()
        });
    }
    step_bar(ui, row.rest, cx, lesson.step, count);
}
