use std::fmt;

use quadrille_core::ClueId;
use quadrille_grid::{Cell, Place, Size};
use serde::{Deserialize, Serialize};

/// How the places of the clues repeat across the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ClueSymmetry {
    /// They need not.
    None,
    /// They look the same upside down.
    HalfTurn,
    /// They look the same after a quarter turn. The grid must be square.
    QuarterTurn,
    /// The right half mirrors the left.
    Mirror,
}

impl ClueSymmetry {
    /// Every symmetry.
    pub const ALL: &[ClueSymmetry] = &[
        ClueSymmetry::None,
        ClueSymmetry::HalfTurn,
        ClueSymmetry::QuarterTurn,
        ClueSymmetry::Mirror,
    ];

    /// Its name in files and on the command line, such as `half-turn`.
    pub const fn name(self) -> &'static str {
        match self {
            ClueSymmetry::None => "none",
            ClueSymmetry::HalfTurn => "half-turn",
            ClueSymmetry::QuarterTurn => "quarter-turn",
            ClueSymmetry::Mirror => "mirror",
        }
    }

    /// `cell` and the cells that repeat it on a grid of this size, in reading order.
    pub fn images(self, size: Size, cell: Cell) -> Vec<Cell> {
        let (row, col) = (cell.row(), cell.col());
        let far_row = size.rows().saturating_sub(row + 1);
        let far_col = size.cols().saturating_sub(col + 1);
        let mut images = match self {
            ClueSymmetry::None => vec![cell],
            ClueSymmetry::HalfTurn => vec![cell, Cell::new(far_row, far_col)],
            ClueSymmetry::Mirror => vec![cell, Cell::new(row, far_col)],
            ClueSymmetry::QuarterTurn => {
                vec![
                    cell,
                    Cell::new(col, far_row),
                    Cell::new(far_row, far_col),
                    Cell::new(far_col, row),
                ]
            }
        };
        images.retain(|&image| size.contains(image));
        images.sort_unstable();
        images.dedup();
        images
    }
}

impl fmt::Display for ClueSymmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A number that a genre lets the user choose, such as Star Battle's `stars`.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    name: &'static str,
    usual: fn(Size) -> u32,
}

impl Setting {
    /// The setting with this key in puzzle files, and its usual value for each size.
    pub const fn new(name: &'static str, usual: fn(Size) -> u32) -> Setting {
        Setting { name, usual }
    }

    /// Its key in puzzle files.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// Its value unless another is asked for.
    pub fn usual(self, size: Size) -> u32 {
        (self.usual)(size)
    }
}

/// What a genre is asked to propose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brief {
    size: Size,
    symmetry: ClueSymmetry,
    setting: u32,
    level: usize,
}

impl Brief {
    /// A puzzle of this size and symmetry, with this value for the genre's [`Setting`], in a style
    /// that suits a `level` from 0, easy, to 3, expert.
    #[doc(hidden)] // For the generator. A genre only receives a brief, which may gain fields.
    pub fn new(size: Size, symmetry: ClueSymmetry, setting: u32, level: usize) -> Brief {
        Brief { size, symmetry, setting, level: level.min(3) }
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The symmetry of the clues.
    pub fn symmetry(&self) -> ClueSymmetry {
        self.symmetry
    }

    /// The value of the genre's [`Setting`].
    pub fn setting(&self) -> u32 {
        self.setting
    }

    /// The one of `choices`, from easy to expert, for the level aimed at.
    pub fn by_level<T: Copy>(&self, choices: [T; 4]) -> T {
        choices[self.level]
    }

    /// An [`objection`](super::Propose::objection) unless the grid is square, with a side from
    /// `least` to `most`.
    pub fn objection_unless_square(&self, least: usize, most: usize) -> Option<String> {
        let (rows, cols) = (self.size.rows(), self.size.cols());
        if rows != cols {
            return Some("the grid must be square".into());
        }
        let fits = (least..=most).contains(&rows);
        (!fits).then(|| format!("the grid must be from {least}x{least} to {most}x{most}"))
    }

    /// Groups the clues whose cells are images of each other under the symmetry.
    pub fn symmetric_groups(&self, mut clues: Vec<ClueId>) -> Vec<Vec<ClueId>> {
        let first_image = |clue: &ClueId| match clue.place() {
            Place::Cell(cell) => {
                self.symmetry.images(self.size, cell).first().map(|&cell| cell.into())
            }
            edge => Some(edge),
        };
        clues.sort_by_cached_key(first_image);
        clues.chunk_by(|a, b| first_image(a) == first_image(b)).map(<[_]>::to_vec).collect()
    }
}
