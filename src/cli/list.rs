//! `ugoki list`, and the hidden `ugoki web-text` and `ugoki web-preview`.

use crate::{
    base::{
        quantity::Unit,
        text::{INTERFACE, Lang},
    },
    lessons::{self, in_studio},
    model::{lesson::LessonEntry, param::Param},
    share::export::colours,
};
use serde_json::{Value as Json, json};

/// Scripts pass these ids to `trace`, so the lessons in the studio are there only `with_studio`.
pub fn lessons(with_studio: bool, lang: Lang) -> String {
    let line = |lesson: &LessonEntry| {
        format!(
            "{:<10} {} ({})\n",
            lesson.info.id,
            lesson.text(lang, "title"),
            lesson.text(lang, "topic")
        )
    };
    let in_studio = in_studio::ALL.iter().filter(|_| with_studio).map(|lesson| {
        format!("{:<10} {} ({})\n", lesson.id, lesson.page(lang).steps[0].title, lesson.topic(lang))
    });
    lessons::ALL.iter().map(line).chain(in_studio).collect()
}

/// Lists one lesson's parameters, readouts and game keys.
pub fn names(lesson: &LessonEntry, lang: Lang) -> String {
    let info = lesson.info;
    let entry = |key: &str, message: String, unit: Unit| {
        let unit = unit.message().map(|unit| format!(" [{}]", lang.text(unit))).unwrap_or_default();
        format!("  {key:<12} {}{unit}", lesson.text(lang, &message))
    };
    let mut lines = vec![format!("{}: {}", info.id, lesson.text(lang, "title"))];
    lines.push(format!("\n{}:", lang.text("list-parameters")));
    for param in info.params {
        let (default, unit) = match param {
            Param::Number(number) => (number.default.to_string(), number.quantity.unit),
            Param::Choice { names, .. } => (names[0].to_owned(), Unit::None),
        };
        lines.push(entry(param.key(), format!("param-{}", param.key()), unit));
        let detail =
            lang.format("list-detail", &[("default", &default), ("allowed", &param.allowed(lang))]);
        lines.push(format!("{:15}{detail}", ""));
    }
    lines.push(format!("\n{}:", lang.text("list-readouts")));
    for (quantity, _) in lesson.vocabulary().readouts() {
        lines.push(entry(quantity.key, format!("readout-{}", quantity.key), quantity.unit));
    }
    if !info.actions.is_empty() {
        let names: Vec<_> = info.actions.iter().map(|key| key.name()).collect();
        lines.push(format!("\n{}: {}", lang.text("list-actions"), names.join(", ")));
    }
    lines.join("\n") + "\n"
}

/// Returns the `web-` messages of each language as JSON. `scripts/build-web` puts them in the page,
/// which shows them before the app has loaded.
pub fn web_text() -> String {
    let ids = INTERFACE.ids();
    let of_lang = |lang: Lang| {
        let message = |id: &&str| Some((id.strip_prefix("web-")?.to_owned(), lang.text(id).into()));
        (lang.code().to_owned(), Json::Object(ids.iter().filter_map(message).collect()))
    };
    format!("{}\n", Json::Object(Lang::ALL.map(of_lang).into_iter().collect()))
}

/// What the web page needs for its preview of a step, as JSON.
pub fn web_preview() -> String {
    format!("{}\n", json!({ "lessons": lessons::ids(), "colours": colours::preview_rules() }))
}
