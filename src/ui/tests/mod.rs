//! Tests that walk the registry, so that registering a lesson tests it.

mod colours;
mod figures;
mod masks;
mod pages;
mod questions;
mod style;
mod turns;
mod words;

use super::state::session::Session;
use crate::{base::text::Lang, lessons, model::lesson::ViewContext};

/// Every step of every lesson, as it opens.
fn every_step() -> impl Iterator<Item = Session> {
    lessons::ALL.iter().flat_map(|lesson| {
        let steps = Session::new(lesson, 0, &[], None).steps(Lang::En).len();
        (0..steps).map(|step| Session::new(lesson, step, &[], None))
    })
}

fn name(session: &Session) -> String {
    format!("{} step {}", session.lesson.info.id, session.step + 1)
}

fn with_context<R>(session: &Session, lang: Lang, read: impl FnOnce(&ViewContext) -> R) -> R {
    let values = session.timeline.frame().values(lang);
    read(&session.timeline.context(&values, &session.layers, lang))
}
