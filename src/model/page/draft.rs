//! A page as the builder edits it. It is kept as its Markdown, which need not be free of mistakes.

use super::{Directive, StepSettings, comment, repair::repair};
use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd};
use std::ops::Range;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    pub title: String,
    pub steps: Vec<DraftStep>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct DraftStep {
    pub title: String,
    /// The lesson's id, and the directives of its scene.
    pub lesson: String,
    pub scene: String,
    pub text: String,
    pub task: String,
    /// Whether `text` has formatting from a text editor. If not, it is plain, whatever signs it holds.
    pub is_markdown: bool,
}

impl Draft {
    /// Reads any page, and keeps all its words. What stands above the first step goes into that.
    pub fn read(source: &str) -> Self {
        let source = repair(source);
        let (mut draft, mut step, mut copied) = (Self::default(), DraftStep::default(), 0);
        let (mut heading, mut has_step) = (None, false);
        for (event, range) in Parser::new(&source).into_offset_iter() {
            let mut skip = |step: &mut DraftStep, range: Range<usize>| {
                step.text += source.get(copied..range.start).unwrap_or_default();
                copied = range.end;
            };
            match event {
                Event::Start(Tag::Heading { level: HeadingLevel::H2, .. }) => {
                    skip(&mut step, range);
                    let next = DraftStep { lesson: step.lesson.clone(), ..DraftStep::default() };
                    if std::mem::replace(&mut has_step, true) {
                        draft.steps.push(std::mem::replace(&mut step, next).finish());
                    } else {
                        step.scene.clear();
                    }
                    heading = Some(HeadingLevel::H2);
                }
                Event::Start(Tag::Heading { level: HeadingLevel::H1, .. })
                    if !has_step && draft.title.is_empty() =>
                {
                    skip(&mut step, range);
                    heading = Some(HeadingLevel::H1);
                }
                Event::End(TagEnd::Heading(_)) => heading = None,
                Event::Text(words) | Event::Code(words) if let Some(level) = heading => {
                    *if level == HeadingLevel::H1 { &mut draft.title } else { &mut step.title } +=
                        &words;
                }
                Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_) => {
                    for (place, inside) in comment::with_directives(&source[range.clone()]) {
                        if heading.is_none() {
                            skip(&mut step, range.start + place.start..range.start + place.end);
                        }
                        step.take_directives(&inside);
                    }
                }
                _ => {}
            }
        }
        step.text += &source[copied..];
        draft.steps.extend(has_step.then(|| step.finish()));
        draft
    }

    pub fn write(&self) -> String {
        // Every release opens version 1.
        let version =
            if self.steps.iter().any(DraftStep::needs_version_2) { comment::VERSION } else { 1 };
        let format = comment::write(&format!("{}: {version}\n", comment::FORMAT));
        let head = format!("# {}\n\n{format}", escape(self.title.trim()));
        self.steps.iter().fold(head, |page, step| page + "\n" + &step.write())
    }
}

impl DraftStep {
    fn needs_version_2(&self) -> bool {
        let is_setting =
            |directive: Directive| StepSettings::OF_A_LESSON.contains(&directive.name.as_str());
        let has_mark = ["](#answer)", "](#studio", "](#lesson/", "](#homework/", "](#notes/"]
            .iter()
            .any(|mark| self.text.contains(mark));
        self.is_markdown && has_mark || Directive::all(&self.scene, 1).any(is_setting)
    }

    fn take_directives(&mut self, inside: &str) {
        let mut lines: Vec<_> = inside.lines().collect();
        for directive in Directive::all(inside, 0) {
            match directive.name.as_str() {
                "lesson" => directive.words.clone_into(&mut self.lesson),
                comment::FORMAT => {}
                _ => continue,
            }
            lines[directive.line] = "";
        }
        for line in lines.into_iter().filter(|line| !line.trim().is_empty()) {
            self.scene.extend([line, "\n"]);
        }
    }

    /// Takes the Markdown in `text` for plain words if writing those gives the same again.
    fn finish(self) -> Self {
        let body = self.text.trim_matches('\n');
        let (text, task) = match body.rsplit_once("\n\n").unwrap_or(("", body)) {
            (text, last) if let Some(task) = last.strip_prefix("> ") => (text, task),
            _ => (body, ""),
        };
        let text = unescape(&text.replace("\n\n", "\n"));
        let plain = Self { text, task: unescape(task), ..self.clone() };
        if plain.body().trim_matches('\n') == body {
            return plain;
        }
        Self { text: body.to_owned(), is_markdown: true, ..self }
    }

    fn body(&self) -> String {
        let lines = self.text.lines().map(str::trim).filter(|line| !line.is_empty());
        let mut body = if self.is_markdown {
            format!("\n{}\n", self.text)
        } else {
            lines.map(|paragraph| format!("\n{}\n", escape(paragraph))).collect()
        };
        if !self.task.trim().is_empty() {
            body += &format!("\n> {}\n", escape(self.task.trim()));
        }
        body
    }

    /// Its Markdown, which is a whole page too.
    pub fn write(&self) -> String {
        let end = if self.scene.is_empty() || self.scene.ends_with('\n') { "" } else { "\n" };
        let directives = comment::write(&format!("lesson: {}\n{}{end}", self.lesson, self.scene));
        format!("## {}\n\n{directives}{}", escape(self.title.trim()), self.body())
    }
}

/// Makes `text` one line, in which Markdown finds no formatting.
fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        let could_start_a_list = "-+.)".contains(c) && escaped.chars().all(|c| c.is_ascii_digit());
        if could_start_a_list || r"\`*_[]<>#&~".contains(c) {
            escaped.push('\\');
        }
        escaped.push(if c.is_control() { ' ' } else { c });
    }
    escaped
}

fn unescape(escaped: &str) -> String {
    let mut chars = escaped.chars();
    std::iter::from_fn(|| chars.next().and_then(|c| if c == '\\' { chars.next() } else { Some(c) }))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{lessons, model::page::Page};

    #[test]
    fn a_page_from_a_text_editor_shows_the_same_after_it_is_written_again() {
        let built_in = lessons::ALL.iter().map(|lesson| lesson.info.content.pages[0]);
        for source in built_in.chain([include_str!("../../../tests/samples/page-1.md")]) {
            let [before, after] = [source, &Draft::read(source).write()]
                .map(|source| Page::parse(source, lessons::ALL).unwrap());
            assert_eq!(before.title, after.title);
            assert_eq!(format!("{:?}", before.steps), format!("{:?}", after.steps));
        }
    }

    #[test]
    fn a_step_takes_its_lesson_along_and_keeps_a_remark_and_a_heading_in_code() {
        let source = "Above.\n## A\n<!-- lesson: jump -->\n## B\n<!-- Mine -->\n\n```\n## C\n```\n";
        let Draft { steps, .. } = Draft::read(source);
        assert_eq!((steps.len(), &*steps[0].text, steps[0].is_markdown), (2, "Above.", false));
        assert_eq!(
            (&*steps[1].lesson, &*steps[1].text),
            ("jump", "<!-- Mine -->\n\n```\n## C\n```")
        );
    }
}
