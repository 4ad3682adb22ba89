use quadrille_core::Board;
use quadrille_core::checks::rule;
use quadrille_engine::teach::{Argument, Finding, Form, NamedTechnique, Techniques};

use crate::groups::Groups;
use crate::{Fillomino, growth, pockets, shapes};

const SIZE: &[&str] = &[rule::SIZE];

const ONLY_EXIT: NamedTechnique = NamedTechnique::new(
    "only-exit",
    "Only exit",
    10,
    "An unfinished group with one free cell beside it grows into that cell, and so on until it has a choice.",
)
.saying("the {number} at {group} must grow, so {moves}")
.using(SIZE);

const EXACT_ROOM: NamedTechnique = NamedTechnique::new(
    "just-enough-room",
    "Just enough room",
    11,
    "A group that can reach only as many cells as its number takes them all.",
)
.saying("the {number} at {group} can reach no other cells, so {moves}")
.using(SIZE);

const TOO_LARGE: NamedTechnique = NamedTechnique::new(
    "too-large",
    "Too large to join",
    12,
    "Equal numbers that touch are one group. A group cannot take a cell that would join it to too many others.",
)
.using(SIZE);

const NO_ROOM: NamedTechnique = NamedTechnique::new(
    "no-room",
    "No room",
    12,
    "A number cannot go where its group could not get that many cells.",
)
.saying("{moves}, as so large a group would not fit there");

const POCKET: NamedTechnique = NamedTechnique::new(
    "pocket",
    "Pocket",
    12,
    "Cells that no group can reach hold new groups. One such cell is a 1, and two side by side are 2s.",
)
.saying("no group can reach {pocket}, and new groups can fill those cells only if {moves}")
.using(SIZE);

const BOTTLENECK: NamedTechnique = NamedTechnique::new(
    "bottleneck",
    "Bottleneck",
    14,
    "A group takes every cell without which it would be shut into too little room.",
)
.saying("the {number} at {group} has too little room without {places or}, so {moves}")
.using(SIZE);

const LAST_NUMBER: NamedTechnique = NamedTechnique::new(
    "last-number",
    "Last number",
    15,
    "A cell belongs to a group that reaches it, or to a new one. In a small area, often only one number can do either.",
)
.using(SIZE);

const FEW_SHAPES: NamedTechnique = NamedTechnique::new(
    "few-shapes",
    "Few shapes",
    20,
    "Where a group can be finished in only a few ways without joining too many of its own number, it takes the cells that they all share.",
)
.saying("the {number} at {group} has {ways} possible {ways|shape|shapes}, and in {ways|that one|each} {moves}")
.using(SIZE);

const LEAVING_ROOM: NamedTechnique = NamedTechnique::new(
    "leaving-room",
    "Leaving room",
    24,
    "A group may not take a shape that shuts a neighbour into too little room, or that leaves a cell in which nothing fits.",
)
.saying("finishing the {number} at {group} without {places or} would leave[ too little room for the group at {crowded or}][ {or}][ no number for {holes or}], so {moves}")
.using(SIZE);

const CROWDED_POCKET: NamedTechnique = NamedTechnique::new(
    "crowded-pocket",
    "Crowded pocket",
    26,
    "Of the few numbers that fit in a cell, drop those whose group would shut in a neighbour, or leave a cell in which nothing fits.",
)
.saying("a group of {others or} at {cell} would, whatever its shape, leave[ too little room for the group at {crowded or}][ {or}][ no number for {holes or}], and only {number} fits otherwise, so {moves}")
.using(SIZE);

const TIGHT_SPOT: NamedTechnique = NamedTechnique::new(
    "tight-spot",
    "Tight spot",
    36,
    "A number cannot go where it would at once leave a group too little room, or a cell with nothing that fits.",
)
.saying("with {tried}[, which forces {forced}], {breach}, so {moves}");

pub(crate) fn of(puzzle: &Fillomino) -> Techniques<'_> {
    let reading = |find: fn(&Groups<'_>, &mut Vec<Finding>)| {
        move |board: &Board, found: &mut Vec<Finding>| find(&Groups::new(puzzle, board), found)
    };
    Techniques::new()
        .levels([4.0, 5.8, 9.0])
        .finder(&ONLY_EXIT, reading(growth::only_exits))
        .finder(&EXACT_ROOM, reading(growth::exact_rooms))
        .finder(&TOO_LARGE, reading(growth::exits_without_joining))
        .finder(&POCKET, reading(pockets::closed))
        .finder(&BOTTLENECK, reading(growth::bottlenecks))
        .finder(&LAST_NUMBER, reading(pockets::last_numbers))
        .finder(&FEW_SHAPES, reading(shapes::shared_cells))
        .finder(&LEAVING_ROOM, reading(shapes::leaving_room))
        .finder(&CROWDED_POCKET, reading(pockets::leaving_room))
        .form(&TOO_LARGE, Form::rule(rule::SIZE).by(Argument::TooLarge).emptying())
        .form(&NO_ROOM, Form::rule(rule::SIZE).by(Argument::NoRoom).emptying())
        .form(&TIGHT_SPOT, Form::would_break(rule::SIZE).after(SIZE, 1))
}
