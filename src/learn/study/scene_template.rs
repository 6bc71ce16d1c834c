//! A scene's directives, with formulas in them for the numbers that are drawn.

use super::{
    Formulas, Scope,
    error::{Problem, Result, StudyError},
};
use crate::model::{lesson::Info, page::Scene};

/// A piece of a directive's text.
pub enum Piece {
    Text(String),
    /// This is written `{formula}`, and stands for its value.
    Formula(Formulas),
}

pub struct DirectiveTemplate {
    pub line: usize,
    pub name: String,
    pub pieces: Vec<Piece>,
}

/// The `scene` table of a question, a term, the code's cases or a mistake.
pub struct SceneTemplate {
    /// The line to blame if a variable gives a parameter a value that it does not take.
    pub(super) line: usize,
    pub(super) directives: Vec<DirectiveTemplate>,
}

impl SceneTemplate {
    /// Changes `scene`. A variable with a parameter's name sets it, before the directives apply.
    pub(super) fn try_on(
        &self,
        mut scene: Scene,
        info: &Info,
        variables: &[(String, f64)],
    ) -> Result<Scene> {
        let mut apply = |line, name: &str, text: &str| {
            scene
                .apply(name, text, info)
                .map_err(|error| StudyError { line, problem: Problem::Line(error) })
        };
        for (name, value) in variables {
            if info.params.iter().any(|param| param.key() == name) {
                apply(self.line, "set", &format!("{name}={value}"))?;
            }
        }
        for DirectiveTemplate { line, name, pieces } in &self.directives {
            let filled = pieces.iter().map(|piece| match piece {
                Piece::Text(text) => text.clone(),
                Piece::Formula(formula) => formula.value(Scope::of(variables)).to_string(),
            });
            apply(*line, name, &filled.collect::<String>())?;
        }
        Ok(scene)
    }

    /// Changes `scene`, with variables that have been tried already: by the reader, or as they were drawn.
    pub fn on(&self, scene: Scene, info: &Info, variables: &[(String, f64)]) -> Scene {
        self.try_on(scene, info, variables).unwrap_or_default()
    }
}
