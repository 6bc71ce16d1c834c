//! `ugoki code` and `ugoki check`, and the `--rule` that other commands take too.

use super::{
    arguments::Arguments,
    error::{CliError, CodeError, FileError, Result},
    request::Request,
};
use crate::{
    base::text::Origin,
    learn::lab::{Check, Counterexample, Finding, Program},
    model::{
        lesson::LessonEntry,
        page::Scene,
        param::{Edit, Params},
        timeline::TimedInput,
    },
    platform,
    python::{self, Notation, PythonError},
    share::SceneFile,
};

impl Arguments<'_> {
    fn rule_file(&self) -> String {
        self.path("rule").map(|path| path.display().to_string()).unwrap_or_default()
    }

    pub fn python_error(&self, error: Box<PythonError>, source: &str) -> CliError {
        let error = CodeError::Python { error, source: source.to_owned() };
        CliError::Code { file: self.path("rule").cloned(), error }
    }

    /// Reads and compiles the file of `--rule`. Returns the id of the lesson whose rule it fits,
    /// and its text.
    pub fn rule(&self, lesson: &LessonEntry) -> Result<Option<(&'static str, String)>> {
        let Some(path) = self.path("rule") else { return Ok(None) };
        let source = platform::read_text(path, python::MAX_BYTES, Origin::Japanese)
            .map_err(|error| CliError::CannotOpen(path.clone(), FileError::Read(error)))?;
        let mut headings = Vec::new();
        for info in [lesson.info].iter().chain(lesson.info.borrows) {
            match info.rule.compile(&source) {
                Ok(_) => return Ok(Some((info.id, source))),
                Err(error) if error.is_signature_mismatch() && !lesson.info.borrows.is_empty() => {
                    headings.push(info.rule.signature.heading());
                }
                Err(error) => return Err(self.python_error(error, &source)),
            }
        }
        Err(CliError::Code { file: Some(path.clone()), error: CodeError::FitsNoRule { headings } })
    }

    pub fn code(&self) -> Result<Request> {
        let SceneFile { lesson, scene, .. } = self.scene(self.source()?, |_| Scene::default())?;
        let (notation, program) =
            (self.choice("as", &Notation::ALL)?, self.choice("program", &Program::ALL)?);
        let timeline = scene.timeline(lesson, &scene.setup(lesson, &[], None));
        let source = if scene.code.is_empty() {
            lesson.info.rule.listing(timeline.frame().params())
        } else {
            scene.code
        };
        if let Some((program, notation)) =
            program.zip(notation).filter(|(program, notation)| program.notation() != *notation)
        {
            return Err(CliError::ProgramNotIn(program, notation));
        }
        let explain = |error| self.python_error(error, &source);
        let code = lesson.info.rule.compile(&source).map_err(explain)?;
        Ok(Request::Print(match program {
            Some(program) => program
                .write(lesson, &code, &timeline, self.lang)
                .map_err(|failed| self.python_error(failed.error, &failed.source))?,
            None => code.print(notation.unwrap_or_default()).map_err(explain)?,
        }))
    }

    pub fn check(&self) -> Result<Request> {
        let SceneFile { lesson, scene, .. } = self.scene(self.source()?, |_| Scene::default())?;
        let explain = |error| self.python_error(error, &scene.code);
        let code = lesson.info.rule.compile(&scene.code).map_err(explain)?;
        match Check::new(lesson, &scene.setup(lesson, &[], None).params).finish(&code) {
            Finding::Right(pass) => Ok(Request::Print(pass.sentence(self.lang) + "\n")),
            Finding::Wrong(found) => Ok(Request::Wrong(self.describe(lesson, &found, &scene.code))),
            Finding::Broken(error) => Err(explain(error)),
        }
    }

    /// Explains a counterexample, and gives the command that shows it.
    fn describe(&self, lesson: &LessonEntry, found: &Counterexample, source: &str) -> String {
        let lang = self.lang;
        let sentence = found.sentence(lang);
        let explanation = found
            .explanation(lang, |mistake| format!("{} ({})", mistake.title(lang), mistake.id()));
        let error = found.given.as_ref().err().map(|error| error.report(source, lang));
        let lines = if found.is_convention() {
            [Some(explanation), Some(sentence), error]
        } else {
            let wrong = lang.format("check-wrong", &[("counterexample", &sentence)]);
            [Some(wrong), error, Some(explanation)]
        };
        let mut lines: Vec<_> = lines.into_iter().flatten().collect();
        let Scene { edits, timed_inputs, frame, .. } = &found.scene;
        let sets = edits.iter().map(|edit| format!(" --set {edit}"));
        let options: String = sets
            .chain(
                timed_inputs.iter().map(|timed_input: &TimedInput| format!(" --at {timed_input}")),
            )
            .collect();
        let command = if *frame == 0 { "open" } else { "trace" };
        let frames = if *frame == 0 { String::new() } else { format!(" --frames {frame}") };
        let file = self.rule_file();
        let file = if file.contains(' ') { format!("\"{file}\"") } else { file };
        if !found.switches().is_empty() {
            // The scene's edits begin with the switches that the code was checked under.
            let is_kept = |edit: &&Edit| {
                lesson.info.rule.switches.contains(&edit.key())
                    && found.switches().iter().all(|switch| switch.key() != edit.key())
                    && Params::defaults(lesson.info.params).current(edit.key()) != **edit
            };
            let switches = edits.iter().filter(is_kept).chain(found.switches());
            let options: String = switches.map(|edit| format!(" --set {edit}")).collect();
            let (words, id) = (lang.text("check-again"), lesson.info.id);
            lines.push(format!("{words}\n  ugoki check {id} {file}{options}"));
        }
        lines.push(format!(
            "{}\n  ugoki {command} {} --rule {file}{options}{frames}\n",
            lang.text("check-see"),
            lesson.info.id
        ));
        lines.join("\n")
    }
}
