//! A class's results: the grid, and beside it the mistakes, one student's answer, or what needs attention.

mod answers;
mod grid;
mod lists;
mod review;
mod toolbar;

use super::parts::{GAP, scrolled_card};
use crate::{
    base::text::Lang,
    classroom::{Class, CommonMistake, Gradebook, Student},
    learn::progress::{Content, Slot, Work},
    share::class::Inbox,
    ui::{
        action::AppAction,
        kit::{
            context::UiContext,
            widgets::{Row, region},
        },
        state::autosave::Autosave,
    },
};
use answers::AllAnswers;
use egui::{Rect, Ui};
use review::Review;
use web_time::{Duration, Instant};

const PANEL_WIDTH: f32 = 400.0;
/// A narrower screen shows either the grid or the panel.
const MIN_WIDTH_FOR_BOTH: f32 = 860.0;
const MARKING_PER_FRAME: Duration = Duration::from_millis(25);

/// What shows beside the grid.
enum Panel {
    /// The grid alone on a narrow screen. A wide one shows the class's mistakes beside it.
    Students,
    Mistakes,
    Roster,
    Refusals,
    Review(Box<Review>),
    SaveOrDelete {
        is_deleting: bool,
    },
}

pub struct ClassScreen {
    pub class: Class,
    pub gradebook: Gradebook,
    /// The work's id, and what it held when it was last read or written here.
    pub saved: Option<(String, Content)>,
    pub is_unsaved: bool,
    /// The name of each class that students gave, with the indexes of its rows.
    groups: Vec<(String, Vec<usize>)>,
    group: Option<usize>,
    /// The indexes of the rows that show.
    pub rows: Vec<usize>,
    mistakes: Vec<CommonMistake>,
    missing: Vec<Student>,
    panel: Panel,
    /// This takes the whole screen, and has no names on it.
    all_answers: Option<AllAnswers>,
}

impl ClassScreen {
    pub fn new(class: Class, work: Option<&Work>) -> Self {
        let mut screen = Self {
            gradebook: Gradebook::new(&Class::default()),
            class,
            saved: work.map(|work| (work.id.clone(), work.content.clone())),
            is_unsaved: false,
            groups: Vec::new(),
            group: None,
            rows: Vec::new(),
            mistakes: Vec::new(),
            missing: Vec::new(),
            panel: Panel::Students,
            all_answers: None,
        };
        screen.start_marking();
        screen
    }

    /// Returns how many hand-ins were new.
    pub fn take(&mut self, inbox: Inbox) -> usize {
        let before = (self.class.entries.len(), self.class.refusals.len());
        inbox.empty_into(&mut self.class);
        self.is_unsaved = true;
        self.start_marking();
        let added = self.class.entries.len() - before.0;
        if added == 0 && self.class.refusals.len() > before.1 {
            self.panel = Panel::Refusals;
        }
        added
    }

    fn start_marking(&mut self) {
        self.gradebook = Gradebook::new(&self.class);
        let student =
            |index: &usize| &self.class.latest_hand_in(&self.gradebook.rows[*index]).student;
        let all = Vec::from_iter(0..self.gradebook.rows.len());
        let groups =
            all.chunk_by(|a, b| student(a).identity().class == student(b).identity().class);
        self.groups = groups.map(|rows| (student(&rows[0]).class.clone(), rows.to_vec())).collect();
        (self.panel, self.all_answers) = (Panel::Students, None);
        self.missing = self.gradebook.missing(&self.class);
        self.choose_group(None);
    }

    fn choose_group(&mut self, group: Option<usize>) {
        self.group = group;
        self.rows = group.map_or_else(
            || (0..self.gradebook.rows.len()).collect(),
            |index| self.groups[index].1.clone(),
        );
        self.mistakes = self.gradebook.mistakes(&self.rows);
    }

    pub fn is_marked(&self) -> bool {
        self.gradebook.marked_rows() == self.gradebook.rows.len()
    }

    /// Copies any change into the works. A class that nothing has come into is not kept.
    pub fn record(&mut self, autosave: &mut Autosave, lang: Lang) {
        let is_empty =
            self.class.entries.is_empty() && self.class.roster.is_empty() && self.saved.is_none();
        if !std::mem::take(&mut self.is_unsaved) || is_empty {
            return;
        }
        let (slot, content) = (Slot::of_class(&self.class.id), Content::from(self.class.write()));
        let (id, before) = self.saved.take().unzip();
        let id = autosave.change_works(|works, now| {
            works.choose(&slot, id.as_deref(), now);
            let id = works.write(&slot, before.as_ref(), content.clone(), now);
            works.rename(&id, &self.class.shown_title(lang));
            id
        });
        self.saved = Some((id, content));
    }

    pub fn show(&mut self, ui: &mut Ui, rect: Rect, cx: &mut UiContext) -> Vec<AppAction> {
        if !self.is_marked() {
            let start = Instant::now();
            while self.gradebook.mark_next(&self.class) && start.elapsed() < MARKING_PER_FRAME {}
            self.mistakes = self.gradebook.mistakes(&self.rows);
            ui.request_repaint();
        }
        let (mut actions, is_wide) = (Vec::new(), rect.width() >= MIN_WIDTH_FOR_BOTH);
        let gap = if is_wide { GAP } else { 6.0 };
        if self.all_answers.is_some() {
            self.show_all_answers(ui, rect.shrink(gap), cx, &mut actions);
            return actions;
        }
        let toolbar = &mut region(ui, "class-toolbar", rect.shrink(gap));
        self.toolbar(toolbar, cx, &mut actions);
        let mut row =
            Row { rest: rect.shrink(gap).with_min_y(toolbar.min_rect().bottom() + gap), gap };
        let panel = if is_wide { row.right(PANEL_WIDTH.min(rect.width() * 0.4)) } else { row.rest };
        if is_wide {
            self.grid(ui, row.rest, cx, &mut actions);
        }
        let tabs = &mut region(ui, "class-tabs", panel);
        self.tabs(tabs, cx, is_wide);
        let panel = panel.with_min_y(tabs.min_rect().bottom() + 6.0);
        if !is_wide && matches!(self.panel, Panel::Students) {
            self.grid(ui, panel, cx, &mut actions);
            return actions;
        }
        scrolled_card(ui, cx, std::mem::discriminant(&self.panel), panel, |ui, cx| {
            match self.panel {
                Panel::Students | Panel::Mistakes => self.list_mistakes(ui, cx, &mut actions),
                Panel::Roster => self.roster(ui, cx),
                Panel::Refusals => self.list_refusals(ui, cx),
                Panel::Review(_) => self.review(ui, cx, &mut actions),
                Panel::SaveOrDelete { is_deleting } => {
                    self.save_or_delete(ui, cx, is_deleting, &mut actions);
                }
            }
        });
        actions
    }
}
