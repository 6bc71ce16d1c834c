//! Each task on a worksheet can be worked from its sheet, and its key says what to accept.

use crate::program::output;
use std::fs;

/// Each task's markup, with its line of the key.
fn tasks(lesson: &str, seed: u32) -> Vec<(String, String)> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("sheet.html");
    output(&["worksheet", lesson, "--seed", &seed.to_string(), "-o", file.to_str().unwrap()]);
    let page = fs::read_to_string(file).unwrap();
    let (sheet, key) = page.split_once("<article class=\"key\">").unwrap();
    let items = |part: &str| part.split("<li>").skip(1).map(String::from).collect::<Vec<_>>();
    items(sheet).into_iter().zip(items(key)).collect()
}

/// The numbers between `start` and the next `end`, leaving the tags out.
fn numbers(markup: &str, start: &str, end: &str) -> Vec<f64> {
    let part = markup.split_once(start).unwrap().1.split(end).next().unwrap().replace('−', "-");
    let text: String = part.split('<').map(|piece| piece.rsplit('>').next().unwrap()).collect();
    let words = text.split(|c: char| !c.is_ascii_digit() && !"-.".contains(c));
    words.filter_map(|word| word.trim_end_matches('.').parse().ok()).collect()
}

#[test]
fn no_sheet_prints_a_verdict_and_each_has_a_blank_for_every_number_of_its_key() {
    for lesson in output(&["list"]).lines().map(|line| line.split(' ').next().unwrap()) {
        for (task, key) in tasks(lesson, 1) {
            assert!(!task.contains("HIT") && !task.contains("MISS"), "{lesson}: {key}");
            let blanks = task.matches("class=\"blank\"").count();
            let answer = key.split("</strong>").next().unwrap();
            if task.contains("<p class=\"guide\">Draw it on the figure.</p>") {
                assert!(answer.ends_with('°'), "{lesson}: {answer}");
            } else if !task.contains("<table>") {
                assert_eq!(blanks, answer.split([',', '–']).count(), "{lesson}: {answer}");
            }
        }
    }
}

#[test]
fn the_keys_follow_from_the_numbers_in_the_questions() {
    for seed in 1..=4 {
        let worked = |lesson, number: usize| {
            let (task, key) = tasks(lesson, seed).swap_remove(number - 1);
            (numbers(&task, "<p>", "</p>"), numbers(&key, "<strong>", "</strong>"), key)
        };
        // The camera stops a zone short of the player.
        let (asked, answer, _) = worked("camera", 1);
        assert_eq!(answer, [asked[1] - asked[2]]);

        // At the world's right end the offset is the world less the screen.
        let (asked, answer, _) = worked("scroll", 6);
        assert_eq!(answer, [asked[0] - asked[1] + asked[2]]);

        let (asked, answer, _) = worked("game", 3);
        let [x, y, left, down, speed, frames] = asked[..] else { panic!("{asked:?}") };
        let share = speed * frames / left.hypot(down);
        assert!((answer[0] - (x - share * left)).hypot(answer[1] - (y + share * down)) < 0.01);

        // It arrives in frame n if n − 1 steps fall short and n do not.
        let (asked, _, key) = worked("step", 6);
        let (distance, frames) = (asked[0].hypot(asked[1]), asked[2]);
        let [low, high] = numbers(&key, "anything from", "is right")[..] else { panic!("{key}") };
        assert!((0.0..0.011).contains(&(low - distance / frames + 1e-9)), "{key}");
        assert!((0.0..0.011).contains(&(distance / (frames - 1.0) - high)), "{key}");
    }
}
