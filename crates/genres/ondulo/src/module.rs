//! Modules, and where they stand.

use crate::geometry::{self, Footprint, SIZE, Spot};
use crate::names::named;
use crate::{Error, Tint};
use quadrille_grid::Cell;
use std::fmt;

named! {
    /// The shape of a module.
    #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
    Shape as "shape" {
        /// A right triangle in a 3×3 box.
        LargeTriangle = "large-triangle" | "grand-triangle",
        /// A right triangle in a 2×2 box.
        SmallTriangle = "small-triangle" | "petit-triangle",
        /// Three cells in a line.
        Bar = "bar" | "barre",
        /// A square on its corner, in a 2×2 box.
        Diamond = "diamond" | "losange",
    }
}

named! {
    /// The colour of a module.
    #[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "ModuleColour"))]
    Colour as "module colour" {
        /// Tints a wave red.
        Red = "red" | "rouge",
        /// Tints a wave blue.
        Blue = "blue" | "bleu" | "bleue",
        /// Tints a wave yellow.
        Yellow = "yellow" | "jaune",
        /// Leaves a wave as it was.
        White = "white" | "blanc" | "blanche",
    }
}

named! {
    /// Which way a module is turned. A triangle faces the corner of its right angle.
    #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
    Facing as "facing" {
        /// A triangle with its right angle at the top left.
        TopLeft = "top-left" | "haut-gauche",
        /// A triangle with its right angle at the top right.
        TopRight = "top-right" | "haut-droite" | "haut-droit",
        /// A triangle with its right angle at the bottom right.
        BottomRight = "bottom-right" | "bas-droite" | "bas-droit",
        /// A triangle with its right angle at the bottom left.
        BottomLeft = "bottom-left" | "bas-gauche",
        /// A bar along a row.
        Horizontal = "horizontal" | "horizontale",
        /// A bar along a column.
        Vertical = "vertical" | "verticale",
    }
}

impl Shape {
    /// The facings that this shape can take, in clockwise order. A diamond has none.
    pub fn facings(self) -> &'static [Facing] {
        match self {
            Self::LargeTriangle | Self::SmallTriangle => &Facing::ALL[..4],
            Self::Bar => &Facing::ALL[4..],
            Self::Diamond => &[],
        }
    }
}

impl Colour {
    /// The colour of a wave that touched only a module of this colour.
    pub fn tint(self) -> Tint {
        match self {
            Self::Red => Tint::Red,
            Self::Blue => Tint::Blue,
            Self::Yellow => Tint::Yellow,
            Self::White => Tint::White,
        }
    }
}

/// A shape and a colour: all that a player knows of a module at the start.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub struct Module {
    shape: Shape,
    colour: Colour,
}

impl Module {
    /// A module of this shape and colour.
    pub const fn new(shape: Shape, colour: Colour) -> Self {
        Self { shape, colour }
    }

    /// Each shape once, coloured in the order of [`Shape::ALL`].
    pub fn each_shape(colours: [Colour; 4]) -> [Self; 4] {
        std::array::from_fn(|index| Self::new(Shape::ALL[index], colours[index]))
    }

    /// Its shape.
    pub const fn shape(self) -> Shape {
        self.shape
    }

    /// Its colour.
    pub const fn colour(self) -> Colour {
        self.colour
    }

    /// Stands the module with the top left cell of its box `at` a cell.
    ///
    /// # Errors
    ///
    /// If the facing does not suit the shape, or the box leaves the field.
    pub fn place(self, at: Cell, facing: Option<Facing>) -> Result<Placement, Error> {
        let shape = self.shape;
        let turn = match facing {
            None => shape.facings().is_empty().then_some(0),
            Some(facing) => shape.facings().iter().position(|&other| other == facing),
        };
        let turn = turn.ok_or(Error::Facing { shape, facing })?;
        let spot = geometry::index(at).map(|anchor| Spot::new(turn, anchor));
        match spot.filter(|&spot| geometry::of(shape).legal.contains(spot)) {
            Some(spot) => Ok(Placement { module: self, spot }),
            None => Err(Error::OffBoard { module: self, at }),
        }
    }
}

impl fmt::Display for Module {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.colour, self.shape)
    }
}

/// A module standing somewhere inside the field. Made by [`Module::place`].
#[derive(
    Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(into = "Written", try_from = "Written")]
pub struct Placement {
    pub(crate) module: Module,
    pub(crate) spot: Spot,
}

impl Placement {
    /// The module that stands here.
    pub fn module(self) -> Module {
        self.module
    }

    /// The top left cell of its box.
    pub fn at(self) -> Cell {
        geometry::cell(self.spot.anchor())
    }

    /// Which way it is turned; `None` for a diamond.
    pub fn facing(self) -> Option<Facing> {
        self.module.shape.facings().get(self.spot.turn()).copied()
    }

    /// The cells of its box, which no other module may share.
    pub fn claimed_cells(self) -> impl Iterator<Item = Cell> {
        geometry::cells(self.footprint().claimed)
    }

    /// The cells that it covers, wholly or by half.
    pub fn covered_cells(self) -> impl Iterator<Item = Cell> {
        geometry::cells(self.footprint().covered)
    }

    /// The module after a quarter turn clockwise, moved in from the edge if it would stick out.
    #[must_use]
    pub fn turned(self) -> Self {
        let shape = self.module.shape;
        let turn = (self.spot.turn() + 1) % shape.facings().len().max(1);
        let (height, width) = geometry::extent(shape, turn);
        let row = (self.spot.anchor() / SIZE).min(SIZE - height);
        let col = (self.spot.anchor() % SIZE).min(SIZE - width);
        Self { spot: Spot::new(turn, row * SIZE + col), ..self }
    }

    pub(crate) fn footprint(self) -> &'static Footprint {
        geometry::of(self.module.shape).footprint(self.spot)
    }
}

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} at {}", self.module, self.at())?;
        self.facing().map_or(Ok(()), |facing| write!(f, " ({facing})"))
    }
}

impl fmt::Debug for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A placement as a file has it.
#[derive(serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "Placement"))]
struct Written {
    shape: Shape,
    #[cfg_attr(feature = "typescript", tsify(type = "ModuleColour"))]
    colour: Colour,
    at: Cell,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    facing: Option<Facing>,
}

impl From<Placement> for Written {
    fn from(placement: Placement) -> Self {
        let Module { shape, colour } = placement.module;
        Self { shape, colour, at: placement.at(), facing: placement.facing() }
    }
}

impl TryFrom<Written> for Placement {
    type Error = Error;

    fn try_from(written: Written) -> Result<Self, Error> {
        Module::new(written.shape, written.colour).place(written.at, written.facing)
    }
}
