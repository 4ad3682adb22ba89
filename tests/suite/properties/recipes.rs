//! What a tiny puzzle of each genre may be made of.

use quadrille::grid::Cell;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Random;

/// A part of a puzzle besides its grid's tokens.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Part {
    /// Regions of about this many cells. With 0, there are as many as rows.
    Regions(usize),
    Holes,
    Walls,
    Flag(&'static str),
    /// A number from 1 to this one.
    Number(&'static str, u32),
    Path,
    Lines,
    /// Many numbers of a solution as givens, without which brute force would take too long.
    Revealed,
}

#[derive(Clone, Copy)]
pub(super) enum Clues {
    None,
    /// One of these tokens in about this many cells of a hundred.
    Scattered(u32, &'static str),
    /// Sums along the top and the left, and a few blocks and givens.
    Sums,
}

pub(super) struct Recipe {
    /// Rows and columns.
    pub(super) sizes: &'static [(usize, usize)],
    pub(super) clues: Clues,
    pub(super) parts: &'static [Part],
    /// Text that must stand in the file of some solvable puzzle, to show that an option is tried.
    pub(super) must_see: &'static [&'static str],
}

const SMALL: &[(usize, usize)] = &[(1, 1), (1, 4), (2, 2), (3, 2), (2, 4), (3, 3), (3, 4), (4, 3)];
const MEDIUM: &[(usize, usize)] =
    &[(1, 1), (5, 1), (2, 3), (3, 3), (2, 5), (3, 4), (4, 3), (4, 4), (5, 3), (4, 5)];
const LOOPS: &[(usize, usize)] = &[(1, 3), (2, 2), (2, 4), (3, 3), (3, 4), (4, 3), (4, 4), (3, 5)];

pub(super) fn recipe(id: &str) -> Recipe {
    use Clues::Scattered;
    use Part::{Flag, Holes, Lines, Number, Path, Regions, Revealed, Walls};
    let (sizes, clues, parts, must_see): (&[_], _, &[_], &[_]) = match id {
        "akari" => (MEDIUM, Scattered(25, "# # 0 1 1 2 2 3 4"), &[], &["#", "0", "2"]),
        "consecutive-loop" => (
            // No grid below 6×6 has a solution.
            &[(1, 1), (3, 3), (4, 4), (6, 6), (6, 6), (6, 6), (6, 6), (6, 6)],
            Scattered(8, "1 2 3 4 5 6"),
            &[Lines, Revealed],
            &["lines"],
        ),
        "double-back" => (
            &[(2, 4), (3, 3), (3, 5), (3, 4), (4, 3), (4, 4), (4, 4), (4, 5)],
            Clues::None,
            &[Regions(6), Holes, Walls],
            &["#", "walls"],
        ),
        "fillomino" => (SMALL, Scattered(35, "1 1 2 2 3 3 4 5 6 7 10 11"), &[], &["1", "5"]),
        "fortress" => (&[(3, 3), (3, 4), (4, 4), (4, 4), (5, 5)], Scattered(35, "o"), &[], &[]),
        "galaxies" => (SMALL, Scattered(35, "o o o > v +"), &[], &[" >", " v", "+"]),
        "gapped-kakuro" => (&[(2, 2), (2, 4), (3, 2), (3, 3), (3, 4)], Clues::Sums, &[], &["\\0"]),
        "heyawacky" => (
            MEDIUM,
            Scattered(12, "0 1 1 2 2 3"),
            &[Regions(3), Walls, Flag("reentry")],
            &["walls", "reentry = true"],
        ),
        "horse-snake" => (MEDIUM, Scattered(22, "o o o o o 0 1 1 2 3"), &[], &["0", "2"]),
        "kakuro" => (&[(2, 2), (2, 4), (3, 2), (3, 3), (3, 4), (4, 3)], Clues::Sums, &[], &[]),
        "lits" => (
            &[(1, 4), (2, 3), (2, 5), (3, 4), (4, 3), (4, 4), (5, 3), (4, 5)],
            Clues::None,
            &[Regions(6), Holes, Walls],
            &["#", "3", "walls"],
        ),
        "masyu" => (LOOPS, Scattered(15, "w w b"), &[], &[" w", " b"]),
        "nurikabe" => (MEDIUM, Scattered(18, "1 1 2 2 3 4 5 7 ? ?"), &[], &["?", "4"]),
        "shikaku" => (SMALL, Scattered(30, "1 2 2 3 4 4 6 ? ?"), &[], &["?", "4"]),
        "slitherlink" => (
            &[(1, 1), (1, 3), (2, 2), (3, 2), (2, 4), (3, 3), (3, 3)],
            Scattered(35, "0 1 1 2 2 3 3 4 ?"),
            &[],
            &["?", "0", "3"],
        ),
        "snail" => (
            &[(1, 1), (2, 2), (3, 3), (4, 4), (4, 4), (5, 5)],
            Scattered(15, "x x 1 2 3"),
            &[Number("digits", 3), Path],
            &["x", "path", "digits = 2"],
        ),
        "star-battle" => (
            &[(1, 1), (3, 3), (4, 4), (4, 5), (5, 5), (5, 5), (6, 6)],
            Clues::None,
            &[Regions(0), Holes, Number("stars", 2)],
            &["#"],
        ),
        "tapa" => (
            MEDIUM,
            Scattered(22, "0 1 2 3 4 5 7 8 1,1 1,2 1,3 2,2 1,1,1 ? ? ? ?,? 1,? 1,?,?"),
            &[Flag("allow_zero")],
            &["?", ",", "allow_zero = true"],
        ),
        "yajilin" => (
            LOOPS,
            Scattered(12, "# # ?> ?v 0< 0> 0^ 0v 1< 1> 1^ 1v 2> 2v"),
            &[],
            &["#", "?", "0", "1"],
        ),
        _ => panic!("{id} needs a recipe"),
    };
    Recipe { sizes, clues, parts, must_see }
}

impl Clues {
    /// A token for `cell`, which is blank as often as the genre's cells are.
    pub(super) fn token(self, cell: Cell, random: &mut Random) -> String {
        match self {
            Clues::Scattered(share, _) if !random.random_ratio(share, 100) => ".".into(),
            Clues::Sums if cell.row() > 0 && cell.col() > 0 && random.random_ratio(4, 5) => {
                ".".into()
            }
            _ => self.clue(cell, random),
        }
    }

    pub(super) fn clue(self, cell: Cell, random: &mut Random) -> String {
        let sum = |random: &mut Random| match random.random_range(0..12) {
            0 => String::new(),
            1 => "0".into(),
            2 | 3 => random.random_range(1..=25).to_string(),
            _ => random.random_range(1..=11).to_string(),
        };
        let token = match (self, cell.row(), cell.col()) {
            (Clues::None, ..) => ".".into(),
            (Clues::Scattered(_, tokens), ..) => {
                tokens.split(' ').collect::<Vec<_>>().choose(random).unwrap().to_string()
            }
            (Clues::Sums, 0, 0) => "#".into(),
            (Clues::Sums, 0, _) => format!("{}\\", sum(random)),
            (Clues::Sums, _, 0) => format!("\\{}", sum(random)),
            (Clues::Sums, ..) if random.random() => random.random_range(1..=9).to_string(),
            (Clues::Sums, ..) => format!("{}\\{}", sum(random), sum(random)),
        };
        if token == "\\" { "#".into() } else { token }
    }
}
