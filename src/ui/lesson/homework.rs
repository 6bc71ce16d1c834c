//! A lesson's screen as it plays an assignment: going from item to item, and noting the answers.

use super::{
    layout::Tab,
    screen::{LessonContext, LessonScreen},
};
use crate::{
    classroom::{Activity, Homework},
    platform,
    ui::{
        action::{AppAction, ClassroomAction, HomeworkAction},
        state::{code_drafts::CodeDrafts, practice::PracticeState},
    },
};

impl LessonScreen {
    /// Shows the item that the homework was left at. The session must be that of its assignment.
    pub fn show_homework(&mut self, homework: Homework) {
        self.session.go_to(homework.index);
        self.practice = PracticeState::of_homework(homework, &self.session);
        self.code_drafts = CodeDrafts::for_homework();
        self.tab = Tab::Learn;
        self.forget_scene();
    }

    /// Copies the state of the question that shows into its answer.
    pub(super) fn note_answer(&mut self) {
        self.is_unsaved |= self.practice.note_answer();
    }

    /// Past the last item comes handing in.
    pub(super) fn turn_to_item(
        &mut self,
        index: usize,
        lesson_cx: &mut LessonContext,
    ) -> Option<AppAction> {
        self.sync_code(lesson_cx);
        self.note_answer();
        let (homework, now) = (self.practice.homework.as_mut()?, platform::now());
        if index == homework.index + 1 && matches!(homework.item().activity, Activity::Step) {
            homework.answer_mut(now).solved = true;
        }
        if index >= homework.assignment.items.len() {
            return (!homework.is_excerpt).then(|| ClassroomAction::HandIn.into());
        }
        if let Some(mut homework) =
            self.practice.homework.take_if(|homework| homework.index != index)
        {
            homework.index = index;
            self.show_homework(homework);
        }
        None
    }

    pub(super) fn apply_homework_action(&mut self, action: HomeworkAction) -> Option<AppAction> {
        match action {
            HomeworkAction::Write(text) => {
                self.practice.homework.as_mut()?.answer_mut(platform::now()).text = text;
            }
            HomeworkAction::OpenProgram => {
                return Some(ClassroomAction::OpenHomeworkProgram.into());
            }
        }
        None
    }
}
