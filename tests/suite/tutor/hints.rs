use quadrille::engine::{Citation, Model, Solvable};
use quadrille::grid::{Cell, Size};
use quadrille::tutor::{Hint, Step, TutorError, explain, hint};
use quadrille::{AnswerKind, Board, Mark, Move, Pencil, Puzzle, Scene, Violations};

use super::{NO_LIMITS, own_puzzles, parse, replayed};

const POND: &str =
    "genre = 'nurikabe'\ngrid = ['. . . . .', '4 . . 3 .', '. . . . 2', '. . . . .']";

fn after<P: Solvable>(puzzle: &P, moves: &[&str]) -> Hint {
    let mut board = puzzle.start();
    moves.iter().for_each(|step| board.apply(step.parse().unwrap()).unwrap());
    hint(puzzle, &board, &NO_LIMITS).unwrap()
}

fn mistakes(hint: Hint) -> Vec<String> {
    let Hint::Mistakes(mistakes) = hint else { panic!("{hint:?}") };
    mistakes.places().iter().map(ToString::to_string).collect()
}

mod taking_every_hint_solves_the_puzzle {
    for_each_pencil_genre!(super::hints_lead_to_the_solution);
}

fn hints_lead_to_the_solution(id: &str) {
    for puzzle in own_puzzles(id).iter().take(2) {
        let mut board = puzzle.start();
        while let Hint::Step(step) = hint(puzzle, &board, &NO_LIMITS).unwrap() {
            let before = board.clone();
            step.moves().iter().for_each(|&made| puzzle.play(&mut board, made).unwrap());
            assert_ne!(board, before, "{step}");
        }
        assert_eq!(hint(puzzle, &board, &NO_LIMITS), Ok(Hint::Solved));
    }
}

#[test]
fn marks_that_break_no_rule_yet_are_still_mistakes() {
    assert_eq!(mistakes(after(&parse(POND), &["r1c1 #", "r1c2 #", "r4c3 x"])), ["r1c1", "r4c3"]);
}

#[test]
fn a_mark_on_a_clue_is_a_mistake() {
    assert_eq!(mistakes(after(&parse(POND), &["r2c1 #"])), ["r2c1"]);
}

#[test]
fn ruling_out_the_right_number_is_a_mistake() {
    let puzzle = parse("genre = 'fillomino'\ngrid = ['2 . 1']");
    assert_eq!(mistakes(after(&puzzle, &["r1c2 not 1", "r1c2 not 2"])), ["r1c2"]);
}

#[test]
fn among_several_solutions_only_what_is_forced_is_given() {
    let puzzle = parse("genre = 'akari'\ngrid = ['. . # .']");
    let Hint::Step(step) = after(&puzzle, &[]) else { panic!("no step") };
    assert_eq!(step.moves(), [Move::set(Cell::new(0, 3), Mark::Object)]);
    assert_eq!(after(&puzzle, &["r1c4 *"]), Hint::Stuck);
    let Hint::Step(step) = after(&puzzle, &["r1c4 *", "r1c1 x"]) else { panic!("no step") };
    assert_eq!(step.moves(), [Move::set(Cell::new(0, 1), Mark::Object)]);
}

#[test]
fn of_two_marks_that_are_each_possible_the_later_is_blamed() {
    let puzzle = parse("genre = 'akari'\ngrid = ['. . # .']");
    assert_eq!(mistakes(after(&puzzle, &["r1c1 x", "r1c2 x"])), ["r1c2"]);
}

#[test]
fn a_board_of_another_puzzle_is_refused() {
    let other = parse("genre = 'akari'\ngrid = ['. . # .']").start();
    assert_eq!(hint(&parse(POND), &other, &NO_LIMITS), Err(TutorError::OtherPuzzle));
}

#[test]
fn a_group_of_more_than_nine_cells_is_explained() {
    let puzzle = parse(
        "genre = 'fillomino'
grid = ['11 . . . . . . . . . . 1']",
    );
    let board = replayed(&puzzle, &explain(&puzzle, &NO_LIMITS).unwrap());
    assert_eq!(board.number(Cell::new(0, 10)), Some(11));
}

/// A genre that the tutor has never heard of: every other cell of a row is shaded, from the first.
struct Stripes;

impl Pencil for Stripes {
    fn size(&self) -> Size {
        Size::new(1, 3).unwrap()
    }

    fn answer_kind(&self) -> AnswerKind {
        AnswerKind::Shading
    }

    fn find_violations(&self, board: &Board, found: &mut Violations) {
        for cell in self.size().cells() {
            if !board.allows(cell, if cell.col() % 2 == 0 { Mark::Shaded } else { Mark::Empty }) {
                found.add("stripes", [cell], "The stripes are broken.");
            }
        }
    }

    fn draw_clues(&self, _board: &Board, _scene: &mut Scene) {}
}

impl Solvable for Stripes {
    fn model(&self, model: &mut Model<'_>) {
        let (shaded, first) = (model.cells(), Cell::new(0, 0));
        model.cite(|| Citation::clue("start", [first], "the stripes start dark"));
        model.require(shaded[first]);
        model.cite(|| Citation::general("stripes", "neighbours differ"));
        shaded.values().windows(2).for_each(|pair| model.equal(pair[0], !pair[1]));
    }
}

#[test]
fn a_new_genre_gets_hints_from_its_citations_alone() {
    let texts = [&[][..], &["r1c1 #"]].map(|moves| match after(&Stripes, moves) {
        Hint::Step(step) => format!("{step} {}", step.nudge()),
        other => panic!("{other:?}"),
    });
    let expected = [
        "The stripes start dark, so r1c1 is shaded. Look at the clue at r1c1.",
        "r1c1 is shaded, and neighbours differ, so r1c2 is unshaded. \
         r1c2 is unshaded, and neighbours differ, so r1c3 is shaded. Look near r1c2.",
    ];
    assert_eq!(texts, expected);
}

fn step(hint: Hint) -> Step {
    let Hint::Step(step) = hint else { panic!("{hint:?}") };
    step
}

fn moves(step: &Step) -> Vec<String> {
    step.moves().iter().map(ToString::to_string).collect()
}

#[test]
fn a_hint_makes_only_the_obvious_empties_that_it_needs() {
    let puzzle = parse("genre = 'akari'\ngrid = ['0 . 1 . #', '# . # # #']");
    let step = step(after(&puzzle, &[]));
    assert_eq!(moves(&step), ["r1c2 x", "r1c4 *"]);
    assert!(step.text().ends_with("This takes as read that r1c2 has no bulb."), "{step}");
}

mod a_player_who_marks_no_empties_soon_gets_a_mark {
    for_each_pencil_genre!(super::hints_lead_to_marks);
}

fn hints_lead_to_marks(id: &str) {
    let fills = |step: &Move| matches!(step, Move::Set(_, mark) if *mark != Mark::Empty);
    let mut counts = Vec::new();
    for puzzle in own_puzzles(id).iter().take(2) {
        let mut kept = puzzle.start();
        while !puzzle.check(&kept).is_solved() {
            let (mut board, before, mut hints) = (kept.clone(), kept.clone(), 0);
            while kept == before {
                hints += 1;
                for &made in step(hint(puzzle, &board, &NO_LIMITS).unwrap()).moves() {
                    puzzle.play(&mut board, made).unwrap();
                    if fills(&made) {
                        puzzle.play(&mut kept, made).unwrap();
                    }
                }
            }
            counts.push(hints);
        }
    }
    counts.sort_unstable();
    assert!(counts[counts.len() / 2] <= 2, "{counts:?}");
}
