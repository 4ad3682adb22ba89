/// The sort of deduction that a constraint has made, where it can make several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Argument {
    /// Its citation explains it fully.
    Plain,
    /// Without this cell, connected cells would be separated.
    OnlyWay,
    /// This cell is cut off from the connected ones.
    CutOff,
    /// A group cannot get to its size without this cell.
    Grows,
    /// A group cannot get to one of its members without this cell.
    Joins,
    /// A group has all its cells.
    Complete,
    /// A group cannot get to this cell.
    OutOfReach,
    /// A group would have too many cells.
    TooLarge,
    /// A group here would have too little room.
    NoRoom,
    /// This line would close a loop and leave others out.
    ClosesEarly,
    /// The loop is closed.
    Closed,
    /// No line is left for a loop.
    NoLoop,
}
