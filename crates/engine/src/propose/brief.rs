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
        let turns = std::iter::successors(Some(cell), |&last| Some(self.next(size, last)));
        let mut images: Vec<Cell> = turns.take(4).collect();
        images.retain(|&image| size.contains(image));
        images.sort_unstable();
        images.dedup();
        images
    }

    /// The cell to which one turn or reflection takes `cell`.
    #[inline]
    fn next(self, size: Size, cell: Cell) -> Cell {
        let far_row = size.rows().saturating_sub(cell.row() + 1);
        let far_col = size.cols().saturating_sub(cell.col() + 1);
        match self {
            ClueSymmetry::None => cell,
            ClueSymmetry::HalfTurn => Cell::new(far_row, far_col),
            ClueSymmetry::QuarterTurn => Cell::new(cell.col(), far_row),
            ClueSymmetry::Mirror => Cell::new(cell.row(), far_col),
        }
    }
}

impl fmt::Display for ClueSymmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The shapes that a puzzle's rooms may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum RoomShape {
    /// Any that the genre allows.
    Any,
    /// Only rectangles, as in classic Heyawake.
    Rectangles,
}

impl RoomShape {
    /// Every choice.
    pub const ALL: &[RoomShape] = &[RoomShape::Any, RoomShape::Rectangles];

    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            RoomShape::Any => "any",
            RoomShape::Rectangles => "rectangles",
        }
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
    is_graded: bool,
    rooms: RoomShape,
}

impl Brief {
    /// A puzzle of this size and symmetry, with this value for the genre's [`Setting`], in a style
    /// that suits a `level` from 0, easy, to 3, expert.
    #[doc(hidden)] // For the generator. A genre only receives a brief, which may gain fields.
    pub fn new(size: Size, symmetry: ClueSymmetry, setting: u32, level: usize) -> Brief {
        Brief {
            size,
            symmetry,
            setting,
            level: level.min(3),
            is_graded: true,
            rooms: RoomShape::Any,
        }
    }

    /// The same style, when any level will do.
    #[must_use]
    #[doc(hidden)] // For the generator, as are the next two.
    pub fn ungraded(self) -> Brief {
        Brief { is_graded: false, ..self }
    }

    /// The same, with rooms of this shape.
    #[must_use]
    #[doc(hidden)]
    pub fn with_rooms(self, rooms: RoomShape) -> Brief {
        Brief { rooms, ..self }
    }

    /// The same, with this symmetry.
    #[must_use]
    #[doc(hidden)]
    pub fn with_symmetry(self, symmetry: ClueSymmetry) -> Brief {
        Brief { symmetry, ..self }
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The symmetry of the clues.
    pub fn symmetry(&self) -> ClueSymmetry {
        self.symmetry
    }

    /// `cell`, and then the other cells that repeat it under the symmetry.
    #[inline]
    pub fn images(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone + use<> {
        let (symmetry, size) = (self.symmetry, self.size);
        let next = move |&last: &Cell| Some(symmetry.next(size, last)).filter(|&next| next != cell);
        std::iter::successors(Some(cell), next).take(4)
    }

    /// The shapes that rooms may have.
    pub fn rooms(&self) -> RoomShape {
        self.rooms
    }

    /// The value of the genre's [`Setting`].
    pub fn setting(&self) -> u32 {
        self.setting
    }

    /// The one of `choices`, from easy to expert, for the level aimed at.
    pub fn by_level<T: Copy>(&self, choices: [T; 4]) -> T {
        choices[self.level]
    }

    /// Whether a level was asked for. If not, [`by_level`](Brief::by_level) chooses as for medium.
    pub fn is_graded(&self) -> bool {
        self.is_graded
    }

    /// As [`by_level`](Brief::by_level), but an easier choice on a large grid. A rating adds up
    /// the whole grid, so each part of a large puzzle must be easier than its level.
    pub fn by_level_and_size<T: Copy>(&self, choices: [T; 4]) -> T {
        let steps = [200, 600].into_iter().filter(|&area| self.size.area() > area).count();
        let is_capped = self.is_graded && self.level < 3;
        choices[if is_capped { self.level.saturating_sub(steps) } else { self.level }]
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
