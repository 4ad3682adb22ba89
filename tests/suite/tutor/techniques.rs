//! Each named technique is proved from the rules alone: by the plain solver, which knows none.

use std::collections::BTreeSet;

use quadrille::engine::reasoning::Picture;
use quadrille::engine::{Solvable, forced};
use quadrille::grid::{Cell, Grid, Place, Size, Symmetry};
use quadrille::tutor::{Step, Technique, explain};
use quadrille::{AnyGenre, AnyPencil, Mark, Move, Pencil, Puzzle, PuzzleFile, jobs};

use super::soundness::steps_are_sound;
use super::{NO_LIMITS, own_puzzles, parse};
use crate::support::{example, pencil, pencil_ids};

mod each_has_an_example_that_follows_from_the_rules {
    for_each_pencil_genre!(super::examples_are_sound);
}

fn examples_are_sound(id: &str) {
    let listed = serde_json::to_value(jobs::techniques(AnyGenre::named(id).unwrap())).unwrap();
    let techniques = listed["techniques"].as_array().unwrap();
    assert!(techniques.len() >= 3, "{id}");
    for technique in techniques {
        let (name, example) = (technique["name"].as_str().unwrap(), &technique["example"]);
        assert!(example.is_object(), "{name} has no example: run technique-examples");
        let file = PuzzleFile::parse(&example["puzzle"].to_string()).unwrap();
        let (puzzle, mut board) = (pencil(&file), pencil(&file).start());
        let moves: Vec<Move> = serde_json::from_value(example["moves"].clone()).unwrap();
        moves.into_iter().for_each(|step| puzzle.play(&mut board, step).unwrap());
        let step: Step = serde_json::from_value(example["step"].clone()).unwrap();
        assert!(step.text().starts_with(technique["title"].as_str().unwrap()), "{step}");
        let goal = forced(puzzle, &puzzle.start(), &NO_LIMITS).unwrap().unwrap();
        steps_are_sound(puzzle, board, &[step], &goal, name);
    }
}

mod every_name_is_listed {
    for_each_pencil_genre!(super::names_are_listed);
}

fn names_are_listed(id: &str) {
    for puzzle in own_puzzles(id) {
        let listed: Vec<&str> = puzzle.techniques().list().iter().map(|it| it.name()).collect();
        for step in explain(&puzzle, &NO_LIMITS).unwrap().steps() {
            assert!(step.name().is_none_or(|name| listed.contains(&name)), "{step:#?}");
        }
    }
}

/// A picture in the middle of an open board, with its marks and its moves.
fn laid_out(id: &str, text: &str, has_lines: bool) -> (AnyPencil, [Vec<(Place, Mark)>; 2]) {
    let (picture, size) = (Picture::parse(text, has_lines), Size::new(12, 13).unwrap());
    let place = |by| Picture::place(size, Cell::new(5, 5), by).unwrap();
    let mut grid = Grid::new(size, '.');
    for &(by, symbol) in &picture.clues {
        let Place::Cell(cell) = place(by) else { panic!("a clue is on an edge in {text}") };
        grid[cell] = symbol;
    }
    // The loop must leave the picture.
    grid[Cell::new(1, 1)] = picture.clues[0].1;
    let row = |row: &[char]| row.iter().map(|it| format!("{it} ")).collect::<String>() + "\n";
    let rows: String = grid.values().chunks(size.cols()).map(row).collect();
    let placed = [picture.marks, picture.moves]
        .map(|marks| marks.into_iter().map(|(by, mark)| (place(by), mark)).collect());
    (parse(&format!("genre = '{id}'\ngrid = '''\n{rows}'''")), placed)
}

#[test]
fn each_picture_is_forced_on_an_open_board_and_found_however_it_lies() {
    let mut pictures = 0;
    for id in pencil_ids() {
        let file = example(&AnyGenre::named(id).unwrap());
        for (technique, text) in pencil(&file).techniques().drawn {
            let (upright, placed) = laid_out(id, text, pencil(&file).answer_kind().marks_edges());
            for symmetry in Symmetry::all() {
                let (size, puzzle) = (upright.size(), upright.transformed(symmetry).unwrap());
                let image = |&(place, mark): &(Place, Mark)| match place {
                    Place::Cell(cell) => Move::set(symmetry.cell(size, cell), mark),
                    Place::Edge(edge) => Move::set(symmetry.edge(size, edge), mark),
                };
                let [marks, moves] =
                    placed.each_ref().map(|it| it.iter().map(image).collect::<BTreeSet<_>>());
                let mut board = puzzle.start();
                marks.iter().for_each(|&step| board.apply(step).unwrap());
                let mut found = Vec::new();
                for (_, mut find) in
                    puzzle.techniques().finders.into_iter().filter(|it| it.0 == technique)
                {
                    find(&board, &mut found);
                }
                let found: BTreeSet<Move> = found.into_iter().flat_map(|it| it.0.moves).collect();
                assert!(!moves.is_empty() && moves.is_subset(&found), "{text}");
                let certain = forced(&puzzle, &board, &NO_LIMITS).unwrap().unwrap();
                assert!(found.is_subset(&certain.moves().collect()), "{text}\n{certain}");
            }
            pictures += 1;
        }
    }
    assert!(pictures >= 15);
}

fn first_step(text: &str) -> Step {
    explain(&parse(text), &NO_LIMITS).unwrap().steps()[0].clone()
}

#[test]
fn two_threes_that_are_the_whole_loop_have_no_line_between_them() {
    let explanation =
        explain(&parse("genre = 'slitherlink'\ngrid = ['3 3', '. .']"), &NO_LIMITS).unwrap();
    assert!(explanation.steps().iter().all(|step| step.name() != Some("side-by-side-3s")));
}

#[test]
fn an_arrow_with_no_room_to_spare_is_one_step() {
    let open = "'. . . . . . . .',".repeat(3);
    let step =
        first_step(&format!("genre = 'yajilin'\ngrid = [{open} '. . 3> . . . . .', {open}]"));
    assert_eq!((step.name(), step.technique()), (Some("packed-arrow"), Technique::Combination));
    for cell in ["r4c4", "r4c6", "r4c8"] {
        assert!(step.moves().contains(&format!("{cell} #").parse().unwrap()), "{step}");
    }
}

#[test]
fn counting_regions_against_lines_names_the_regions() {
    for puzzle in own_puzzles("star-battle") {
        let explanation = explain(&puzzle, &NO_LIMITS).unwrap();
        for step in explanation.steps().iter().filter(|it| it.technique() < Technique::Supposition)
        {
            assert!(!step.text().contains("region") || step.text().contains(" at r"), "{step}");
        }
    }
}

#[test]
fn a_turn_by_a_white_pearl_rests_on_a_line() {
    let mut turns = 0;
    for puzzle in own_puzzles("masyu") {
        let explanation = explain(&puzzle, &NO_LIMITS).unwrap();
        for step in explanation.steps().iter().filter(|it| it.name() == Some("white-pearl-turn")) {
            turns += 1;
            assert!(step.because().iter().any(|place| matches!(place, Place::Edge(_))), "{step}");
        }
    }
    assert!(turns > 0);
}

#[test]
fn a_reason_for_an_unshaded_cell_shades_none() {
    for puzzle in own_puzzles("nurikabe") {
        let explanation = explain(&puzzle, &NO_LIMITS).unwrap();
        let unshades = |step: &&Step| matches!(step.name(), Some("no-2x2" | "island-way-out"));
        let moves: Vec<_> =
            explanation.steps().iter().filter(unshades).flat_map(Step::moves).collect();
        assert!(!moves.is_empty());
        assert!(moves.iter().all(|step| matches!(step, Move::Set(_, Mark::Empty))), "{moves:?}");
    }
}
