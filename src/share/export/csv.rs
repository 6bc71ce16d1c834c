//! CSV that Excel opens correctly.

use csv::{Terminator, WriterBuilder};

/// Tells Excel that the file is UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// The rows as the text of a file, with quotes only around the fields that need them.
pub fn table(rows: &[Vec<String>]) -> String {
    let mut writer = WriterBuilder::new()
        .terminator(Terminator::CRLF)
        .flexible(true)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in rows {
        writer.write_record(row).expect("writing to memory cannot fail");
    }
    let bytes = writer.into_inner().expect("writing to memory cannot fail");
    String::from_utf8(bytes).expect("every field is UTF-8")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_commas_quotes_and_line_breaks_need_quotes() {
        let rows = [["a b", "", "#1'"], ["1,5", "\"x\"", "名前"], ["a\nb", "a\rb", ""]];
        assert_eq!(
            table(&rows.map(|row| row.map(String::from).to_vec())),
            "\u{feff}a b,,#1'\r\n\"1,5\",\"\"\"x\"\"\",名前\r\n\"a\nb\",\"a\rb\",\r\n"
        );
    }
}
