use quadrille_core::checks::rule;
use quadrille_engine::teach::{Form, NamedTechnique, Techniques};

use crate::{BLACK_PEARL, Clue, Masyu, WHITE_PEARL, pearls};

const RULES: &[&str] = &[BLACK_PEARL, WHITE_PEARL, rule::BRANCH, rule::LOOSE_END];

const WHITE: NamedTechnique = NamedTechnique::new(
    "white-pearl",
    "White pearl",
    10,
    "The loop goes straight through a white pearl. A line beside it goes on through, and on the border or beside a cross it can only run along that.",
)
.saying("{moves}, the only straight way left");

const TURN: NamedTechnique = NamedTechnique::new(
    "white-pearl-turn",
    "Turn by a white pearl",
    12,
    "The loop turns just before or just after a white pearl. If it runs straight on one side, it turns on the other.",
)
.saying("the loop must turn on one side of {subject}, so {moves}");

const BLACK: NamedTechnique = NamedTechnique::new(
    "black-pearl",
    "Black pearl",
    10,
    "A black pearl has two straight arms of two cells, one across and one up or down. Where there is no room on one side, the arm goes to the other.",
)
.saying("{pearl} needs straight arms[ and cannot go {blocked or}], so {moves}")
.using(&[BLACK_PEARL, rule::BRANCH]);

const ADJACENT_BLACKS: NamedTechnique = NamedTechnique::new(
    "adjacent-blacks",
    "Adjacent blacks",
    13,
    "An arm cannot run straight through another black pearl, so two that are side by side point away from each other.",
)
.saying("{clues} cannot run through each other, so {moves}")
.using(RULES);
const ADJACENT_BLACKS_PICTURES: &[&str] = &[". . b b . . > .-.-b b-.-."];

const THREE_WHITES: NamedTechnique = NamedTechnique::new(
    "three-whites",
    "Three whites",
    13,
    "A line along three white pearls could not turn beside the middle one, so the loop crosses each of them sideways.",
)
.saying("a line along {clues} could not turn beside the middle one, so it crosses each sideways")
.using(RULES);
const THREE_WHITES_PICTURES: &[&str] = &["
          > | | |
    w w w > w w w
          > | | |
"];

const TWO_WHITES: NamedTechnique = NamedTechnique::new(
    "two-whites",
    "Two whites on the border",
    10,
    "A line along two white pearls cannot turn between them, so it turns at both ends. On the border it can only turn inward.",
)
.saying("the line along {clues} must turn at both ends, so {moves}")
.using(RULES);
const TWO_WHITES_PICTURES: &[&str] = &["
    x x   x > x x   x
    . w w . > .-w-w-.
            > |     |
"];

const DIAGONAL_WHITES: NamedTechnique = NamedTechnique::new(
    "diagonal-whites",
    "Black with diagonal whites",
    22,
    "An arm between two white pearls would make the loop pass both alongside it. The black pearl's other arm would then branch.",
)
.saying("an arm of {first} between the two whites would leave no room for its other arm, so {moves}")
.using(RULES);
const DIAGONAL_WHITES_PICTURES: &[&str] = &["
          >   |
      .   >   .
          >   |
      b   >   b
          >
    w . w > w . w
"];

const WHITES_IN_LINE: NamedTechnique = NamedTechnique::new(
    "whites-in-line",
    "Black facing two whites",
    22,
    "An arm that ends on a white pearl runs on through it. If another follows, the first has no turn on either side.",
)
.saying("an arm of {first} would run through both whites and leave the first without a turn, so {moves}")
.using(RULES);
const WHITES_IN_LINE_PICTURES: &[&str] = &[". . b . w w > .-.-b . w w"];

const NO_TURN: NamedTechnique = NamedTechnique::new(
    "no-room-to-turn",
    "No room to turn",
    17,
    "If the loop could turn on neither side of a white pearl, it must cross the pearl the other way.",
)
.saying("the loop could not turn after going {sides or} from the white pearl at {pearl}, so {moves}")
.using(RULES);

const BLOCKED_PEARL: NamedTechnique = NamedTechnique::new(
    "blocked-pearl",
    "Blocked pearl",
    28,
    "A pearl cannot go a way whose lines would leave a pearl next to it no way of its own.",
)
.saying("{tried} would[ force {forced} and] leave no way through {subject}, so {moves}");

pub(crate) fn of(puzzle: &Masyu) -> Techniques<'_> {
    let clue = |cell| puzzle.clues[cell].map(|pearl| if pearl == Clue::White { 'w' } else { 'b' });
    Techniques::new()
        .levels([4.9, 6.7, 8.1])
        .form(&WHITE, Form::rule(WHITE_PEARL).filling())
        .form(&TURN, Form::rule(WHITE_PEARL).not_obvious())
        .finder(&BLACK, |board, found| pearls::black(puzzle, board, found))
        .of_loops()
        .of_early_loops(&[
            BLACK_PEARL,
            WHITE_PEARL,
            rule::BRANCH,
            rule::LOOSE_END,
            rule::SECOND_LOOP,
        ])
        .form(&BLOCKED_PEARL, Form::would_break(WHITE_PEARL).after(RULES, 3))
        .form(&BLOCKED_PEARL, Form::would_break(BLACK_PEARL).after(RULES, 3))
        .pictures(&ADJACENT_BLACKS, ADJACENT_BLACKS_PICTURES, clue)
        .pictures(&THREE_WHITES, THREE_WHITES_PICTURES, clue)
        .pictures(&TWO_WHITES, TWO_WHITES_PICTURES, clue)
        .pictures(&DIAGONAL_WHITES, DIAGONAL_WHITES_PICTURES, clue)
        .pictures(&WHITES_IN_LINE, WHITES_IN_LINE_PICTURES, clue)
        .finder(&NO_TURN, |board, found| pearls::white_without_a_turn(puzzle, board, found))
}
