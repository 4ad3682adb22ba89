use quadrille_core::checks::rule;
use quadrille_core::{Board, Mark, Move};
use quadrille_engine::teach::{Finding, Form, NamedTechnique, Techniques};
use quadrille_grid::Cell;

use crate::Yajilin;
use crate::arrows::{self, open_sides};

const PACKING_RULES: &[&str] = &[rule::COUNT, rule::ADJACENT, rule::GIVEN];
const DEAD_END_RULES: &[&str] = &[rule::COUNT, rule::ADJACENT, rule::UNVISITED, rule::GIVEN];
const FOLLOWING: &[&str] = &[rule::ADJACENT, rule::UNVISITED, rule::LOOSE_END, rule::BRANCH];

const FINISHED_ARROW: NamedTechnique = NamedTechnique::new(
    "finished-arrow",
    "Finished arrow",
    10,
    "An arrow that has its shaded cells takes no more. A 0 is finished from the start.",
);

const JUST_ENOUGH_ROOM: NamedTechnique = NamedTechnique::new(
    "just-enough-room",
    "Just enough room",
    10,
    "An arrow with only as many free cells as it lacks shaded ones takes them all.",
)
.saying("{subject} has no other cell, so {moves}");

const SHUT_IN: NamedTechnique = NamedTechnique::new(
    "shut-in",
    "Shut in",
    10,
    "Every cell is shaded or on the loop. One with fewer than two open sides cannot be on the loop.",
)
.saying("the loop cannot pass through, so {moves}");

const CORRIDOR: NamedTechnique = NamedTechnique::new(
    "corridor",
    "Corner or corridor",
    13,
    "Shading a cell puts its neighbours on the loop. A cell with only two open sides would then be a dead end, so neither cell beyond those sides is shaded.",
)
.saying("shading beside {cell} would make it a dead end, so {moves}")
.using(&[rule::ADJACENT, rule::UNVISITED, rule::GIVEN]);

const PACKED_ARROW: NamedTechnique = NamedTechnique::new(
    "packed-arrow",
    "Packed arrow",
    12,
    "Shaded cells may not touch, so 2 need 3 cells in line, and 3 need 5. Where an arrow has no room to spare, keep what all its ways share. No line joins two cells of which one must be shaded.",
)
.saying("however the {count} at {first} fits its shaded {count|cell|cells without touching}, {moves}")
.using(PACKING_RULES);

const PACKED_BY_A_WALL: NamedTechnique = NamedTechnique::new(
    "packed-by-a-wall",
    "Packed along a wall",
    20,
    "Shaded, gap, shaded along a wall makes the gap a dead end. Drop the ways of an arrow that make one: a 2 in four cells at the edge takes both ends.",
)
.saying("however the {count} at {first} fits its shaded {count|cell|cells} without making a dead end, {moves}")
.using(DEAD_END_RULES);

const SUBTRACTION: NamedTechnique = NamedTechnique::new(
    "subtraction",
    "Subtracting arrows",
    16,
    "Where two arrows in line point the same way, the difference of their numbers is shaded between them.",
)
.saying("the arrows at {first} and {last} leave {count} shaded {count|cell|cells} between them, so {moves}")
.using(DEAD_END_RULES);

const SQUEEZE: NamedTechnique = NamedTechnique::new(
    "squeeze",
    "Squeeze",
    22,
    "Shading a cell takes a side from each neighbour, and the loop must still visit them. If they then need the same cell, the loop branches there.",
)
.saying("{tried} would[ force {forced} and] make the loop branch at {subject}, so {moves}");

const ARROW_LEFT_SHORT: NamedTechnique = NamedTechnique::new(
    "arrow-left-short",
    "Arrow left short",
    26,
    "A move is wrong if it forces the loop through the cells that an arrow needs.",
)
.saying("{tried} would[ force {forced} and] leave {subject} no way to get its number, so {moves}");

pub(crate) fn of(puzzle: &Yajilin) -> Techniques<'_> {
    let pack = |stretches: Vec<_>, avoids_dead_ends| {
        move |board: &Board, found: &mut Vec<Finding>| {
            arrows::pack(&stretches, avoids_dead_ends, board, found)
        }
    };
    Techniques::new()
        .levels([4.5, 6.4, 8.5])
        .form(&FINISHED_ARROW, Form::rule(rule::COUNT).emptying())
        .form(&JUST_ENOUGH_ROOM, Form::rule(rule::COUNT))
        .form(&SHUT_IN, Form::rule(rule::UNVISITED).marking(Mark::Shaded))
        .of_loops()
        .of_early_loops(&[
            rule::ADJACENT,
            rule::COUNT,
            rule::UNVISITED,
            rule::LOOSE_END,
            rule::BRANCH,
            rule::SECOND_LOOP,
        ])
        .form(&SQUEEZE, Form::would_break(rule::BRANCH).after(FOLLOWING, 3))
        .form(&ARROW_LEFT_SHORT, Form::would_break(rule::COUNT).after(FOLLOWING, 3))
        .finder(&CORRIDOR, corridors)
        .finder(&PACKED_ARROW, pack(arrows::whole(puzzle), false))
        .finder(&PACKED_BY_A_WALL, pack(arrows::whole(puzzle), true))
        .finder(&SUBTRACTION, pack(arrows::between(puzzle), true))
}

fn corridors(board: &Board, found: &mut Vec<Finding>) {
    let is_open = |&cell: &Cell| board.get(cell) == Mark::Undecided;
    for cell in board.size().cells().filter(is_open) {
        if open_sides(board, cell).count() == 2 && open_sides(board, cell).any(|it| is_open(&it)) {
            let moves = open_sides(board, cell).map(|other| Move::set(other, Mark::Empty));
            found.push(Finding::new(moves).from_marks(cell.edges()).with("cell", cell));
        }
    }
}
