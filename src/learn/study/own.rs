//! A teacher's own question, as the same [`Template`] that a built-in one becomes.

use super::{
    Form, Formulas, Kind, Shape, Template,
    numbers::Numbers,
    scene_template::{DirectiveTemplate, Piece, SceneTemplate},
    template::{CodeTask, MarkTemplate, OwnWords},
};
use crate::{
    base::quantity::{Key, Unit},
    model::{
        lesson::LessonEntry,
        page::{Directive, Scene},
    },
};
use std::collections::BTreeSet;

/// A question on one scene, which gives everybody the same numbers.
pub struct OwnQuestion {
    pub id: String,
    pub words: OwnWords,
    pub form: Form,
    pub scene: Scene,
    pub hide: Vec<Key>,
    pub options: Vec<String>,
    pub removed_options: BTreeSet<usize>,
    pub unit: Unit,
    pub answer: Vec<f64>,
    pub within: f64,
    pub mistakes: Vec<(String, Vec<f64>)>,
    /// Where a point lies before it is placed.
    pub start: Option<Vec<f64>>,
    /// The value that a goal compares.
    pub measure: Option<Key>,
}

impl OwnQuestion {
    pub fn into_template(self, lesson: &'static LessonEntry) -> Template {
        let directive = |directive: Directive| DirectiveTemplate {
            line: directive.line,
            pieces: vec![Piece::Text(directive.text())],
            name: directive.name,
        };
        let directives =
            Directive::all(&self.scene.directives(lesson.info), 1).map(directive).collect();
        let point = || MarkTemplate {
            shape: Shape::Point,
            numbers: Formulas::of_names(&["a", "b"]),
            when: Formulas::of_numbers(&[1.0]),
        };
        let code = || CodeTask {
            solution: lesson.info.rule.file("rule.py").to_owned(),
            first_text: self.scene.code.clone(),
            uses: Vec::new(),
            insists: Vec::new(),
        };
        let mistake = |(name, answer): (String, Vec<f64>)| (name, Formulas::of_numbers(&answer));
        Template {
            lesson,
            kind: Kind::Task,
            step: 0,
            form: self.form,
            numbers: Numbers(Vec::new()),
            spare_numbers: Vec::new(),
            scene: SceneTemplate { line: 1, directives },
            reveal: Vec::new(),
            play: None,
            glide: Vec::new(),
            props: Vec::new(),
            rows: 0,
            column: "",
            given: Vec::new(),
            start: self.start.as_deref().map(Formulas::of_numbers),
            measure: Formulas::of_names(self.measure.as_slice()),
            unit: self.unit,
            answer: Formulas::of_numbers(&self.answer),
            within: self.within,
            written: None,
            agrees: None,
            marks: (self.form == Form::Point).then(point).into_iter().collect(),
            code: (self.form == Form::Code).then(code),
            mistakes: self.mistakes.into_iter().map(mistake).collect(),
            id: self.id,
            hide: self.hide,
            options: self.options,
            removed_options: self.removed_options,
            own_words: Some(self.words),
        }
    }
}
