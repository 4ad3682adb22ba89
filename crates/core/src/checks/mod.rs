//! The checks that several genres share. Each keeps the contract of
//! [`Pencil::find_violations`](crate::Pencil::find_violations): on an unfinished board it reports
//! only faults that no further mark can fix.

mod cells;
mod chain;
mod count;
mod lines;
mod partition;

pub use cells::{apart, connected, latin_square_size, no_square, once_per_line};
pub use chain::chain;
pub use count::{Tally, counted, rows_and_columns};
pub use lines::{one_loop, visits};
pub use partition::Pieces;

/// The stable names of the rules that several genres share.
pub mod rule {
    /// A place that the puzzle fixes holds something else.
    pub const GIVEN: &str = "given";
    /// A number is outside the puzzle's range.
    pub const RANGE: &str = "range";
    /// A clue's count is not met.
    pub const COUNT: &str = "count";
    /// Cells that must be connected are not.
    pub const CONNECTED: &str = "connected";
    /// Shaded cells fill a 2×2 square.
    pub const SQUARE: &str = "2x2";
    /// Two cells that must be apart are side by side, or touch.
    pub const ADJACENT: &str = "adjacent";
    /// A row or column repeats or lacks a number.
    pub const ONCE_PER_LINE: &str = "once-per-line";
    /// A cell that needs a number has none.
    pub const EMPTY_CELL: &str = "empty-cell";
    /// A loop or chain branches or crosses itself.
    pub const BRANCH: &str = "branch";
    /// A line, chain or border stops short.
    pub const LOOSE_END: &str = "loose-end";
    /// A loop is closed while other pieces lie outside it.
    pub const SECOND_LOOP: &str = "second-loop";
    /// Nothing is drawn.
    pub const NO_LOOP: &str = "no-loop";
    /// The loop misses a cell that it must visit.
    pub const UNVISITED: &str = "unvisited";
    /// A chain touches itself at a corner.
    pub const DIAGONAL_TOUCH: &str = "diagonal-touch";
    /// A region or island holds no clue, or several.
    pub const ONE_CLUE: &str = "one-clue";
    /// A region, island or group has the wrong number of cells.
    pub const SIZE: &str = "size";
    /// A region or group has a shape that is not allowed.
    pub const SHAPE: &str = "shape";
}
