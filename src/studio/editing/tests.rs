use super::{
    Command::{self, *},
    Document, Motion, Selection,
    colours::{self, Syntax},
    search::Query,
};
use crate::{
    base::math::Rng,
    python::{TokenKind, tokens},
};

/// `‹` marks the anchor and `|` the cursor.
fn document(marked: &str) -> Document {
    let cursor = marked.replace('‹', "").find('|').unwrap();
    let anchor = marked.replace('|', "").find('‹').unwrap_or(cursor);
    let mut document = Document::new(&marked.replace(['‹', '|'], ""), 1_000);
    document.select(Selection { anchor, cursor });
    document
}

fn shown(document: &Document) -> String {
    let (selection, mut text) = (document.selection(), document.text().to_owned());
    text.insert(selection.cursor, '|');
    if !selection.is_empty() {
        text.insert(selection.anchor + usize::from(selection.anchor > selection.cursor), '‹');
    }
    text
}

fn after(marked: &str, commands: &[Command]) -> String {
    let mut document = document(marked);
    for command in commands {
        document.apply(command);
    }
    shown(&document)
}

fn keys(text: &str) -> Vec<Command> {
    text.chars().map(|c| if c == '\n' { NewLine } else { Type(c.into()) }).collect()
}

#[test]
fn typing_indents_as_the_file_does() {
    let typed = keys("def f():\ntry:\nif a == '#':\nreturn 1\nelse:\nb = [\n1]");
    let expected = "def f():\n    try:\n        if a == '#':\n            return 1\n        else:\n            b = [\n                1]|";
    assert_eq!(after("|", &typed), expected);
    assert_eq!(after("try:\n\ta = 1|", &keys("\nexcept E:\nb")), "try:\n\ta = 1\nexcept E:\n\tb|");
    assert_eq!(after("if a:\n  if b:|", &[NewLine]), "if a:\n  if b:\n    |");
    assert_eq!(after("f(a,| b)", &[NewLine]), "f(a,\n|b)");
    assert_eq!(after("        |a", &[Delete(Motion::Left)]), "    |a");
    assert_eq!(after("a|", &[Tab]), "a   |");
    let own_else = "if a:\n    for b in c:\n        d\n    else";
    assert_eq!(after(&format!("{own_else}|"), &keys(":")), format!("{own_else}:|"));
}

#[test]
fn lines_are_indented_and_commented_with_the_selection_kept() {
    assert_eq!(after("‹a\n\nb\n|c", &[Tab]), "‹    a\n\n    b\n|c");
    assert_eq!(after("  |  a\n      b‹b\nc", &[Dedent]), "|a\n    b‹b\nc");
    assert_eq!(after("\t\ta|", &[Dedent]), "\ta|");
    let block = "    i‹f a:\n\n        b| # c";
    assert_eq!(after(block, &[ToggleComment]), "    # i‹f a:\n\n    #     b| # c");
    assert_eq!(after(block, &[ToggleComment, ToggleComment]), block);
    assert_eq!(after("#a|", &[ToggleComment]), "a|");
}

#[test]
fn the_cursor_keeps_its_column_through_short_and_wide_lines() {
    let down = Move(Motion::Lines(1));
    assert_eq!(after("abcd|e\nx\nあいう", &[down.clone(), down]), "abcde\nx\nあい|う");
    assert_eq!(after("  a.b_c  |", &[Extend(Motion::WordLeft)]), "  a.|b_c  ‹");
    assert_eq!(after("  ab|", &[Move(Motion::LineStart)]), "  |ab");
    assert_eq!(after("  |ab", &[Move(Motion::LineStart)]), "|  ab");
}

#[test]
fn pasted_text_takes_the_files_line_ends_and_indent() {
    let paste = [Paste("if b:\r\n\tc = '\t'\r\n".into())];
    assert_eq!(after("if a:\n  a\n|", &paste), "if a:\n  a\nif b:\n  c = '\t'\n|");
    assert_eq!(after("|", &paste), "if b:\n\tc = '\t'\n|");
}

#[test]
fn an_edit_past_the_limit_is_refused_whole() {
    let mut full = document("‹keep|");
    full.apply(&Paste("x".repeat(1_001)));
    assert_eq!((shown(&full).as_str(), full.is_full, full.can_undo()), ("‹keep|", true, false));
    full.replace_all(&[1..2, 2..3], &"x".repeat(600));
    assert_eq!((full.text(), full.is_full), ("keep", true));
}

#[test]
fn undo_takes_back_a_line_of_typing_or_a_reload() {
    let mut document = document("|");
    for key in keys("ab\ncd") {
        document.apply(&key);
    }
    document.adopt("top\nab\ncd");
    assert_eq!(shown(&document), "top\nab\ncd|");
    let undone = [(); 3].map(|()| {
        document.apply(&Undo);
        shown(&document)
    });
    assert_eq!(undone, ["ab\ncd|", "ab|", "|"]);
}

#[test]
fn a_mark_follows_its_text_until_that_is_edited() {
    let mut document = document("|a = b\n");
    document.marked = Some(4..5);
    document.apply(&Paste("あ\n".into()));
    assert_eq!(document.marked, Some(8..9));
    document.replace(9..9, "c");
    assert_eq!(document.marked, Some(8..8));
}

#[test]
fn a_search_is_loose_unless_it_is_exact() {
    let mut document = document("|x = max(X, 速x) + x");
    let query = |is_exact| Query { text: "x".into(), is_exact };
    assert_eq!(query(false).matches(document.text()).len(), 5);
    document.replace_all(&query(true).matches(document.text()), "dx");
    assert_eq!(document.text(), "dx = max(X, 速x) + dx");
}

#[test]
fn each_part_of_a_line_has_its_colour() {
    use Syntax::*;
    let line = "end''' if f(1e3, rb'#') else f'{{{g(2):03}}}' # no";
    let parts = colours::of_line(line, 6).into_iter().map(|(span, syntax)| (&line[span], syntax));
    let expected = [
        ("end'''", Text),
        ("if", Keyword),
        ("f", Function),
        ("1e3", Number),
        ("rb", Text),
        ("'#'", Text),
        ("else", Keyword),
        ("f", Text),
        ("'{{{", Text),
        ("g", Function),
        ("2", Number),
        (":03}}}'", Text),
        ("# no", Comment),
    ];
    assert_eq!(parts.collect::<Vec<_>>(), expected);
    assert_eq!(document("f(')',\n [1])|").bracket_pair(), Some([1, 11]));
}

#[test]
fn any_editing_keeps_the_lines_true_and_can_be_undone() {
    use Motion::*;
    let start = "if あ:\n\t'''é\n'''# '\n";
    let mut commands =
        vec![NewLine, Tab, Indent, Dedent, ToggleComment, Undo, Redo, Paste("い\n\t".into())];
    for motion in [Left, Right, WordLeft, WordRight, Lines(1), Lines(-2), LineStart, LineEnd] {
        commands.extend([Move(motion), Extend(motion), Delete(motion)]);
    }
    commands.extend(
        ["'''", "\"", "\\", "else", ":", " ", "う", "f'{", "("].map(|text| Type(text.into())),
    );
    for seed in 0..30 {
        let (mut document, mut rng) = (Document::new(start, 300), Rng(seed));
        document.marked = Some(3..6);
        for _ in 0..100 {
            document.apply(&commands[rng.below(commands.len())]);
            let text = document.text();
            assert!(
                text.split('\n').eq((0..document.line_count()).map(|line| document.line(line)))
            );
            assert!(text.get(document.marked.clone().unwrap()).is_some());
            for token in tokens(text) {
                let is_long = token.kind != TokenKind::LineEnd && token.text.contains('\n');
                assert_eq!(
                    document
                        .long_string_at(token.at.start + 1)
                        .filter(|string| string.start == token.at.start),
                    is_long.then_some(&token.at),
                    "{text:?}"
                );
            }
            colours::of_line(document.line(document.line_of(document.selection().cursor)), 0);
            document.bracket_pair();
        }
        while document.can_undo() {
            document.apply(&Undo);
        }
        assert_eq!(document.text(), start);
    }
}
