//! What a player only tries: candidates and branches.

use quadrille::scene::Highlight;
use quadrille::{Board, Puzzle};

use super::hints::highlighted;
use super::*;

const ROW: &str = "genre = 'fillomino'\ngrid = '. . . 4 . . . . . . . 8'";

fn keys(session: &mut Session, keys: &str) {
    for key in keys.chars() {
        session.handle(Input::Key(key.to_digit(10).map_or(Key::Letter(key), Key::Number)));
    }
}

fn reopened(session: &Session) -> Session {
    start(&session.to_document().to_toml())
}

#[test]
fn candidates_toggle_never_join_and_give_way_to_ruling_out() {
    let mut session = start(ROW);
    keys(&mut session, "p12411");
    assert_eq!(session.view().cursor_text, "maybe 1 2 4");
    keys(&mut session, "2n4");
    assert_eq!(reopened(&session).view().cursor_text, "maybe 1, not 4");
    session.handle(Input::EndNumber);
    keys(&mut session, "4");
    assert_eq!(session.view().cursor_text, "maybe 1");

    let board = session.game().state().as_pencil().unwrap();
    let puzzle = session.game().puzzle().as_pencil().unwrap();
    assert_eq!(&Board::from_attempt(puzzle, &board.to_attempt()).unwrap(), board);
    assert_ne!(board, &puzzle.start());
}

#[test]
fn wrong_candidates_change_no_hint() {
    let (mut plain, mut noted) = (start(ROW), start(ROW));
    noted.handle(play("r1c1 maybe 1; r1c3 maybe 2; r1c11 maybe 3"));
    send(&mut plain, Input::Hint);
    send(&mut noted, Input::Hint);
    assert!(plain.view().hint.unwrap().can_be_played);
    assert_eq!(noted.view().hint, plain.view().hint);
}

#[test]
fn branches_nest_are_saved_and_stop_undo() {
    let mut session = start(POND);
    for input in [play("r1c1 #"), Input::StartBranch, play("r1c2 #"), Input::StartBranch] {
        session.handle(input);
    }
    assert!(session.handle(Input::Undo).is_empty() && !session.view().can_undo);
    session.handle(play("r1c3 #"));
    session.handle(play("r1c4 x"));

    let mut session = reopened(&session);
    assert_eq!(highlighted(&session, Highlight::Trial), ["r1c2", "r1c3", "r1c4"]);
    keys(&mut session, "B");
    assert_eq!(moves(&session), ["r1c1 #", "r1c2 #"]);
    assert_eq!(session.view().branches, Some(1));
    keys(&mut session, "krr");
    assert_eq!(moves(&session), ["r1c1 #", "r1c2 #", "r1c3 #", "r1c4 x"]);
    assert!(highlighted(&reopened(&session), Highlight::Trial).is_empty());
}

#[test]
fn a_saved_branch_that_cannot_be_counts_as_kept() {
    let game = "[game]\nformat = 1\nmoves = ['r1c1 #']\nbranches = [2, -1, 'x', 1]";
    let mut session = start(&format!("{POND}\n{game}"));
    assert_eq!(session.view().branches, Some(1));
    keys(&mut session, "BB");
    assert!(moves(&session).is_empty());
}
