//! The entrance test's notation, against the forms in its published description.

use super::NO_INPUTS;
use crate::python::{Code, Notation};

fn code(body: &str) -> Code {
    let source = format!("import math\ndef f():\n    {}\n", body.replace('\n', "\n    "));
    Code::new(&source, &NO_INPUTS).unwrap()
}

/// The listing's lines inside the function, without their numbers and bars.
fn listed(body: &str) -> Vec<String> {
    let listing = code(body).print(Notation::Kyotsu).unwrap();
    listing.lines().skip(1).map(|line| line.splitn(3, ' ').last().unwrap().to_owned()).collect()
}

#[test]
fn an_array_starts_with_a_capital_and_takes_both_indices_in_one_pair_of_brackets() {
    assert_eq!(
        listed("data = ((1, 2), (3, 4))\nrow = data[1]\nRow = row[-1]\nreturn data[1][0]"),
        [
            "Data = [[1, 2], [3, 4]]",
            "Row_ = Data[1]",
            "Row = Row_[要素数(Row_) - 1]",
            "Data[1,0] を返す"
        ]
    );
}

#[test]
fn the_signs_for_a_quotient_and_a_remainder_are_only_for_whole_numbers() {
    for (before, whole) in [
        ("a = 7", true),
        ("a = int(7.5) * 2 - 1", true),
        ("a, b = 7, 0.5", true),
        ("a = 7.5", false),
        ("a = 14 / 4", false),
        ("a = 7\na += 0.5", false),
        ("b = 1\na = b\nb = 0.5\na = b", false),
    ] {
        let expected = if whole {
            "a ÷ 2 + a ％ 2 を返す"
        } else {
            "切り捨て(a / 2) + 余り(a, 2) を返す"
        };
        assert_eq!(
            listed(&format!("{before}\nreturn a // 2 + a % 2")).last().unwrap(),
            expected,
            "{before}"
        );
    }
}

#[test]
fn the_words_that_the_description_lacks_are_listed_and_no_others() {
    let code = code("# 偽\nprint(int(math.sqrt(2)))\nwhile True:\n    break\nreturn math.sin(1)");
    assert_eq!(
        code.unofficial_words(),
        ["関数", "平方根", "真", "繰り返しを抜ける", "sin", "を返す"]
    );
}
