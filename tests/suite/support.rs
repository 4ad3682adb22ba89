//! What the modules of the suite share.

use std::fs;
use std::path::{Path, PathBuf};

use quadrille::grid::Symmetry;
use quadrille::{AnyGenre, AnyPencil, Pencil, PuzzleFile};

/// The genres that neither puzz.link nor Penpa+ has.
pub(crate) const WITHOUT_LINKS: [&str; 5] =
    ["consecutive-loop", "fortress", "gapped-kakuro", "horse-snake", "snail"];

/// One test for each pencil genre, which calls `$run` with its id.
macro_rules! for_each_pencil_genre {
    ($(#[$attribute:meta])? $run:path) => {
        for_each_pencil_genre! {
            @tests [$(#[$attribute])?] $run:
            akari consecutive_loop double_back fillomino fortress galaxies gapped_kakuro heyawacky
            horse_snake kakuro lits masyu nurikabe shikaku slitherlink snail star_battle tapa yajilin
        }
    };
    (@tests $attribute:tt $run:path: $($name:ident)*) => {
        $(for_each_pencil_genre! { @test $attribute $run: $name })*

        #[test]
        fn every_pencil_genre_has_a_test() {
            let tested = [$(stringify!($name).replace('_', "-")),*];
            assert_eq!(crate::support::pencil_ids(), tested);
        }
    };
    (@test [$(#[$attribute:meta])?] $run:path: $name:ident) => {
        #[test]
        $(#[$attribute])?
        fn $name() {
            $run(&stringify!($name).replace('_', "-"));
        }
    };
}

/// The path of something in the repository.
pub(crate) fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// A genre's records in one part of the corpus, one a line. Not every part has every genre.
///
/// They are other people's puzzles, kept beside the repository, so a test that calls this is
/// `#[ignore]`d.
pub(crate) fn corpus(part: &str, id: &str) -> String {
    let folder = repository("../shared/corpus").join(part);
    assert!(folder.is_dir(), "this test needs ../shared/corpus/{part}");
    let path = folder.join(format!("{id}.jsonl"));
    if path.exists() { fs::read_to_string(path).unwrap() } else { String::new() }
}

/// The example in a genre's manual.
pub(crate) fn example(genre: &AnyGenre) -> PuzzleFile {
    let id = genre.info().id();
    let text = genre.example().unwrap_or_else(|| panic!("the manual of {id} has no example"));
    PuzzleFile::parse(text).unwrap_or_else(|error| panic!("the example of {id}: {error}"))
}

/// The ids of the registry's pencil genres, sorted.
pub(crate) fn pencil_ids() -> Vec<&'static str> {
    let pencils =
        AnyGenre::all().iter().filter(|genre| example(genre).puzzle().as_pencil().is_some());
    let mut ids: Vec<_> = pencils.map(|genre| genre.info().id()).collect();
    ids.sort_unstable();
    ids
}

pub(crate) fn pencil(file: &PuzzleFile) -> &AnyPencil {
    file.puzzle().as_pencil().expect("a pencil puzzle")
}

/// The files in a folder of the repository that have this extension, sorted.
pub(crate) fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let entries =
        fs::read_dir(repository(folder)).unwrap_or_else(|error| panic!("{folder}: {error}"));
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|given| given == extension));
    paths.sort();
    paths
}

pub(crate) fn load(path: &Path) -> PuzzleFile {
    let text = fs::read_to_string(path).unwrap();
    PuzzleFile::parse(&text).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// The puzzle in the one form that all ways of writing it share.
pub(crate) fn normal(file: &PuzzleFile) -> AnyPencil {
    pencil(file).transformed(Symmetry::IDENTITY).unwrap()
}
