//! What works are called on the screen.

use crate::model::lesson::StepId;
use crate::{
    base::text::Lang,
    classroom::AssignmentFile,
    learn::{
        progress::{Kind, MAX_NAME_CHARS, Timestamp, Work, Works},
        study::Study,
    },
    lessons,
    model::page::draft::Draft,
};
use std::collections::HashMap;

/// How a task's id is written in a slot.
pub const TASK_PART: &str = "task-";

/// The wanted works from the oldest, each with a title that no other of them has.
pub fn titled(
    works: &Works,
    lang: Lang,
    is_wanted: impl Fn(&Work) -> bool,
) -> Vec<(&Work, String)> {
    let mut wanted: Vec<_> = works.listed().filter(|work| is_wanted(work)).collect();
    wanted.sort_by_key(|work| work.created);
    let mut counts = HashMap::new();
    let numbered = |work| {
        let title = title(work, lang);
        let count = counts.entry(title.clone()).and_modify(|count| *count += 1).or_insert(1);
        (work, if *count == 1 { title } else { format!("{title} ({count})") })
    };
    wanted.into_iter().map(numbered).collect()
}

/// The name that the user gave, or else one that says what the work is for.
pub fn title(work: &Work, lang: Lang) -> String {
    let own = if work.name().trim().is_empty() { page_title(work) } else { work.name().to_owned() };
    if !own.trim().is_empty() {
        return own.chars().filter(|letter| !letter.is_control()).take(MAX_NAME_CHARS).collect();
    }
    let lesson = work.slot.lesson().and_then(lessons::find).map(|index| &lessons::ALL[index]);
    let (Some(kind), Some(lesson)) = (work.slot.kind(), lesson) else {
        let kind = work.slot.kind().unwrap_or(Kind::Received);
        return lang.text(&format!("work-{}.unnamed", kind.name())).into_owned();
    };
    let (topic, part) = (lesson.text(lang, "topic"), work.slot.part().unwrap_or_default());
    let task = part
        .strip_prefix(TASK_PART)
        .and_then(|id| Study::of(lesson).tasks.iter().position(|task| task.id == id));
    let (message, number) = match (kind, task) {
        (Kind::Code, Some(index)) => ("work-of-task", (index + 1).to_string()),
        (Kind::Code, None) if !part.is_empty() => ("work-of-given-code", String::new()),
        (Kind::Scene, _) => {
            let id = StepId::parse(part.split('/').next().unwrap_or_default());
            (
                "step-in",
                lesson
                    .info
                    .find_step(&id)
                    .map_or_else(|| id.to_string(), |index| (index + 1).to_string()),
            )
        }
        _ => return topic.into_owned(),
    };
    lang.format(message, &[("topic", &topic), ("number", &number)])
}

/// How long ago `time` was, as in "5 min ago".
pub fn age(time: Timestamp, now: Timestamp, lang: Lang) -> String {
    let minutes = now.saturating_sub(time) / 60_000;
    let (message, count) = match minutes {
        0 => return lang.text("age-now").into_owned(),
        1..120 => ("age-minutes", minutes),
        120..2_880 => ("age-hours", minutes / 60),
        _ => ("age-days", minutes / 1_440),
    };
    lang.format(message, &[("count", &count.to_string())])
}

/// Whether it is a page or an assignment, and not in the bin.
pub fn is_teachers(work: &Work) -> bool {
    work.is_kept_as(Kind::Page) || work.is_kept_as(Kind::Assignment)
}

fn page_title(work: &Work) -> String {
    if work.slot.kind() == Some(Kind::Assignment) {
        return AssignmentFile::id_and_title(&work.content).1;
    }
    let is_page = matches!(work.slot.kind(), Some(Kind::Page | Kind::Received));
    let heading = work.content.lines().next().filter(|_| is_page);
    Draft::read(heading.unwrap_or_default()).title
}
