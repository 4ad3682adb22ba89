use quadrille_core::checks::rule;
use quadrille_engine::teach::{Form, NamedTechnique, Techniques};
use quadrille_grid::Cell;

use crate::{Slitherlink, corners};

const RULES: &[&str] = &[rule::COUNT, rule::BRANCH, rule::LOOSE_END];
const LOOP_RULES: &[&str] = &[rule::COUNT, rule::BRANCH, rule::LOOSE_END, rule::SECOND_LOOP];

const FINISHED_CLUE: NamedTechnique = NamedTechnique::new(
    "finished-clue",
    "Finished clue",
    10,
    "A number that has its lines takes no more. A 0 is finished from the start.",
);

const JUST_ENOUGH_ROOM: NamedTechnique = NamedTechnique::new(
    "just-enough-room",
    "Just enough room",
    10,
    "A number with only as many free sides as it lacks lines takes them all.",
)
.saying("{subject} needs every free side, so {moves}");

const THREE_BESIDE_ZERO: NamedTechnique = NamedTechnique::new(
    "3-beside-0",
    "3 beside 0",
    10,
    "The 3 takes its three other sides, and both ends of that line must turn away from the 0.",
)
.saying("the loop goes round the 3 at {last} and turns away from the 0, so {moves}")
.using(RULES);
const THREE_BESIDE_ZERO_PICTURES: &[&str] = &["
     . .  >  .|.
    + + + > + +-+
     0 3  >  0 3|
    + + + > + +-+
     . .  >  .|.
"];

const SIDE_BY_SIDE_THREES: NamedTechnique = NamedTechnique::new(
    "side-by-side-3s",
    "Side-by-side 3s",
    13,
    "Unless it goes round just these two cells, the loop passes two 3s in an S. Either S has the three parallel edges, and turns at both ends of the middle one.",
)
.saying("the three parallel edges of {clues} are lines, and none continues the middle one")
.using(LOOP_RULES);
const SIDE_BY_SIDE_THREES_PICTURES: &[&str] = &["
     . .  >  .x.
    + + + > + + +
     3 3  > |3|3|
    + + + > + + +
     . .  >  .x.
"];

const DIAGONAL_THREES: NamedTechnique = NamedTechnique::new(
    "diagonal-3s",
    "Diagonal 3s",
    15,
    "If one 3 had both lines at the corner between them, the other would lose two sides. So each has both lines at its far corner. A 2 between them changes nothing.",
)
.saying("neither {first} nor {last} can take both sides that face the other, so {moves}")
.using(RULES);
const DIAGONAL_THREES_PICTURES: &[&str] = &[
    "
    + + + > +-+ +
     3    > |3
    + + + > + + +
       3  >    3|
    + + + > + +-+
    ",
    "
    + + + + > +-+ + +
     3      > |3
    + + + + > + + + +
       2    >    2
    + + + + > + + + +
         3  >      3|
    + + + + > + + +-+
    ",
];

const THREE_IN_A_CORNER: NamedTechnique = NamedTechnique::new(
    "3-in-a-corner",
    "3 in a corner",
    13,
    "In a corner of the board, or one made by crosses, a cell has both sides or neither. A 3 cannot spare two.",
)
.saying("{first} has both sides in its corner or neither, and cannot spare two, so {moves}")
.using(RULES);
const THREE_IN_A_CORNER_PICTURES: &[&str] = &["
      x   >   x
     x+ + >  x+-+
       3  >   |3
"];

const ONE_IN_A_CORNER: NamedTechnique = NamedTechnique::new(
    "1-in-a-corner",
    "1 in a corner",
    14,
    "In a corner of the board, or one made by crosses, a cell has both sides or neither. A 1 cannot have two.",
)
.saying("{first} has both sides in its corner or neither, and cannot have two, so {moves}")
.using(RULES);
const ONE_IN_A_CORNER_PICTURES: &[&str] = &["
      x   >   x
     x+ + >  x+x+
       1  >   x1
"];

const TWO_IN_A_CORNER: NamedTechnique = NamedTechnique::new(
    "2-in-a-corner",
    "2 in a corner",
    17,
    "A 2 in a corner takes the two near sides or the two far ones. Either way its line ends at the same two points, and must go on from them.",
)
.saying("the line round {first} ends at the same two points either way, so {moves}")
.using(RULES);
const TWO_IN_A_CORNER_PICTURES: &[&str] = &[
    "
      x x   >   x x
     x+ + + >  x+ +-+
       2    >    2
     x+ +   >  x+ +
            >   |
    ",
    "
      x x   >   x x
     x+ + + >  x+ +-+
       2    >    2
    ",
];

const LINE_TO_A_THREE: NamedTechnique = NamedTechnique::new(
    "line-to-a-3",
    "Line to a 3",
    15,
    "A line that reaches a corner of a 3 leaves room for only one of the two sides there. The 3 needs that one, and both far sides.",
)
.saying("{first} gets only one side at the corner that the line reaches, so {moves}")
.using(RULES);
const LINE_TO_A_THREE_PICTURES: &[&str] = &["
          >   x
     -+ + >  -+ +
       3  >    3|
      + + >   +-+
"];

const LINE_INTO_A_ONE: NamedTechnique = NamedTechnique::new(
    "line-into-a-1",
    "Line into a 1",
    16,
    "A line that must go on along one of two sides of a 1 uses it up, so the two far sides are empty.",
)
.saying("the line at its corner must use up {first}, so {moves}")
.using(RULES);
const LINE_INTO_A_ONE_PICTURES: &[&str] = &["
      x   >   x
     -+ + >  -+ +
       1  >    1x
      + + >   +x+
"];

const ONE_BESIDE_THREE: NamedTechnique = NamedTechnique::new(
    "1-beside-3",
    "1 beside 3 at the edge",
    18,
    "The 3 sends a line to the point on the edge between them. That line must use a side of the 1, and only one, so the 3 has its side on the edge.",
)
.saying("the line from the 3 at {last} uses up the 1 at {first}, so {moves}")
.using(RULES);
const ONE_BESIDE_THREE_PICTURES: &[&str] = &["
      x   >   x
    + + + > + +-+
     1 3  > x1 3
    + + + > +x+ +
"];

const CORNERS: NamedTechnique = NamedTechnique::new(
    "corners",
    "Corners of a clue",
    20,
    "Every point has two lines or none. Of the few ways to give a number its lines, drop those that break this at one of its corners, and keep what the rest share.",
)
.saying("however the {number} at {clue} joins the lines and crosses at its corners, {moves}")
.using(RULES);

const CORNER_PAIRS: NamedTechnique = NamedTechnique::new(
    "corner-pairs",
    "Corner pairs",
    27,
    "What a number allows of its two sides at a corner, such as exactly one, limits the two sides across that corner. A diagonal of 2s hands this on.",
)
.saying("{first} has {counts or} of its sides at {corner}, which limits the diagonal clue at {next}[ and in turn {later}], so {moves}")
.using(RULES);

pub(crate) fn of(puzzle: &Slitherlink) -> Techniques<'_> {
    let clue = |cell| char::from_digit(puzzle.count(cell)?, 10);
    Techniques::new()
        .levels([4.8, 6.3, 8.0])
        .form(&FINISHED_CLUE, Form::rule(rule::COUNT).emptying())
        .form(&JUST_ENOUGH_ROOM, Form::rule(rule::COUNT))
        .of_loops()
        .of_early_loops(LOOP_RULES)
        .pictures(&THREE_BESIDE_ZERO, THREE_BESIDE_ZERO_PICTURES, clue)
        .pictures_if(&SIDE_BY_SIDE_THREES, SIDE_BY_SIDE_THREES_PICTURES, clue, |threes| {
            puzzle.clue_beyond(threes).map(|clue| vec![clue])
        })
        .pictures(&DIAGONAL_THREES, DIAGONAL_THREES_PICTURES, clue)
        .pictures(&THREE_IN_A_CORNER, THREE_IN_A_CORNER_PICTURES, clue)
        .pictures(&ONE_IN_A_CORNER, ONE_IN_A_CORNER_PICTURES, clue)
        .pictures(&TWO_IN_A_CORNER, TWO_IN_A_CORNER_PICTURES, clue)
        .pictures(&LINE_TO_A_THREE, LINE_TO_A_THREE_PICTURES, clue)
        .pictures(&LINE_INTO_A_ONE, LINE_INTO_A_ONE_PICTURES, clue)
        .pictures(&ONE_BESIDE_THREE, ONE_BESIDE_THREE_PICTURES, clue)
        .finder(&CORNERS, |board, found| corners::of_one_clue(puzzle, board, found))
        .finder(&CORNER_PAIRS, |board, found| corners::along_diagonals(puzzle, board, found))
}

impl Slitherlink {
    pub(crate) fn count(&self, cell: Cell) -> Option<u32> {
        self.clues[cell]?.known()
    }

    /// A clue that a loop round just the `pair` of cells would not meet.
    fn clue_beyond(&self, pair: &[Cell]) -> Option<Cell> {
        let lines = |cell: Cell| pair.iter().filter(|it| it.distance(cell) == 1).count() as u32;
        let is_unmet = |&cell: &Cell| {
            !pair.contains(&cell) && self.count(cell).is_some_and(|count| count != lines(cell))
        };
        let near = pair.iter().flat_map(|&cell| self.clues.size().ring(cell)).flatten();
        near.chain(self.clues.size().cells()).find(is_unmet)
    }
}
