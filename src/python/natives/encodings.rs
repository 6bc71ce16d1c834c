//! `str.encode` and `bytes.decode`.

use super::{characters::escaped, string_kind::Kind};
use crate::python::{
    data::{Value, class},
    machine::{Interrupt, Machine, Result, error},
};
use encoding_rs::{DecoderResult, Encoding, UTF_8, UTF_16BE, UTF_16LE};

#[derive(Clone, Copy)]
enum Codec {
    /// ASCII or Latin-1, whose bytes are the code points below this one.
    Below(u32),
    Standard(&'static Encoding),
    /// One that starts with a byte order mark.
    Marked(&'static Encoding),
}

struct Coding {
    codec: Codec,
    name: String,
    errors: String,
}

pub fn register(machine: &mut Machine) {
    Kind::Str.method(machine, "encode(self, /, encoding=, errors=)", |_, machine, args| {
        let bytes = encode(machine, args[0], args.get(1), args.get(2))?;
        Ok(machine.heap.new_bytes(bytes))
    });
    for kind in [Kind::Bytes, Kind::ByteArray] {
        kind.method(machine, "decode(self, /, encoding=, errors=)", |_, machine, args| {
            decode(machine, args[0], args.get(1), args.get(2))
        });
    }
}

impl Coding {
    fn new(machine: &Machine, encoding: Option<Value>, errors: Option<Value>) -> Result<Self> {
        let given = encoding.map_or(Ok("utf-8"), |encoding| machine.text(encoding))?;
        let label = given.to_lowercase().replace(['_', ' '], "-");
        let (codec, name) = match label.replace('-', "").as_str() {
            "utf8" | "u8" => (Codec::Standard(UTF_8), "utf-8"),
            "utf8sig" => (Codec::Marked(UTF_8), "utf-8"),
            "utf16" => (Codec::Marked(UTF_16LE), "utf-16-le"),
            "utf16le" => (Codec::Standard(UTF_16LE), "utf-16-le"),
            "utf16be" => (Codec::Standard(UTF_16BE), "utf-16-be"),
            "ascii" | "usascii" => (Codec::Below(128), "ascii"),
            "latin1" | "latin" | "l1" | "iso88591" => (Codec::Below(256), "latin-1"),
            "cp932" | "ms932" | "mskanji" => (Codec::Standard(encoding_rs::SHIFT_JIS), "cp932"),
            "sjis" | "shiftjis" => (Codec::Standard(encoding_rs::SHIFT_JIS), "shift_jis"),
            "eucjp" => (Codec::Standard(encoding_rs::EUC_JP), "euc_jp"),
            "cp936" => (Codec::Standard(encoding_rs::GBK), "gbk"),
            "cp949" => (Codec::Standard(encoding_rs::EUC_KR), "cp949"),
            _ => match Encoding::for_label_no_replacement(label.as_bytes()) {
                Some(encoding) => (Codec::Standard(encoding), label.as_str()),
                None => {
                    return Err(error(class::LOOKUP_ERROR, format!("unknown encoding: {given}")));
                }
            },
        };
        let errors = errors.map_or(Ok("strict"), |errors| machine.text(errors))?.to_owned();
        Ok(Self { codec, name: name.to_owned(), errors })
    }

    fn unknown_handler(&self) -> Interrupt {
        error(class::LOOKUP_ERROR, format!("unknown error handler name '{}'", self.errors))
    }

    fn can_encode(&self, character: char) -> bool {
        match self.codec {
            Codec::Below(limit) => u32::from(character) < limit,
            Codec::Standard(encoding) | Codec::Marked(encoding) => {
                !encoding.encode(character.encode_utf8(&mut [0; 4])).2
            }
        }
    }

    /// The text with what cannot be encoded replaced, as `errors` says.
    fn encodable(&self, text: &str) -> Result<String> {
        let mut result = String::new();
        for (position, (offset, character)) in text.char_indices().enumerate() {
            let shown = || escaped(&character.to_string());
            match self.errors.as_str() {
                _ if character.is_ascii() || self.can_encode(character) => result.push(character),
                "ignore" => {}
                "replace" => result.push('?'),
                "backslashreplace" => result += &shown(),
                "xmlcharrefreplace" => result += &format!("&#{};", u32::from(character)),
                "strict" => {
                    let run =
                        text[offset..].chars().take_while(|each| !self.can_encode(*each)).count();
                    let (count, reason) = match self.codec {
                        Codec::Below(limit) => (run, format!("ordinal not in range({limit})")),
                        _ => (1, "illegal multibyte sequence".to_owned()),
                    };
                    let what = match count {
                        1 => format!("character '{}' in position {position}", shown()),
                        _ => format!("characters in position {position}-{}", position + count - 1),
                    };
                    let message = format!("'{}' codec can't encode {what}: {reason}", self.name);
                    return Err(error(class::UNICODE_ENCODE_ERROR, message));
                }
                _ => return Err(self.unknown_handler()),
            }
        }
        Ok(result)
    }

    /// What stands for the bytes from `start` to `end`, which cannot be decoded.
    fn substitute(&self, bytes: &[u8], start: usize, end: usize) -> Result<String> {
        match self.errors.as_str() {
            "ignore" => return Ok(String::new()),
            "replace" => return Ok(char::REPLACEMENT_CHARACTER.into()),
            "backslashreplace" => {
                return Ok(bytes[start..end].iter().map(|byte| format!("\\x{byte:02x}")).collect());
            }
            "strict" => {}
            _ => return Err(self.unknown_handler()),
        }
        let reason = match self.name.as_str() {
            "ascii" => "ordinal not in range(128)",
            "utf-8" if !(0xC2..=0xF4).contains(&bytes[start]) => "invalid start byte",
            "utf-8" if end == bytes.len() => "unexpected end of data",
            "utf-8" => "invalid continuation byte",
            _ => "illegal multibyte sequence",
        };
        let what = match end - start {
            1 => format!("byte {:#04x} in position {start}", bytes[start]),
            _ => format!("bytes in position {start}-{}", end - 1),
        };
        Err(error(
            class::UNICODE_DECODE_ERROR,
            format!("'{}' codec can't decode {what}: {reason}", self.name),
        ))
    }
}

pub(super) fn encode(
    machine: &mut Machine,
    text: Value,
    encoding: Option<Value>,
    errors: Option<Value>,
) -> Result<Vec<u8>> {
    let coding = Coding::new(machine, encoding, errors)?;
    Kind::Str.scan(machine, text, if coding.name == "utf-8" { 1 } else { 30 })?;
    let text = machine.text(text)?;
    let (encoding, mark) = match coding.codec {
        Codec::Below(_) => {
            return Ok(coding.encodable(text)?.chars().map(|each| each as u8).collect());
        }
        Codec::Standard(encoding) => (encoding, ""),
        Codec::Marked(encoding) => (encoding, "\u{FEFF}"),
    };
    let units = mark.encode_utf16().chain(text.encode_utf16());
    Ok(match encoding {
        _ if encoding == UTF_8 => [mark, text].concat().into_bytes(),
        _ if encoding == UTF_16LE => units.flat_map(u16::to_le_bytes).collect(),
        _ if encoding == UTF_16BE => units.flat_map(u16::to_be_bytes).collect(),
        _ => encoding.encode(&coding.encodable(text)?).0.into_owned(),
    })
}

pub(super) fn decode(
    machine: &mut Machine,
    bytes: Value,
    encoding: Option<Value>,
    errors: Option<Value>,
) -> Result<Value> {
    let coding = Coding::new(machine, encoding, errors)?;
    let bytes = machine.bytes(bytes)?.clone();
    machine.reserve(bytes.len(), 4)?;
    let mut text = String::new();
    let mut decoder = match coding.codec {
        Codec::Standard(encoding) => encoding.new_decoder_without_bom_handling(),
        Codec::Marked(encoding) => encoding.new_decoder(),
        Codec::Below(limit) => {
            for (position, byte) in bytes.iter().enumerate() {
                if u32::from(*byte) < limit {
                    text.push((*byte).into());
                } else {
                    machine.spend(40)?;
                    text += &coding.substitute(&bytes, position, position + 1)?;
                }
            }
            return Ok(machine.heap.new_str(text));
        }
    };
    // Decoding straight into the text would touch all of its spare room after each bad byte.
    let (mut position, mut piece) = (0, String::with_capacity(1024));
    loop {
        let (result, read) =
            decoder.decode_to_string_without_replacement(&bytes[position..], &mut piece, true);
        position += read;
        text += &piece;
        piece.clear();
        match result {
            DecoderResult::InputEmpty => return Ok(machine.heap.new_str(text)),
            DecoderResult::OutputFull => {}
            DecoderResult::Malformed(bad, after) => {
                machine.spend(40)?;
                let end = position - usize::from(after);
                text += &coding.substitute(&bytes, end - usize::from(bad), end)?;
            }
        }
    }
}
