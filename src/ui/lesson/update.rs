//! Applies each [`LessonAction`], or passes it to the session, the question or the presenter.

use super::{
    layout::Tab,
    presenter::demonstration,
    screen::{LessonContext, LessonScreen},
};
use crate::{
    base::deferred,
    learn::{
        lab::{Draft, Finding},
        practice::Form,
    },
    model::{figure::LinkTarget, lesson::Input},
    platform,
    ui::{
        action::{
            AppAction, CodeAction, LessonAction, LessonExport, PracticeAction, PresenterAction,
        },
        state::{autosave::Autosave, practice::PracticeState, quiz::Quiz, session::Author},
    },
};

impl LessonScreen {
    pub(super) fn apply_all(
        &mut self,
        actions: Vec<LessonAction>,
        held: Input,
        lesson_cx: &mut LessonContext,
    ) -> Vec<AppAction> {
        self.is_unsaved |= !actions.is_empty();
        if let Some(homework) = self.practice.homework.as_mut().filter(|_| !actions.is_empty()) {
            homework.count_time(platform::now());
        }
        actions.into_iter().filter_map(|action| self.apply(action, held, lesson_cx)).collect()
    }

    fn apply(
        &mut self,
        action: LessonAction,
        held: Input,
        lesson_cx: &mut LessonContext,
    ) -> Option<AppAction> {
        let is_for_code = self.code_drafts.is_latest && self.code_drafts.draft().is_some();
        self.code_drafts.is_latest &=
            !matches!(action, LessonAction::Edit(_) | LessonAction::Reset | LessonAction::Restart);
        match (action, self.practice.quiz_mut()) {
            (LessonAction::Practice(action), _) => {
                return self.apply_practice_action(action, lesson_cx);
            }
            (LessonAction::FollowLink(LinkTarget::Lesson(id, values)), _) => {
                return Some(AppAction::VisitLesson(id, values));
            }
            (LessonAction::FollowLink(_), _) => return Some(AppAction::EditMap),
            (LessonAction::FollowPageLink(link), _) => {
                return Some(AppAction::FollowPageLink(link));
            }
            (LessonAction::Code(action), _) => {
                return self.apply_code_action(action, lesson_cx.autosave);
            }
            (LessonAction::Homework(action), _) => return self.apply_homework_action(action),
            (LessonAction::UndoLatest, _) => {
                return self.apply(
                    if is_for_code {
                        LessonAction::Code(CodeAction::Undo)
                    } else {
                        LessonAction::Undo
                    },
                    held,
                    lesson_cx,
                );
            }
            (LessonAction::RedoLatest, _) => {
                return self.apply(
                    if is_for_code {
                        LessonAction::Code(CodeAction::Redo)
                    } else {
                        LessonAction::Redo
                    },
                    held,
                    lesson_cx,
                );
            }
            (LessonAction::GoToStep(step), _) => return self.turn_page(step, lesson_cx),
            (LessonAction::Presenter(action), _) => {
                return self.apply_presenter_action(action, lesson_cx);
            }
            (action, Some(quiz)) => quiz.apply(action, held),
            (action, None) => self.shown_session().apply(action, held),
        }
        None
    }

    fn apply_practice_action(
        &mut self,
        action: PracticeAction,
        lesson_cx: &mut LessonContext,
    ) -> Option<AppAction> {
        let is_judged =
            matches!(action, PracticeAction::Check | PracticeAction::Help | PracticeAction::Reveal);
        if is_judged {
            // What was typed in this very frame is part of the answer.
            self.sync_code(lesson_cx);
            let is_code = |quiz: &Quiz| quiz.attempt.question.form() == Form::Code;
            if self.practice.quiz().is_some_and(is_code) && !deferred::request() {
                return None;
            }
        }
        let action = self.practice.apply(action, &self.session, lesson_cx.autosave);
        self.note_answer();
        let ended = self
            .practice
            .quiz()
            .map(|quiz| &quiz.attempt)
            .filter(|attempt| is_judged && attempt.is_over());
        if let Some(attempt) = ended
            && let Some(task) = &attempt.question.template.code
        {
            let solution = (!attempt.record.solved).then(|| task.solution.clone());
            self.code_drafts.end_task(lesson_cx.autosave, solution);
        }
        action
    }

    fn apply_code_action(
        &mut self,
        action: CodeAction,
        autosave: &mut Autosave,
    ) -> Option<AppAction> {
        match action {
            CodeAction::Write { text, continues } => {
                self.code_drafts.change(autosave, |draft| draft.write(text, continues));
            }
            CodeAction::Undo => self.code_drafts.change(autosave, Draft::undo),
            CodeAction::Redo => self.code_drafts.change(autosave, Draft::redo),
            CodeAction::Restore => self.code_drafts.change(autosave, Draft::restore),
            CodeAction::ShowMistake(mistake) => {
                self.code_drafts.mistake =
                    mistake.map(|mistake| (mistake, self.session.with_scene(mistake.scene())));
            }
            CodeAction::ShowCounterexample => {
                let Some(Finding::Wrong(found)) = self.code_drafts.finding.clone() else {
                    return None;
                };
                self.shown_session().replace_run(&found.scene);
                self.code_drafts.is_latest = false;
                self.canvas.zoom_out();
            }
            CodeAction::OpenInStudio => {
                let code = self.code_drafts.draft()?.valid_code()?.clone();
                return Some(AppAction::Export(LessonExport::ToStudio(code)));
            }
            CodeAction::SaveProgram(program) => {
                let code = self.code_drafts.draft()?.valid_code()?.clone();
                return Some(AppAction::Export(LessonExport::Program(program, code)));
            }
        }
        None
    }

    /// Forward does all that a clicker must: it reads on, plays the run and reveals what is hidden,
    /// and only then turns the page. Back takes those back.
    fn apply_presenter_action(
        &mut self,
        action: PresenterAction,
        lesson_cx: &mut LessonContext,
    ) -> Option<AppAction> {
        let (presenter, step) = (lesson_cx.presenter.as_mut()?, self.session.step);
        let is_asking = self.practice.quiz().is_some_and(|quiz| !quiz.attempt.is_over());
        let shows_step = self.practice.quiz().is_none();
        match action {
            PresenterAction::Forward if presenter.has_more_text => {
                presenter.scrolls_on = true;
                None
            }
            PresenterAction::Forward if is_asking => {
                self.apply_practice_action(PracticeAction::Reveal, lesson_cx)
            }
            PresenterAction::Forward => {
                let is_unplayed = shows_step && !std::mem::replace(&mut presenter.has_played, true);
                if is_unplayed && demonstration::play(self.shown_session()) {
                    return None;
                }
                if presenter.mask.reveal_next() {
                    return None;
                }
                let app_action = self.turn_page(step + 1, lesson_cx);
                if app_action.is_none() {
                    // A task that the teacher has solved is asked of the class afresh.
                    self.practice.renew_if_over(&self.session, lesson_cx.autosave);
                }
                app_action
            }
            PresenterAction::Back if presenter.mask.cover_last() => None,
            PresenterAction::Back => {
                let session = self.shown_session();
                let opening = session.scene().frame;
                let has_moved = session.timeline.cursor() != opening;
                if shows_step && std::mem::take(&mut presenter.has_played) && has_moved {
                    session.timeline.seek(opening);
                    return None;
                }
                self.turn_page(step.saturating_sub(1), lesson_cx)
            }
            action => presenter.apply(action),
        }
    }

    /// Goes to a step as Next and Back do: a prediction comes before its step, and Practice after the last.
    fn turn_page(&mut self, step: usize, lesson_cx: &mut LessonContext) -> Option<AppAction> {
        if self.practice.homework.is_some() {
            return self.turn_to_item(step, lesson_cx);
        }
        let LessonContext { autosave, presenter } = lesson_cx;
        self.code_drafts.mistake = None;
        let Self { session, practice, .. } = self;
        let is_lesson = session.author == Author::Ugoki;
        let is_forward = step > session.step;
        if practice.is_practising {
            let back = practice
                .task_index()
                .and_then(|index| index.checked_sub(1))
                .map_or(PracticeAction::ShowPage, PracticeAction::OpenTask);
            return practice.apply(
                if is_forward { PracticeAction::NextTask } else { back },
                session,
                autosave,
            );
        }
        if practice.close_prediction() {
            if step == session.step + 1 {
                return None;
            }
        } else if is_forward && is_lesson {
            autosave.record_step(session.lesson.info.id, &session.step_id());
        }
        if step == session.step_count() && is_lesson {
            self.tab = Tab::Learn;
            return practice.apply(PracticeAction::ShowTasks, session, autosave);
        }
        let lesson = session.lesson;
        session.go_to(step);
        if session.lesson != lesson {
            *practice = PracticeState::default();
        }
        if is_forward && presenter.is_some() {
            // Each class gets its turn to predict.
            practice.apply(PracticeAction::Predict, session, autosave);
        } else if is_forward {
            practice.arrive(session, autosave);
        }
        if practice.quiz().is_some() {
            self.tab = Tab::Learn;
        }
        None
    }
}
