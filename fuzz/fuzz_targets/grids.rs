//! Bare grids, arrays, tables and CSV, in any encoding. The first byte picks the genre and the
//! extension.

#![no_main]

use quadrille::AnyGenre;
use quadrille::formats::{Lines, ReadOptions};
use quadrille_fuzz::exercise;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, bytes)) = bytes.split_first() else { return };
    let genres = AnyGenre::all();
    let genre = genres[usize::from(choice / 4) % genres.len()].info().id();
    let extension = [None, Some("txt"), Some("csv"), Some("tsv")][usize::from(choice % 4)];
    exercise(ReadOptions::new().with_extension(extension).with_genre(genre).read_bytes(bytes));
    assert!(Lines::new(bytes).all(|line| line.is_ok_and(|line| !line.contains(['\n', '\r']))));
});
