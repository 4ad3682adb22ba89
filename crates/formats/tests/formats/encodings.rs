use std::io::BufReader;

use quadrille_core::Document;
use quadrille_formats::{Encoding, Format, Lines, ReadOptions, decode, read};

use crate::value;

const TEXT: &str = "Ét€\r\n\r\nb\rc\n";

fn encodings(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{text}");
    vec![
        text.into(),
        marked.clone().into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        text.chars().map(|letter| if letter == '€' { 0x80 } else { letter as u8 }).collect(),
    ]
}

#[test]
fn every_encoding_gives_the_same_text_and_lines() {
    for bytes in encodings(TEXT) {
        assert_eq!(decode(&bytes), TEXT);
        for capacity in [1, 3, 64] {
            let lines = Lines::new(BufReader::with_capacity(capacity, &bytes[..]));
            assert_eq!(lines.map(Result::unwrap).collect::<Vec<_>>(), ["Ét€", "", "b", "c"]);
        }
    }
    assert_eq!(decode(b"a\0b\0"), "ab");
    let mixed = Lines::new(&b"Caf\xe9\nCaf\xc3\xa9"[..]);
    assert_eq!(mixed.map(Result::unwrap).collect::<Vec<_>>(), ["Café", "Café"]);
}

#[test]
fn a_guessed_encoding_is_named_and_can_be_overruled() {
    let text = "author = '見本の作者'\ngrid = '.'";
    let bytes = encoding_rs::SHIFT_JIS.encode(text).0;
    let told = |name: &str| ReadOptions::new().with_encoding(name.parse::<Encoding>().unwrap());
    let guessed = ReadOptions::new().read_bytes(&bytes).unwrap();
    assert_eq!(value(&guessed, "author"), "見本の作者");
    assert!(guessed.notes()[0].message().contains("Shift_JIS"));
    assert_eq!(ReadOptions::new().read_bytes(text.as_bytes()).unwrap().notes(), []);
    assert_eq!(told("sjis").read_bytes(&bytes).unwrap().notes(), []);
    assert!(value(&told("latin1").read_bytes(&bytes).unwrap(), "author").starts_with('Œ'));
    let error = told("utf-8").read_bytes(&bytes).unwrap_err().to_string();
    assert!(error.starts_with("line 1, column 11: this is not valid UTF-8"), "{error}");
    assert!("klingon".parse::<Encoding>().is_err());
}

#[test]
fn a_line_past_the_limit_is_refused_and_the_next_is_read() {
    for bytes in encodings(&format!("{{}}{}\n{{}}", " ".repeat(Document::MAX_BYTES + 100))) {
        let lines: Vec<String> = Lines::new(&bytes[..]).map(Result::unwrap).collect();
        assert!(lines[0].len() < Document::MAX_BYTES + 100);
        assert!(Format::Collection.read_line(&lines[0]).unwrap_err().to_string().contains("4 MiB"));
        assert_eq!(lines[1..], ["{}"]);
    }
}

#[test]
fn content_counts_for_more_than_the_extension() {
    for (text, extension, format) in [
        ("# note\ngenre = 'tapa'", "txt", Format::PuzzleFile),
        ("{\n  \"genre\": \"tapa\"\n}", "json", Format::PuzzleFile),
        ("source='https://puzz.link/p?tapa/1/1/g'\ngrid='.'", "toml", Format::PuzzleFile),
        ("{\"genre\": \"tapa\"}\n{}", "txt", Format::Collection),
        ("broken\n{}", "JSONL", Format::Collection),
        ("# Monday\n\ntapa/1/1/g", "txt", Format::Links),
        ("Monday\nhttps://puzz.link/p?tapa/1/1/g", "txt", Format::Links),
        ("pzprv3.1\nlits", "txt", Format::Pzprv3),
        ("# . 1\n. . .", "txt", Format::Grid),
        ("Genre: Tapa\nhttps://puzz.link/p?tapa/1/1/g\n. 1\n. .", "txt", Format::Grid),
    ] {
        assert_eq!(Format::detect(text, Some(extension)), format, "{text}");
    }
}

#[test]
fn what_is_not_one_puzzle_is_named() {
    for (text, words) in
        [("", "empty"), ("{}\n{}", "several"), ("PK\u{3}\u{4}\0", "CSV"), (". 1\n. .", "--genre")]
    {
        let message = read(text, None, None).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
}
