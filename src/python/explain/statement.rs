//! Looks at the shape of the statement that failed, for something more exact to say than that it
//! cannot be read.

use super::{Found, slips::BLOCK_WORDS};
use crate::python::{
    error::{ErrorKind, PythonError},
    token::{KEYWORDS, Token, TokenKind, indent_of, line_around, logical_lines},
};

/// Recognises what comes along when code is copied from a book, a terminal or a chat.
pub fn pasted(source: &str, offset: usize) -> Found {
    let at = line_around(source, offset);
    let line = source[at.clone()].trim();
    if line.starts_with(">>>") || line.starts_with("```") {
        return Some(PythonError::new(ErrorKind::PastedPrompt).at(&at));
    }
    let mut words = line.trim_start_matches(['$', '!', '%', '>']).split_whitespace();
    if let (Some("pip" | "pip3" | "python" | "python3" | "py" | "pgzrun"), Some(next)) =
        (words.next(), words.next())
        && (next == "install" || next == "-m" || next.ends_with(".py"))
    {
        return Some(PythonError::new(ErrorKind::ShellCommand).at(&at));
    }
    let number = |line: &str| {
        line.trim_start().split(|c: char| !c.is_ascii_digit()).next()?.parse::<u32>().ok()
    };
    let numbers: Vec<_> =
        source.lines().filter(|line| !line.trim().is_empty()).take(3).map(number).collect();
    matches!(numbers[..], [Some(a), Some(b), Some(c)] if a < b && b < c)
        .then(|| PythonError::new(ErrorKind::PastedLineNumbers).at(&at))
}

/// Returns a more exact error than `error`, if there is one. `message` is the compiler's.
pub fn refine(error: &PythonError, source: &str, message: &str) -> Found {
    let lines: Vec<_> = logical_lines(source).collect();
    let is_indent = matches!(error.kind, ErrorKind::MisalignedIndent | ErrorKind::MissingIndent);
    let index = lines.iter().position(|line| error.at.start < line[line.len() - 1].at.end);
    let index = index.or(lines.len().checked_sub(1))?;
    let line = &lines[index][..];
    let place =
        line.iter().position(|token| error.at.start < token.at.end).unwrap_or(line.len() - 1);
    let (token, before) = (&line[place], place.checked_sub(1).map(|before| &line[before]));
    match error.kind {
        _ if is_indent => indent(error, source, &lines[..=index]),
        ErrorKind::UnfilledBlank => Some(stray(token)),
        ErrorKind::MissingTimesSign => {
            let is_named =
                before.is_none_or(|before| matches!(before.text, "def" | "class" | "import" | "."));
            is_named.then(|| {
                PythonError::new(ErrorKind::DigitStartsName).with("name", token.text).at(&token.at)
            })
        }
        ErrorKind::UnclosedString => inner_quote(line),
        ErrorKind::MissingColon => keyword_as_name(line).or_else(|| unfinished(line)),
        ErrorKind::AssignmentInCondition => keyword_as_name(line),
        ErrorKind::InvalidTarget => keyword_as_name(line)
            .or_else(|| first_word(line))
            .or_else(|| malformed_for(line))
            .or_else(|| stray_colon(line)),
        ErrorKind::MixedIndent => {
            odd_indent(source, &lines[..=index], error.kind, |indent| indent.contains('\t'))
        }
        ErrorKind::InvalidSyntax => from_message(message, token)
            .or_else(|| in_f_string(line, place))
            .or_else(|| keyword_as_name(line))
            .or_else(|| first_word(line))
            .or_else(|| malformed_for(line))
            .or_else(|| inner_quote(line))
            .or_else(|| stray_colon(line))
            .or_else(|| at_token(line, place))
            .or_else(|| unfinished(line)),
        _ => None,
    }
}

/// `lines` ends with the line that the error is on.
fn indent(error: &PythonError, source: &str, lines: &[Vec<Token>]) -> Found {
    let (line, earlier) = lines.split_last()?;
    let (first, last) = (&line[0], &line[line.len() - 1]);
    let width = |line: &Vec<Token>| indent_of(&source[line_around(source, line[0].at.start)]).len();
    let opens_block = |line: &Vec<Token>| line[line.len() - 1].text == ":";
    if error.kind == ErrorKind::MissingIndent {
        let above =
            earlier.last().filter(|above| opens_block(above) && error.at.start <= first.at.start);
        let empty = match above {
            None => last,
            Some(above)
                if width(line) < width(above)
                    || matches!(first.text, "else" | "elif" | "except") =>
            {
                &above[above.len() - 1]
            }
            Some(_) => return None,
        };
        return Some(PythonError::new(ErrorKind::EmptyBlock).at(&empty.at));
    }
    if matches!(first.text, "except" | "finally") {
        return Some(
            PythonError::new(ErrorKind::MisalignedExcept).with("word", first.text).at(&first.at),
        );
    }
    let is_uneven = |indent: &str| !indent.len().is_multiple_of(4);
    if let Some(odd) =
        odd_indent(source, lines, error.kind, is_uneven).filter(|odd| odd.at.end < first.at.start)
    {
        return Some(odd);
    }
    let is_deeper = width(line) > earlier.last().map_or(0, width);
    is_deeper.then(|| PythonError::new(ErrorKind::UnexpectedIndent).at(&error.at))
}

/// Python notices an indent only when a later line disagrees with it. If few of the file's lines
/// have an indent that `is_odd`, the last of those that is not far above is the one to mend.
fn odd_indent(
    source: &str,
    lines: &[Vec<Token>],
    kind: ErrorKind,
    is_odd: fn(&str) -> bool,
) -> Found {
    let indents = || source.lines().map(indent_of).filter(|indent| !indent.is_empty());
    let are_few = 4 * indents().filter(|indent| is_odd(indent)).count() <= indents().count();
    let spans = lines
        .iter()
        .rev()
        .take(8)
        .map(|line| line_around(source, line[0].at.start).start..line[0].at.start);
    let at =
        spans.take_while(|at| !at.is_empty()).find(|at| are_few && is_odd(&source[at.clone()]))?;
    Some(PythonError::new(kind).at(&at))
}

/// Finds an f-string with a `{` that is never closed, which the parser reads on past its end.
fn in_f_string(line: &[Token], place: usize) -> Found {
    let [_, text] = line[..=place].array_windows().find(|[prefix, text]| {
        matches!(prefix.text, "f" | "F")
            && text.kind == TokenKind::Text
            && text.text.matches('{').count() != text.text.matches('}').count()
    })?;
    Some(PythonError::new(ErrorKind::MalformedFString).at(&text.at))
}

fn stray_colon(line: &[Token]) -> Found {
    let last = line.last().filter(|last| last.text == ":" && line[0].kind == TokenKind::Name)?;
    Some(PythonError::new(ErrorKind::StrayColon).at(&last.at))
}

fn from_message(message: &str, token: &Token) -> Found {
    let has = |words: &str| message.to_lowercase().contains(words);
    let kind = match () {
        () if has("positional argument") && has("follow") => ErrorKind::ArgumentOrder,
        () if has("default") && has("follow") => ErrorKind::DefaultOrder,
        () if has("duplicate") || has("repeated") => ErrorKind::RepeatedArgument,
        () if has("f-string") => ErrorKind::MalformedFString,
        () if has("unicode") && token.kind == TokenKind::Text => ErrorKind::Backslash,
        () if has("`except` or `finally`") => ErrorKind::MissingExcept,
        () if has("global declaration") => ErrorKind::LateGlobal,
        () => return None,
    };
    Some(PythonError::new(kind).with("name", token.text).at(&token.at))
}

fn keyword_as_name(line: &[Token]) -> Found {
    let word = line.array_windows().find_map(|[a, b]| match (a.kind, b.kind) {
        (TokenKind::Keyword, _)
            if b.text == "="
                && (a.at == line[0].at || !a.is_atom() && !matches!(a.text, "not" | "is")) =>
        {
            Some(a)
        }
        (_, TokenKind::Keyword)
            if matches!(a.text, "def" | "class") || (a.text == "." && line[0].text != "from") =>
        {
            Some(b)
        }
        _ => None,
    })?;
    Some(PythonError::new(ErrorKind::KeywordAsName).with("word", word.text).at(&word.at))
}

/// Finds a first word that is misspelt, missing, or from another language.
fn first_word(line: &[Token]) -> Found {
    const DECLARATIONS: [&str; 9] =
        ["var", "let", "const", "int", "float", "double", "bool", "boolean", "String"];
    let [first, second, ..] = line else { return None };
    let (word, last) = (first.text, &line[line.len() - 1]);
    let opens_block = last.text == ":";
    let error = match word {
        "except" | "finally" if opens_block && line.len() <= 5 => {
            PythonError::new(ErrorKind::MisalignedExcept).with("word", word)
        }
        "def" if line.len() == 3 && opens_block => {
            return Some(
                PythonError::new(ErrorKind::MissingDefBrackets)
                    .with("name", second.text)
                    .at(&second.at),
            );
        }
        "from" => {
            let word = line.iter().find(|word| {
                resembled_keyword(word.text, false) == Some("import") && word.text != "import"
            })?;
            return Some(
                PythonError::instead(ErrorKind::MisspeltKeyword, word.text, "import").at(&word.at),
            );
        }
        _ if first.kind != TokenKind::Name => return None,
        "elseif" | "elsif" => PythonError::instead(ErrorKind::ForeignSpelling, word, "elif"),
        "function" | "func" | "void" if second.is_atom() => {
            PythonError::instead(ErrorKind::ForeignSpelling, word, "def")
        }
        "catch" if opens_block => PythonError::instead(ErrorKind::ForeignSpelling, word, "except"),
        _ if DECLARATIONS.contains(&word) && second.kind == TokenKind::Name => {
            PythonError::new(ErrorKind::Declaration).with("word", word)
        }
        _ if opens_block && word.starts_with("def_") => {
            PythonError::new(ErrorKind::MissingSpace).with("word", "def")
        }
        _ => match resembled_keyword(word, opens_block) {
            Some(meant) if opens_block || second.is_atom() => {
                PythonError::instead(ErrorKind::MisspeltKeyword, word, meant)
            }
            _ if opens_block && second.text == "(" && line[line.len() - 2].text == ")" => {
                PythonError::new(ErrorKind::MissingDef).with("name", word)
            }
            _ => return None,
        },
    };
    Some(error.at(&first.at))
}

/// The keyword that `word` is one slip of the fingers away from.
fn resembled_keyword(word: &str, opens_block: bool) -> Option<&'static str> {
    let lower = word.to_lowercase();
    let fits = |keyword: &&str| {
        BLOCK_WORDS.contains(keyword) == opens_block
            && (opens_block || keyword.len() > 3)
            && strsim::osa_distance(&lower, keyword) <= 1 + keyword.len() / 6
    };
    KEYWORDS.into_iter().filter(|_| word.len() < 12).find(fits)
}

fn malformed_for(line: &[Token]) -> Found {
    let has_in = line.iter().skip(2).any(|token| token.text == "in");
    (line[0].text == "for" && !has_in)
        .then(|| PythonError::new(ErrorKind::MalformedFor).at(&line[0].at))
}

/// Finds an apostrophe that ends its own string, as in `'It's over'`.
fn inner_quote(line: &[Token]) -> Found {
    let [text, _] = line.array_windows().find(|[text, word]| {
        text.kind == TokenKind::Text
            && text.at.end == word.at.start
            && matches!(word.text, "s" | "t" | "m" | "d" | "re" | "ll" | "ve")
            && text.text.ends_with('\'')
    })?;
    Some(
        PythonError::instead(ErrorKind::QuoteInString, "'", "\"")
            .at(&(text.at.end - 1..text.at.end)),
    )
}

fn stray(token: &Token) -> Box<PythonError> {
    let is_visible = |c: &char| {
        !c.is_control()
            && !c.is_whitespace()
            && !matches!(c, '\u{200B}'..='\u{200F}' | '\u{FEFF}' | '`')
    };
    let c = token.text.chars().next().unwrap_or_default();
    let shown = Some(c).filter(is_visible).map_or(format!("U+{:04X}", u32::from(c)), String::from);
    PythonError::new(ErrorKind::StrayCharacter).with("typed", shown).at(&token.at)
}

/// Explains why the parser could not take `line[place]`.
fn at_token(line: &[Token], place: usize) -> Found {
    let token = &line[place];
    if token.kind == TokenKind::Sign
        && (!token.text.is_ascii()
            || token.text.contains(['$', '`', '\\'])
            || token.text.starts_with(char::is_control))
    {
        return Some(stray(token));
    }
    let digits = token.text.trim_start_matches('0');
    if digits.len() < token.text.len()
        && !digits.is_empty()
        && digits.bytes().all(|byte| byte.is_ascii_digit())
    {
        return Some(
            PythonError::instead(ErrorKind::LeadingZero, token.text, digits).at(&token.at),
        );
    }
    let before = &line[place.checked_sub(1)?];
    let mut open = Vec::new();
    for earlier in &line[..place] {
        match earlier.text {
            "(" | "[" | "{" => open.push(earlier.text),
            ")" | "]" | "}" => drop(open.pop()),
            _ => {}
        }
    }
    let kind = match () {
        () if before.text == "new" => {
            return Some(
                PythonError::new(ErrorKind::Declaration).with("word", "new").at(&before.at),
            );
        }
        () if open.last() == Some(&"{") && matches!(token.text, "=" | "," | "}") => {
            ErrorKind::MalformedDict
        }
        () if !before.ends_value() || !(token.is_atom() || token.text == "{") => return None,
        () if (before.kind == TokenKind::Text) != (token.kind == TokenKind::Text)
            && open.len() <= 1
            && open.last() != Some(&"{")
            && line.get(place + 1).is_none_or(|next| next.text != "=") =>
        {
            ErrorKind::MissingPlus
        }
        () if open.is_empty() && !matches!(line[0].text, "import" | "from" | "global") => {
            ErrorKind::MissingSign
        }
        () => ErrorKind::MissingComma,
    };
    Some(
        PythonError::new(kind)
            .with("a", before.text)
            .with("b", token.text)
            .at(&(before.at.start..token.at.end)),
    )
}

fn unfinished(line: &[Token]) -> Found {
    if let [.., name, a, b] = line
        && name.ends_value()
        && [a.text, b.text] == ["-", "-"]
    {
        return Some(
            PythonError::instead(ErrorKind::ForeignSpelling, "--", "-= 1")
                .at(&(a.at.start..b.at.end)),
        );
    }
    let last = line.last()?;
    let wants_more = match last.kind {
        TokenKind::Sign => !last.ends_value() && !matches!(last.text, ":" | ";" | ","),
        _ => matches!(last.text, "and" | "or" | "not" | "in" | "import"),
    };
    wants_more
        .then(|| PythonError::new(ErrorKind::UnfinishedLine).with("word", last.text).at(&last.at))
}
