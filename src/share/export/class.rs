//! A class's results as tables, and as a slip to print for each student.

use super::markup::render;
use crate::{
    base::text::{Lang, as_cell},
    classroom::{Class, Gradebook, Item, Outcome, Row, Status, TEXT},
};
use askama::Template;
use serde_json::Value;
use std::collections::BTreeMap;

/// Named columns, and rows of text and numbers.
pub struct Table {
    columns: Vec<String>,
    rows: Vec<Vec<Value>>,
}

/// For each item, the teacher's mark or else the name of its status.
fn cells(class: &Class, items: &[Item], row: &Row, name: impl Fn(Status) -> String) -> Vec<Value> {
    let cell = |(item, outcome): (&Item, &Outcome)| match class.mark(row, row.entry(), item).trim()
    {
        "" => name(outcome.status).into(),
        mark => mark.into(),
    };
    items.iter().zip(&row.outcomes).map(cell).collect()
}

impl Table {
    /// A row for each of the students with these indexes, with a column for each item after the five that are always there.
    pub fn of_students(class: &Class, gradebook: &Gradebook, rows: &[usize], lang: Lang) -> Self {
        let mut columns =
            Vec::from(["name", "class", "number", "tried", "solved"].map(String::from));
        let items = &gradebook.assignment.items;
        for (number, item) in (1..).zip(items) {
            let name = item.task_name().filter(|name| !columns.contains(name));
            columns.push(name.unwrap_or_else(|| format!("{number}. {}", item.title(lang))));
        }
        let row = |row: &Row| {
            let student = &class.latest_hand_in(row).student;
            let cells = cells(class, items, row, |status| status.name().to_owned());
            let who = [student.name.clone(), student.class.clone(), student.plain_number()]
                .map(Value::from);
            let counts =
                [Status::is_tried, Status::is_right].map(|is_counted| row.count(is_counted).into());
            who.into_iter().chain(counts).chain(cells).collect()
        };
        Self { columns, rows: rows.iter().map(|index| row(&gradebook.rows[*index])).collect() }
    }

    /// The same rows in the words of the screen, for a person to read.
    pub fn of_marks(class: &Class, gradebook: &Gradebook, rows: &[usize], lang: Lang) -> Self {
        let items = &gradebook.assignment.items;
        let word = |id: &str| TEXT.text(lang, id).into_owned();
        let first =
            ["student-class", "student-number", "student-name", "marks-right", "marks-out-of"];
        let titles =
            (1..).zip(items).map(|(number, item)| format!("{number}. {}", item.title(lang)));
        // A spreadsheet's filter would take two spellings of a class for two classes.
        let students = gradebook.rows.iter().rev().map(|row| &class.latest_hand_in(row).student);
        let spellings: BTreeMap<_, _> =
            students.map(|each| (each.identity().class, &each.class)).collect();
        let row = |row: &Row| {
            let student = &class.latest_hand_in(row).student;
            let who = [
                spellings[&student.identity().class].clone(),
                student.plain_number(),
                student.name.clone(),
            ];
            let counts = [row.count(Status::is_right), gradebook.question_count()];
            let cells =
                cells(class, items, row, |status| word(&format!("status-{}", status.name())));
            who.map(Value::from).into_iter().chain(counts.map(Value::from)).chain(cells).collect()
        };
        Self {
            columns: first.map(word).into_iter().chain(titles).collect(),
            rows: rows.iter().map(|index| row(&gradebook.rows[*index])).collect(),
        }
    }

    pub fn of_mistakes(gradebook: &Gradebook, rows: &[usize]) -> Self {
        let mistakes = gradebook.mistakes(rows).into_iter();
        Self {
            columns: ["lesson", "mistake", "students"].map(String::from).into(),
            rows: mistakes
                .map(|each| vec![each.lesson.into(), each.name.into(), each.students.into()])
                .collect(),
        }
    }

    /// As a file that Excel opens.
    pub fn to_csv(&self) -> String {
        let cell = |value: &Value| value.as_str().map_or_else(|| value.to_string(), as_cell);
        let rows = self.rows.iter().map(|row| row.iter().map(cell).collect());
        super::csv::table(&[self.columns.clone()].into_iter().chain(rows).collect::<Vec<_>>())
    }

    pub fn to_json(&self) -> String {
        let object = |row: &Vec<Value>| {
            Value::Object(self.columns.iter().cloned().zip(row.iter().cloned()).collect())
        };
        let lines: Vec<_> = self.rows.iter().map(|row| format!("\n{}", object(row))).collect();
        format!("[{}\n]\n", lines.join(","))
    }
}

/// A slip for each of the rows with these indexes.
pub fn slips(
    class: &Class,
    gradebook: &Gradebook,
    rows: &[usize],
    date: &str,
    lang: Lang,
) -> String {
    let items = &gradebook.assignment.items;
    let slip = |row: &Row| {
        let line = |(item, outcome): (&Item, &Outcome)| {
            let status = format!("status-{}", outcome.status.name());
            let mark = class.mark(row, row.entry(), item).trim();
            let mistakes = outcome.mistakes.iter().map(|name| item.mistake_title(name, lang));
            Line {
                title: item.title(lang).to_owned(),
                sign: if mark.is_empty() {
                    TEXT.text(lang, &format!("{status}.sign")).into_owned()
                } else {
                    mark.to_owned()
                },
                status: TEXT.text(lang, &status).into_owned(),
                mistakes: mistakes.collect(),
            }
        };
        Slip {
            student: class.latest_hand_in(row).student.joined("　"),
            total: gradebook.total(row, lang),
            lines: items.iter().zip(&row.outcomes).map(line).collect(),
        }
    };
    let slips = rows.iter().map(|index| slip(&gradebook.rows[*index])).collect();
    render(&Slips { lang, title: &class.shown_title(lang), date, slips })
}

#[derive(Template)]
#[template(path = "slips.html")]
struct Slips<'a> {
    lang: Lang,
    title: &'a str,
    date: &'a str,
    slips: Vec<Slip>,
}

struct Slip {
    student: String,
    total: String,
    lines: Vec<Line>,
}

/// One item on a slip.
struct Line {
    title: String,
    sign: String,
    status: String,
    mistakes: Vec<String>,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::classroom::{HandIn, Student};

    #[test]
    fn the_table_of_marks_has_one_spelling_of_each_class() {
        let mut class = Class::default();
        class.entries.resize(3, Default::default());
        for (entry, [group, number]) in
            class.entries.iter_mut().zip([["1年2組", "1"], ["１年２組", "2"], ["1-3", "1"]])
        {
            let student = Student { class: group.into(), number: number.into(), name: "A".into() };
            entry.hand_in = HandIn { student, ..HandIn::default() };
        }
        let table = Table::of_marks(&class, &Gradebook::marked(&class), &[0, 1, 2], Lang::Ja);
        let groups: Vec<_> = table.rows.iter().map(|row| &row[0]).collect();
        assert_eq!(groups, ["1年2組", "1年2組", "1-3"]);
    }
}
