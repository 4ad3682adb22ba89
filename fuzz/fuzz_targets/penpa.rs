//! Penpa+ links.
//!
//! Changing a byte of a link nearly always breaks its packing, so the target packs the input
//! itself. The first byte chooses the genre, or none. Then comes the text of `p=`, and after a NUL
//! that of `a=`. An input that is a link already is read as it is.

#![no_main]

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use quadrille::formats::{Format, ReadOptions, is_link, read_link, write_penpa};
use quadrille::{AnyGenre, Puzzle, PuzzleFile};
use quadrille_fuzz::exercise;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, bytes)) = bytes.split_first() else { return };
    let genre = AnyGenre::all().get(usize::from(choice % 32)).map(|genre| genre.info().id());
    let text = String::from_utf8_lossy(bytes);
    let link = match text.split_once('\0') {
        _ if is_link(&text) => text.to_string(),
        Some((puzzle, check)) => format!("#m=solve&p={}&a={}", pack(puzzle), pack(check)),
        None => format!("#m=edit&p={}", pack(&text)),
    };
    let options = ReadOptions::new().with_genre(genre);
    if let Some(file) = exercise(options.read_line(Format::Links, &link)) {
        written_link_reads_back(&file);
    }
});

/// Deflate's stored blocks, which cost no time to make.
fn pack(text: &str) -> String {
    let mut bytes = Vec::new();
    for block in text.as_bytes().chunks(usize::from(u16::MAX)) {
        let length = block.len() as u16;
        bytes.push(0);
        bytes.extend([length, !length].map(u16::to_le_bytes).as_flattened());
        bytes.extend(block);
    }
    bytes.extend([1, 0, 0, 0xff, 0xff]);
    STANDARD.encode(bytes)
}

fn written_link_reads_back(file: &PuzzleFile) {
    let Some(puzzle) = file.puzzle().as_pencil() else { return };
    let solution = file.solution().filter(|board| puzzle.check(board).is_solved());
    let mut document = file.to_document();
    if solution.is_none() {
        document.remove("solution");
    }
    let Ok(link) = write_penpa(&document) else { return };
    let input = read_link(link.url()).unwrap_or_else(|error| panic!("{error}\n{link}"));
    assert_eq!(input.warnings(), [], "{link}");
    let again = PuzzleFile::from_document(input.into_document())
        .unwrap_or_else(|error| panic!("{error}\n{link}"));
    assert_eq!(again.puzzle(), file.puzzle(), "{link}");
    assert_eq!(again.solution(), solution, "{link}");
    for key in ["title", "author"] {
        assert_eq!(again.document().text(key), file.document().text(key), "{link}");
    }
}
