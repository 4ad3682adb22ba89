//! Links and pzprv3 files.

#![no_main]

use quadrille::formats::{is_link, read, read_link};
use quadrille_fuzz::exercise;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    exercise(if is_link(&text) { read_link(&text) } else { read(&text, Some("pzprv3"), None) });
});
