//! Texts of several puzzles: emails, Tatham's IDs and saves, Janko's blocks and JSON arrays. The
//! first byte picks the genre, or none.

#![no_main]

use quadrille::AnyGenre;
use quadrille::formats::ReadOptions;
use quadrille_fuzz::exercise_each;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, bytes)) = bytes.split_first() else { return };
    let genre = AnyGenre::all().get(usize::from(choice % 32)).map(|genre| genre.info().id());
    exercise_each(&ReadOptions::new().with_genre(genre), bytes);
});
