//! What keys and the pointer mean, for each kind of answer.

use quadrille_core::controls::{Button, Key};
use quadrille_core::{
    AnswerKind, Board, Controls, Mark, Object, Pencil, Puzzle, Scene, Violations,
};
use quadrille_grid::{Cell, Dir, Place, Point, Size};

/// Three rows of four cells, with a clue in r1c3.
struct Plain(AnswerKind);

impl Pencil for Plain {
    fn size(&self) -> Size {
        Size::new(3, 4).unwrap()
    }

    fn answer_kind(&self) -> AnswerKind {
        self.0
    }

    fn given(&self, cell: Cell) -> Option<Mark> {
        (cell == Cell::new(0, 2) && self.0 != AnswerKind::Partition).then_some(Mark::Empty)
    }

    fn find_violations(&self, _: &Board, _: &mut Violations) {}

    fn draw_clues(&self, _: &Board, _: &mut Scene) {}
}

/// The moves of a drag through `path` after the moves `before`. All of them must be legal.
fn drag(kind: AnswerKind, before: &[&str], path: &[(usize, usize)], button: Button) -> String {
    let puzzle = Plain(kind);
    let mut board = puzzle.start();
    before.iter().for_each(|step| puzzle.play(&mut board, step.parse().unwrap()).unwrap());
    let path: Vec<Point> = path.iter().map(|&(row, col)| Point::new(row, col)).collect();
    let moves = puzzle.drag(&board, &path, button).unwrap();
    moves.iter().for_each(|&step| puzzle.play(&mut board, step).unwrap());
    moves.iter().map(ToString::to_string).collect::<Vec<_>>().join("; ")
}

const TOP_ROW: [(usize, usize); 7] = [(1, 1), (1, 2), (1, 3), (1, 4), (1, 5), (1, 6), (1, 7)];

#[test]
fn a_sweep_passes_over_clues_and_other_marks() {
    let sweep = |before| drag(AnswerKind::Shading, before, &TOP_ROW, Button::Primary);
    assert_eq!(sweep(&["r1c2 x"]), "r1c1 #; r1c4 #");
    assert_eq!(sweep(&["r1c1 #", "r1c2 x", "r1c4 #"]), "r1c1 .; r1c4 .");
}

#[test]
fn objects_go_one_at_a_time_and_notes_in_a_sweep() {
    let stars = AnswerKind::Objects(Object::Star);
    assert_eq!(drag(stars, &[], &TOP_ROW, Button::Primary), "r1c1 *");
    assert_eq!(drag(stars, &["r1c2 *"], &TOP_ROW, Button::Secondary), "r1c1 x; r1c4 x");
}

#[test]
fn dragging_from_a_number_copies_it() {
    let digits = AnswerKind::Numbers(9);
    assert_eq!(drag(digits, &["r1c1 7"], &TOP_ROW, Button::Primary), "r1c2 7; r1c4 7");
    assert_eq!(drag(digits, &[], &TOP_ROW, Button::Primary), "");
}

#[test]
fn a_wavering_drag_draws_a_straight_line() {
    let path = [(3, 1), (2, 2), (2, 3), (3, 4), (4, 5)];
    let drawn = drag(AnswerKind::CellLoop, &[], &path, Button::Primary);
    assert_eq!(drawn, "r2c1-r2c2 line; r2c2-r2c3 line");
}

#[test]
fn a_drag_from_the_middle_of_an_edge_includes_it() {
    let drawn =
        drag(AnswerKind::LatticeLoop, &[], &[(0, 3), (0, 2), (1, 2), (2, 2)], Button::Primary);
    assert_eq!(drawn, "r0c2-r1c2 line; r1c1-r1c2 line");
}

#[test]
fn a_drag_between_cells_encloses_a_rectangle() {
    let path = [(1, 1), (1, 2), (1, 3)];
    let drawn = drag(AnswerKind::Partition, &["r1c1-r1c2 line"], &path, Button::Primary);
    let mut moves: Vec<&str> = drawn.split("; ").collect();
    moves.sort_unstable();
    assert_eq!(moves, ["r1c1-r1c2 .", "r1c1-r2c1 line", "r1c2-r1c3 line", "r1c2-r2c2 line"]);
}

#[test]
fn a_drag_off_the_board_makes_only_legal_moves() {
    let path: Vec<_> = (0..12).map(|at| (at, at)).collect();
    assert_eq!(drag(AnswerKind::Shading, &[], &path, Button::Primary), "r1c1 #; r2c2 #; r3c3 #");
    assert_eq!(drag(AnswerKind::CellLoop, &[], &path, Button::Primary).split("; ").count(), 4);
}

#[test]
fn the_cursor_follows_a_loop_but_not_into_a_clue() {
    let puzzle = Plain(AnswerKind::ShadedLoop);
    let mut cursor = Place::Cell(Cell::new(0, 0));
    let step = puzzle.press(&puzzle.start(), &mut cursor, Key::Push(Dir::Right)).unwrap();
    assert_eq!(step.to_string(), "r1c1-r1c2 line");
    assert!(puzzle.press(&puzzle.start(), &mut cursor, Key::Letter('d')).is_err());
    assert_eq!(cursor.to_string(), "r1c2");
}
