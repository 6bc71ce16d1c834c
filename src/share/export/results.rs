//! The result sheet that a student hands in, as a page to print or as CSV.

use super::{
    csv,
    html::{document, escape},
};
use crate::{
    base::text::Lang,
    learn::progress::{Progress, Summary, Tally},
    lessons,
};

const STYLE: &str = include_str!("../../../assets/results.css");
/// More would spill onto a second page. The CSV has them all.
const MAX_MISTAKES: usize = 3;
const STATUSES: [&str; 4] = ["solved", "corrected", "missed", "new"];

/// A name that this version does not know is passed over.
fn mistake_names(tally: &Tally, lang: Lang) -> impl Iterator<Item = String> {
    let words = &tally.template.lesson.info.content.study_words;
    let ids = tally.mistakes.iter().map(|name| format!("mistake-{name}"));
    ids.filter(|id| words.has(id)).map(move |id| words.text(lang, &id).into_owned())
}

pub fn as_csv(progress: &Progress, lang: Lang) -> String {
    let columns =
        "name lesson steps_read steps kind question title status attempts wrong_answers mistakes";
    let mut rows = vec![columns.split(' ').map(String::from).collect()];
    for lesson in lessons::ALL {
        let Summary { steps, steps_read, predictions, tasks } = progress.summary(lesson);
        for (kind, tallies) in [("prediction", predictions), ("task", tasks)] {
            rows.extend(tallies.iter().map(|tally| {
                vec![
                    csv::as_text(progress.name()),
                    lesson.info.id.to_owned(),
                    steps_read.to_string(),
                    steps.to_string(),
                    kind.to_owned(),
                    tally.template.id.to_owned(),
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

pub fn as_page(progress: &Progress, date: &str, lang: Lang) -> String {
    let sign = |name: &str| lang.text(&format!("status-{name}.sign"));
    let status = |name: &str| lang.text(&format!("status-{name}"));
    let (mut rows, mut solved, mut count) = (String::new(), 0, 0);
    for (number, lesson) in (1..).zip(lessons::ALL) {
        let summary = progress.summary(lesson);
        let Summary { steps, steps_read, predictions, tasks } = &summary;
        let cell = |task: &Tally| {
            let name = escape(&format!("{}: {}", task.template.title(lang), status(task.status())));
            format!(
                r#"<span role="img" title="{name}" aria-label="{name}">{}</span>"#,
                sign(task.status())
            )
        };
        let mut mistakes: Vec<_> =
            tasks.iter().flat_map(|task| mistake_names(task, lang)).collect();
        mistakes.sort();
        mistakes.dedup();
        if mistakes.len() > MAX_MISTAKES {
            mistakes.splice(MAX_MISTAKES.., ["…".to_owned()]);
        }
        rows += &format!(
            "<tr><th>{number} · {}</th><td>{steps_read} / {steps}</td><td>{} / {}</td><td>{} / {}</td><td class=\"tasks\">{}</td><td class=\"notes\">{}</td></tr>\n",
            escape(&lesson.text(lang, "topic")),
            predictions.iter().filter(|prediction| prediction.attempts > 0).count(),
            predictions.len(),
            summary.solved(),
            tasks.len(),
            tasks.iter().map(cell).collect::<String>(),
            escape(&mistakes.join(" / ")),
        );
        (solved, count) = (solved + summary.solved(), count + tasks.len());
    }
    let headings = ["lesson", "steps", "predictions", "solved", "tasks", "mistakes"];
    let headings =
        headings.map(|name| format!("<th>{}</th>", lang.text(&format!("sheet-{name}")))).concat();
    let key = STATUSES
        .map(|name| format!("<span><b>{}</b> {}</span>", sign(name), status(name)))
        .concat();
    let total = lang
        .format("sheet-total", &[("solved", &solved.to_string()), ("count", &count.to_string())]);
    let [title, name_is, date_is, notes, print] =
        ["sheet-title", "your-name", "sheet-date", "sheet-notes", "print"].map(|id| lang.text(id));
    let name = escape(progress.name());
    let body = format!(
        "<button onclick=\"print()\">{print}</button><h1>{title}</h1>\n<dl><dt>{name_is}</dt><dd>{name}</dd><dt>{date_is}</dt><dd>{date}</dd></dl>\n<h2>{total}</h2>\n<table><thead><tr>{headings}</tr></thead>\n{rows}</table>\n<p class=\"key\">{key}</p>\n<h2>{notes}</h2><div class=\"box\"></div>\n"
    );
    document(lang, &title, &format!("<style>{STYLE}</style>"), &body)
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
            "\r\n山田 花子,jump,2,8,task,landing,Landing,corrected,1,2,Through the floor\r\n"
        ));
        assert!(csv.contains(",task,rising,On the way up,solved,2,1,One frame late\r\n"));
        let page = as_page(&sample(""), "2026-12-25", Lang::En);
        assert!(page.contains("Jump phases</th><td>2 / 8</td><td>1 / 2</td><td>2 / 8</td>"));
    }

    #[test]
    fn a_name_stays_text() {
        let progress = sample("=1+1,\"<script>");
        assert!(as_csv(&progress, Lang::En).contains("\r\n\"'=1+1,\"\"<script>\",direction,"));
        assert!(as_page(&progress, "", Lang::Ja).contains("=1+1,&quot;&lt;script&gt;"));
    }
}
