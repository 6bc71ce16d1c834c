//! A page that is put together in the app, a scene at a time. It is kept as its Markdown.

use super::{Scene, comment};
use crate::model::lesson::Info;

/// The teacher's page in the page builder.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    pub title: String,
    /// The Markdown of each step, from just after its `## `.
    pub steps: Vec<String>,
}

impl Draft {
    /// Reads back what [`Self::write`] wrote.
    pub fn read(source: &str) -> Self {
        let mut parts = source.split("\n## ");
        let title = parts.next().and_then(|head| head.lines().next()?.strip_prefix("# "));
        Self {
            title: unescape(title.unwrap_or_default()),
            steps: parts.map(String::from).collect(),
        }
    }

    pub fn write(&self) -> String {
        let format = comment::write(&format!("{}: {}\n", comment::FORMAT, comment::VERSION));
        let head = format!("# {}\n\n{format}", escape(&self.title));
        self.steps.iter().fold(head, |page, step| page + "\n## " + step)
    }

    pub fn titles(&self) -> impl Iterator<Item = String> {
        self.steps.iter().map(|step| unescape(step.lines().next().unwrap_or_default()))
    }

    /// `title`, `text` and `task` are plain text, whatever signs they hold.
    pub fn add_step(&mut self, info: &Info, scene: &Scene, [title, text, task]: [&str; 3]) {
        let directives =
            comment::write(&format!("lesson: {}\n{}", info.id, scene.directives(info)));
        let mut step = format!("{}\n\n{directives}", escape(title.trim()));
        for paragraph in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
            step += &format!("\n{}\n", escape(paragraph));
        }
        if !task.trim().is_empty() {
            step += &format!("\n> {}\n", escape(task.trim()));
        }
        self.steps.push(step);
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
