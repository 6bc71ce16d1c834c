//! The result sheet that a student hands in, as a page to print or as CSV.

use super::{csv, markup::render};
use crate::{
    base::text::{Lang, as_cell},
    learn::progress::{Progress, Summary, Tally},
    lessons,
    model::lesson::LessonEntry,
};
use askama::Template;
use std::borrow::Cow;

/// The mistakes listed for one lesson. More would spill onto a second page; the CSV has them all.
const MAX_MISTAKES: usize = 3;
/// Every value of [`Tally::status`], in the order of the legend.
const STATUSES: [&str; 4] = ["solved", "corrected", "missed", "new"];

/// The names of a task's mistakes. A stored mistake that this version does not know is skipped.
fn mistake_names(tally: &Tally, lang: Lang) -> impl Iterator<Item = String> {
    let words = &tally.template.lesson.info.content.study_words;
    let ids = tally.mistakes.iter().map(|name| format!("mistake-{name}"));
    ids.filter(|id| words.has(id)).map(move |id| words.text(lang, &id).into_owned())
}

/// A row for each prediction and each task of every lesson.
pub fn as_csv(progress: &Progress, lang: Lang) -> String {
    let columns =
        "name lesson steps_read steps kind question title status attempts wrong_answers mistakes";
    let mut rows = vec![columns.split(' ').map(String::from).collect()];
    for lesson in lessons::ALL {
        let Summary { steps, steps_read, predictions, tasks } = progress.summary(lesson);
        for (kind, tallies) in [("prediction", predictions), ("task", tasks)] {
            rows.extend(tallies.iter().map(|tally| {
                vec![
                    as_cell(progress.name()),
                    lesson.info.id.to_owned(),
                    steps_read.to_string(),
                    steps.to_string(),
                    kind.to_owned(),
                    tally.template.id.clone(),
                    tally.template.title(lang).into_owned(),
                    tally.status().to_owned(),
                    tally.attempts.to_string(),
                    tally.wrong.to_string(),
                    mistake_names(tally, lang).collect::<Vec<_>>().join("; "),
                ]
            }));
        }
    }
    csv::table(&rows)
}

/// One printed page, with a row for each lesson.
pub fn as_page(progress: &Progress, date: &str, lang: Lang) -> String {
    let rows: Vec<_> = lessons::ALL.iter().map(|lesson| Row::new(lesson, progress, lang)).collect();
    let solved: usize = rows.iter().map(|row| row.summary.solved()).sum();
    let count: usize = rows.iter().map(|row| row.summary.tasks.len()).sum();
    let total = lang
        .format("sheet-total", &[("solved", &solved.to_string()), ("count", &count.to_string())]);
    let legend = STATUSES.map(|status| StatusSign::new(status, lang));
    render(&Sheet { lang, name: progress.name(), date, total, rows, legend })
}

/// The printed result sheet.
#[derive(Template)]
#[template(path = "results.html")]
struct Sheet<'a> {
    lang: Lang,
    name: &'a str,
    date: &'a str,
    total: String,
    rows: Vec<Row>,
    legend: [StatusSign; STATUSES.len()],
}

/// The student's results in one lesson.
struct Row {
    topic: Cow<'static, str>,
    summary: Summary,
    predictions_tried: usize,
    tasks: Vec<StatusSign>,
    mistakes: Vec<String>,
}

impl Row {
    fn new(lesson: &'static LessonEntry, progress: &Progress, lang: Lang) -> Self {
        let summary = progress.summary(lesson);
        let mut mistakes: Vec<_> =
            summary.tasks.iter().flat_map(|task| mistake_names(task, lang)).collect();
        mistakes.sort();
        mistakes.dedup();
        if mistakes.len() > MAX_MISTAKES {
            mistakes.splice(MAX_MISTAKES.., ["…".to_owned()]);
        }
        Self {
            topic: lesson.text(lang, "topic"),
            predictions_tried: summary
                .predictions
                .iter()
                .filter(|tally| tally.attempts > 0)
                .count(),
            tasks: summary.tasks.iter().map(|task| StatusSign::of_task(task, lang)).collect(),
            mistakes,
            summary,
        }
    }
}

/// The symbol for a status, and the words that explain it.
struct StatusSign {
    sign: Cow<'static, str>,
    label: String,
}

impl StatusSign {
    fn new(status: &str, lang: Lang) -> Self {
        Self {
            sign: lang.text(&format!("status-{status}.sign")),
            label: lang.text(&format!("status-{status}")).into_owned(),
        }
    }

    /// The label starts with the task's title.
    fn of_task(task: &Tally, lang: Lang) -> Self {
        let Self { sign, label } = Self::new(task.status(), lang);
        Self { sign, label: format!("{}: {label}", task.template.title(lang)) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample(name: &str) -> Progress {
        let mut progress =
            Progress::read(include_bytes!("../../../tests/samples/progress-1.json")).unwrap();
        progress.student.set("name", name.to_owned(), u64::MAX);
        progress
    }

    #[test]
    fn both_forms_say_what_the_sample_holds() {
        let csv = as_csv(&sample("山田 花子"), Lang::En);
        assert!(csv.starts_with("\u{feff}name,lesson,steps_read,"));
        assert!(csv.contains(
            "\r\n山田 花子,jump,2,10,task,landing,Landing,corrected,1,2,Through the floor\r\n"
        ));
        assert!(csv.contains(",task,rising,On the way up,solved,2,1,One frame late\r\n"));
        let page = as_page(&sample(""), "2026-12-25", Lang::En);
        assert!(page.contains("Jump phases</th><td>2 / 10</td><td>1 / 2</td><td>2 / 8</td>"));
    }

    #[test]
    fn a_name_stays_text() {
        let progress = sample("=1+1,\"<script>");
        assert!(as_csv(&progress, Lang::En).contains("\r\n\"'=1+1,\"\"<script>\",direction,"));
        assert!(as_page(&progress, "", Lang::Ja).contains("=1+1,&quot;&lt;script&gt;"));
    }
}
