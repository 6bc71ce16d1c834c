use super::{Inbox, code};
use crate::{
    base::{math::Rng, quantity::plain_text, text::Lang},
    classroom::{
        Assignment, AssignmentFile, Cause, Class, Gradebook, HandIn, Homework, ItemKind,
        MAX_HAND_INS, Spread, Status, Student, WrittenItem,
    },
    learn::study::{Form, Study},
    lessons,
    share::{
        self,
        export::class::{Table, slips},
        link_code,
    },
};
use std::{
    collections::BTreeMap,
    io::{Cursor, Write},
    rc::Rc,
};
use zip::{ZipWriter, write::SimpleFileOptions};

const ASSIGNMENT: &str = include_str!("../../../tests/samples/assignment-1.toml");
/// The indexes of the sample's items.
const DISTANCE: usize = 1;
const HOW_FAR: usize = 2;
const CHOICE: usize = 3;
const POINT: usize = 4;
const GOAL: usize = 5;
const CODE: usize = 6;
const FREE: usize = 7;

fn homework() -> Homework {
    Homework::new(Rc::new(Assignment::read(ASSIGNMENT).unwrap()), Vec::new())
}

/// Checks each of `tries` in turn. Commas divide the parts of an answer, unless it is code.
fn answer(homework: &mut Homework, index: usize, tries: &[&str]) {
    homework.index = index;
    let mut attempt = homework.attempt(0).unwrap();
    for typed in tries {
        let parts = typed.split(|c| c == ',' && index != CODE);
        attempt.try_entries(&parts.map(String::from).collect::<Vec<_>>());
        homework.answer_mut(0).follow(&attempt);
    }
}

fn hand_in(homework: &Homework, [class, number, name]: [&str; 3], at: u64) -> HandIn {
    let student = Student { class: class.into(), number: number.into(), name: name.into() };
    homework.hand_in(student, at, Lang::En, |_| None)
}

/// The code of a student who has answered one question.
fn code_of(name: &str, typed: &str) -> String {
    let mut homework = homework();
    answer(&mut homework, HOW_FAR, &[typed]);
    code(&hand_in(&homework, ["2-A", "1", name], 1)).unwrap()
}

fn add(class: &mut Class, files: &[(&str, &[u8])]) {
    let mut inbox = Inbox::default();
    for (name, bytes) in files {
        inbox.add_file(name, bytes);
    }
    inbox.empty_into(class);
}

fn class_of(files: &[(&str, &[u8])]) -> Class {
    let mut class = Class::default();
    class.set_assignment(&Assignment::read(ASSIGNMENT).unwrap());
    add(&mut class, files);
    class
}

fn names(class: &Class) -> Vec<&str> {
    class.entries.iter().map(|entry| entry.hand_in.student.name.as_str()).collect()
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(*path, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The sides of the triangle that this student is asked about, from the words of the question.
fn sides(homework: &mut Homework, now: u64) -> (f64, f64) {
    homework.index = DISTANCE;
    let words = plain_text(&homework.attempt(now).unwrap().question.say("question", Lang::En));
    let numbers = words.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok());
    let [x1, y1, x2, y2] = numbers.collect::<Vec<f64>>()[..] else { panic!("{words}") };
    ((x2 - x1).abs(), (y2 - y1).abs())
}

#[test]
fn a_simulated_class_is_marked_as_its_own_tally_says() {
    let (rng, mut column) = (&mut Rng(19), String::new());
    let (mut expected, mut made, mut asked) = (Vec::new(), BTreeMap::new(), Vec::new());
    for number in 1..=40_u64 {
        let (mut homework, mut statuses) = (homework(), Vec::new());
        let (dx, dy) = sides(&mut homework, number * 977);
        asked.push((dx, dy));
        let [hypotenuse, sum] = [dx.hypot(dy), dx + dy].map(|each| each.to_string());
        let function = |reach: &str| {
            format!(
                "def hit(x1, y1, r1, x2, y2, r2):\n    return (x1 - x2) ** 2 + (y1 - y2) ** 2 < {reach}"
            )
        };
        for (index, right, wrong, mistake) in [
            (DISTANCE, &*hypotenuse, &*sum, Some("sum")),
            (HOW_FAR, "４００", "560", Some("Added the sides")),
            (CHOICE, "1", "0", Some("Touching is a hit")),
            (POINT, "310,210", "140,100", None),
            (GOAL, "80", "30", None),
            (CODE, &function("(r1 + r2) ** 2"), &function("r1 + r2"), Some("unsquared")),
        ] {
            let (tries, status) = [
                (vec![], Status::New),
                (vec![right], Status::Solved),
                (vec![wrong], Status::Missed),
                (vec![wrong, right], Status::Corrected),
            ][rng.below(4)]
            .clone();
            answer(&mut homework, index, &tries);
            statuses.push(status);
            if let Some(name) = mistake.filter(|_| tries.contains(&wrong)) {
                *made.entry(name.to_owned()).or_insert(0) += 1;
            }
        }
        expected.push(statuses);
        let student = ["2-A", &number.to_string(), &format!("Student {number}")];
        column = format!("{}\n{column}", code(&hand_in(&homework, student, number)).unwrap());
    }
    assert!(asked.iter().filter(|sides| **sides != asked[0]).count() > 20);

    let class = class_of(&[("codes.txt", column.as_bytes())]);
    let (gradebook, all) = (Gradebook::marked(&class), Vec::from_iter(0..40));
    let statuses: Vec<Vec<_>> = (gradebook.rows.iter())
        .map(|row| row.outcomes[DISTANCE..=CODE].iter().map(|each| each.status).collect())
        .collect();
    assert_eq!(statuses, expected);
    let table = Table::of_students(&class, &gradebook, &all, Lang::En).to_csv();
    assert_eq!(table.lines().count(), 41);
    for ((number, line), own) in (1..).zip(table.lines().skip(1)).zip(&expected) {
        let cells = own
            .iter()
            .map(|status| format!("{status:?}").to_lowercase())
            .collect::<Vec<_>>()
            .join(",");
        let (tried, solved) = (
            6 - cells.matches("new").count(),
            cells.matches("solved").count() + cells.matches("corrected").count(),
        );
        assert_eq!(
            line,
            format!("Student {number},2-A,{number},{tried},{solved},new,{cells},new,new")
        );
    }

    // Whatever their own numbers were, first answers fall on the hypotenuse or on the sum of the sides.
    let item = &gradebook.assignment.items[DISTANCE];
    let mut one = homework();
    let (dx, dy) = sides(&mut one, 0);
    let mut spread = Spread::new(one.attempt(0).unwrap().question);
    class.entries.iter().for_each(|entry| spread.count(entry.hand_in.answer(item).unwrap()));
    let at =
        |value: f64| spread.groups.iter().find(|group| group.answer == [value]).unwrap().students;
    let right = expected.iter().filter(|own| own[0] == Status::Solved).count();
    assert_eq!((spread.groups.len(), at(dx.hypot(dy)), at(dx + dy)), (2, right, made["sum"]));

    let mistakes = gradebook.mistakes(&all);
    assert!(mistakes.is_sorted_by(|a, b| a.students >= b.students));
    assert_eq!(BTreeMap::from_iter(mistakes.into_iter().map(|m| (m.name, m.students))), made);
}

#[test]
fn what_a_hand_in_claims_does_not_count_but_a_corrected_assignment_does() {
    let mut homework = homework();
    answer(&mut homework, POINT, &["100,100"]);
    let claim = homework.answer_mut(0);
    (claim.solved, claim.wrong) = (true, 0);
    let code = code(&hand_in(&homework, ["", "", "A"], 1)).unwrap();
    let mut class = class_of(&[("a.txt", code.as_bytes())]);
    assert_eq!(Gradebook::marked(&class).rows[0].outcomes[POINT].status, Status::Missed);
    class.set_assignment(&Assignment::read(&ASSIGNMENT.replace("300, 220", "100, 100")).unwrap());
    assert_eq!(Gradebook::marked(&class).rows[0].outcomes[POINT].status, Status::Solved);
}

#[test]
fn a_hand_in_with_only_a_name_joins_the_one_student_of_that_name() {
    let rows = |students: &[[&str; 3]]| {
        let codes = students.iter().map(|who| code(&hand_in(&homework(), *who, 1)).unwrap() + "\n");
        Gradebook::new(&class_of(&[("a.txt", codes.collect::<String>().as_bytes())])).rows.len()
    };
    assert_eq!(rows(&[["", "", "Sam"], ["9A", "14", "Sam"]]), 1);
    assert_eq!(rows(&[["", "", "Sam"], ["9A", "14", "Sam"], ["9B", "2", "Sam"]]), 3);
}

#[test]
fn an_error_does_not_repeat_a_long_value() {
    let long = ASSIGNMENT.replace("\"step\"", &format!("\"{}\"", "x".repeat(9_000)));
    assert!(Assignment::read(&long).unwrap_err().message(Lang::En).len() < 500);
}

#[test]
fn codes_are_found_in_each_form_that_a_teacher_gets_them_in() {
    let [a, b] = ["青木", "Bell"].map(|name| code_of(name, "400"));
    let form = format!(
        "タイムスタンプ,名前,コード\r\n2026/12/01 9:00:00,青木,{a}\r\n2026/12/01 9:01:00,\"Bell, B\",\"{b}\n\"\r\n"
    );
    let wrapped: Vec<_> = a.as_bytes().chunks(76).collect();
    let utf16 = [0xFEFF].into_iter().chain(form.encode_utf16()).flat_map(u16::to_le_bytes);
    let sheet = format!("<sst><si><t>{a}</t></si><si><t>{b}</t></si></sst>");
    for (name, bytes) in [
        ("column.txt", format!("Code\n{a}\n\n{b}\n").into_bytes()),
        ("sheet.tsv", form.replace(',', "\t").into_bytes()),
        ("form.csv", format!("\u{feff}{form}").into_bytes()),
        ("excel.csv", encoding_rs::SHIFT_JIS.encode(&form).0.into_owned()),
        ("unicode.txt", utf16.collect()),
        ("mail.txt", [&wrapped.join(&b'\n'), &b"\nThank you!\n"[..], b.as_bytes()].concat()),
        ("book.xlsx", zip(&[("xl/sharedStrings.xml", sheet.as_bytes())])),
        (
            "all.zip",
            zip(&[
                ("青木/a.ugoki.txt", a.as_bytes()),
                ("__MACOSX/._a.ugoki.txt", b"\0\x05\x16\x07"),
                ("Bell.zip", &zip(&[("b.ugoki.txt", b.as_bytes())])),
            ]),
        ),
    ] {
        let class = class_of(&[(name, &bytes)]);
        assert_eq!((names(&class), &class.refusals[..]), (vec!["青木", "Bell"], &[][..]), "{name}");
    }
}

#[test]
fn each_bad_row_is_named_with_its_cause_and_spoils_no_other() {
    let good = code_of("Good", "400");
    let mut changed = good.clone().into_bytes();
    changed[40] = if changed[40] == b'A' { b'B' } else { b'A' };
    let other = HandIn {
        assignment: "other".into(),
        title: "Jumps".into(),
        ..hand_in(&homework(), ["2-B", "3", "Dan"], 1)
    };
    let rows = [
        ("Cut", good[..good.len() - 30].to_owned()),
        ("Changed", String::from_utf8(changed).unwrap()),
        ("Good", good),
        ("Foreign", code(&other).unwrap()),
        ("Link", format!("https://school.example/#{}", link_code::pack(ASSIGNMENT))),
        ("Words", "I could not do it".to_owned()),
    ];
    let lines = rows.map(|(name, cell)| format!("{name},{cell}\n"));
    let form = format!("Name,Code\n{}", lines.concat());
    let class = class_of(&[
        ("f.csv", form.as_bytes()),
        ("p.png", b"\x89PNG\0\0"),
        ("z.zip", b"PK\x03\x04"),
    ]);
    assert_eq!(names(&class), ["Good"]);
    let causes: Vec<_> =
        class.refusals.iter().map(|each| (each.name(Lang::En), each.cause.clone())).collect();
    let foreign = Cause::Foreign { student: "2-B 3 Dan".into(), title: "Jumps".into() };
    let expected = [
        ("f.csv, row 5 (Foreign)", foreign),
        ("f.csv, row 2 (Cut)", Cause::CutShort),
        ("f.csv, row 3 (Changed)", Cause::Changed),
        ("f.csv, row 6 (Link)", Cause::OtherCode),
        ("f.csv, row 7 (Words I could not do it)", Cause::NoCode),
        ("p.png", Cause::NoCode),
        ("z.zip", Cause::BadZip),
    ];
    assert_eq!(causes, expected.map(|(name, cause)| (name.to_owned(), cause)));
}

#[test]
fn the_later_hand_in_counts_and_both_keep_their_marks() {
    let mut homework = homework();
    let mut written = |text: &str, student, at| {
        homework.index = FREE;
        text.clone_into(&mut homework.answer_mut(0).text);
        code(&hand_in(&homework, student, at)).unwrap()
    };
    let first = written("Faster", ["2-A", "14", "山田 花子"], 1);
    let same = written("Faster", ["２年Ａ組", "１４", "山田　花子"], 2);
    let better = written("No root is needed", ["2A", "14番", "山田花子"], 3);
    let marks = |class: &Class| {
        let gradebook = Gradebook::marked(class);
        let [row] = &gradebook.rows[..] else { panic!("{:?}", names(class)) };
        let mark = |entry: &usize| class.mark(row, *entry, &gradebook.assignment.items[FREE]);
        row.entries.iter().map(mark).map(String::from).collect::<Vec<_>>()
    };
    let mut class = class_of(&[("1", first.as_bytes())]);
    class.entries[0].marks.insert(8, "B".into());
    add(&mut class, &[("3", better.as_bytes()), ("2", same.as_bytes()), ("1", first.as_bytes())]);
    assert_eq!(marks(&class), ["B", "B", ""]);
    class.entries[1].marks.insert(8, "A".into());
    assert_eq!(marks(&class_of(&[("class.json", class.write().as_bytes())])), ["B", "B", "A"]);
}

#[test]
fn a_class_list_in_any_usual_form_shows_who_is_missing() {
    let codes = [["2-A", "１", "青木 一"], ["2-A", "3", "cat"]]
        .map(|student| code(&hand_in(&homework(), student, 1)).unwrap());
    let mut class = class_of(&[("codes", codes.join("\n").as_bytes())]);
    for roster in [
        "組\t番号\t氏名\n2-A\t1\t青木　一\n2-A\t2\tBell\n2-A\t3\tCatherine",
        "1番 青木一\n2番 Bell\n3番 Catherine\n",
        "青木 一\nBell\nCat",
    ] {
        roster.clone_into(&mut class.roster);
        let missing = Gradebook::new(&class).missing(&class);
        assert_eq!(Vec::from_iter(missing.iter().map(|each| &each.name)), ["Bell"], "{roster}");
    }
}

#[test]
fn names_and_marks_stay_text_in_the_table_and_the_slips() {
    let name = "=1+1 <i>\"x\", y";
    let mut class = class_of(&[("a", code_of(name, "560").as_bytes())]);
    class.entries[0].marks.insert(8, "@<u>".into());
    let gradebook = Gradebook::marked(&class);
    let table = Table::of_students(&class, &gradebook, &[0], Lang::En).to_csv();
    let row = csv::Reader::from_reader(table.as_bytes()).records().next().unwrap().unwrap();
    assert!(table.starts_with('\u{feff}'));
    assert_eq!((&row[0], &row[5 + FREE]), (&*format!("'{name}"), "'@<u>"));
    let page = slips(&class, &gradebook, &[0], "2026-12-01", Lang::Ja);
    assert!(["<i>", "<u>", "判定 <b>"].iter().all(|tag| !page.contains(tag)), "{page}");
    assert!(page.contains("&lt;i&gt;") && page.contains("Added the sides"));
}

#[test]
fn more_hand_ins_than_a_class_can_have_are_refused() {
    let line = code_of("A", "400") + "\n";
    for (count, is_refused) in [(MAX_HAND_INS, false), (MAX_HAND_INS + 1, true)] {
        let mut inbox = Inbox::default();
        inbox.add_text("", &line.repeat(count));
        assert_eq!(inbox.is_overfull(), is_refused);
    }
}

#[test]
fn every_built_in_question_can_be_set_and_a_whole_lesson_fits_a_link() {
    for lesson in lessons::ALL {
        let (study, mut file) = (Study::of(lesson), AssignmentFile::new("a".repeat(20)));
        for template in study.predictions.iter().chain(&study.tasks) {
            let item = WrittenItem::of(ItemKind::Task, lesson.info.id);
            file.insert(usize::MAX, WrittenItem { task: template.id.clone(), ..item });
        }
        let link = share::link(&file.write(), Some("https://school.example/ugoki/")).unwrap();
        assert!(link.len() < 1_000, "{lesson:?}: {}", link.len());

        // A right answer is still right after it has travelled.
        let assignment = Rc::new(Assignment::read(&file.write()).unwrap());
        let mut homework = Homework::new(assignment.clone(), Vec::new());
        for (index, item) in assignment.items.iter().enumerate() {
            homework.index = index;
            let mut attempt = homework.attempt(7).unwrap();
            if attempt.question.form() == Form::Code {
                continue;
            }
            let right: Vec<_> = attempt.question.answer.iter().map(f64::to_string).collect();
            attempt.try_entries(&right);
            homework.answer_mut(7).follow(&attempt);
            let sent = HandIn::read(&hand_in(&homework, ["", "", "A"], 7).write()).unwrap();
            assert_eq!(sent.outcome(item).status, Status::Solved, "{:?}", item.task_name());
        }
    }
}

#[test]
fn the_frozen_homework_resumes_where_it_was_left() {
    let saved = include_str!("../../../tests/samples/homework-1.json");
    let assignment = Assignment::read(&Homework::assignment_in(saved).unwrap()).unwrap();
    let mut homework = Homework::resume(assignment.into(), saved).unwrap();
    assert_eq!(homework.index, CHOICE);
    assert_eq!(homework.attempt(0).unwrap().entries, ["0"]);
    assert_eq!(sides(&mut homework, 0), (180.0, 240.0));
    let statuses = (0..9).map(|index| homework.status(index).name()).collect::<Vec<_>>();
    assert_eq!(statuses.join(" "), "done missed corrected new new new solved answered answered");
}
