//! A pasted class list, and who on it has handed nothing in.

use super::{Class, Gradebook};
use crate::classroom::{Student, student::seat_number};

/// Reads `2-A 14 Name`, `14 Name`, `Name 14` or `Name`, with tabs, commas or spaces between.
fn listed(line: &str) -> Student {
    let is_separator = |c: char| c.is_whitespace() || ",、，\"".contains(c);
    let fields: Vec<_> = line
        .split(is_separator)
        .filter(|field| !field.is_empty() && !field.contains('@'))
        .collect();
    let (class, number, name) = match fields.iter().rposition(|field| seat_number(field).is_some())
    {
        Some(at) if at + 1 < fields.len() => (&fields[..at], fields[at], &fields[at + 1..]),
        Some(at) => (&[][..], fields[at], &fields[..at]),
        None => (&[][..], "", &fields[..]),
    };
    Student { class: class.join(" "), number: number.to_owned(), name: name.join(" ") }.tidied()
}

impl Gradebook {
    /// Those on the class list who are in no row. A row is matched by its name, or else by its class and number.
    pub fn missing(&self, class: &Class) -> Vec<Student> {
        let mut list: Vec<_> =
            class.roster.lines().map(listed).filter(|each| *each != Student::default()).collect();
        // A heading has no number.
        if list.len() > 1
            && list[0].number.is_empty()
            && list[1..].iter().all(|each| !each.number.is_empty())
        {
            list.remove(0);
        }
        let mut list: Vec<_> =
            list.into_iter().map(|student| (student.identity(), student)).collect();
        let mut rows: Vec<_> =
            self.rows.iter().map(|row| class.latest_hand_in(row).student.identity()).collect();
        for (needs_name, needs_seat) in [(true, true), (true, false), (false, true)] {
            list.retain(|(listed, _)| {
                let found = rows.iter().position(|row| {
                    let is_seat = row.number.is_some()
                        && row.number == listed.number
                        && row.class.ends_with(&listed.class);
                    (!needs_name || row.name == listed.name) && (!needs_seat || is_seat)
                });
                found.map(|index| rows.swap_remove(index)).is_none()
            });
        }
        list.into_iter().map(|(_, student)| student).collect()
    }
}
