use crate::{REFERENCE_GAME, field, reference_field, reference_signals};
use quadrille_core::{Document, Game, Genre, Puzzle, Report, Status};
use quadrille_ondulo::{Advice, Ending, Event, Hint, Move, Ondulo, performance};

const LAY_OUT: &str =
    "place 1 r2c2 horizontal; place 2 r3c6; place 3 r6c2 bottom-left; place 4 r6c5 top-left";

fn game(moves: &str) -> Game<Ondulo> {
    let mut game = Game::new(Ondulo::hiding(reference_field()));
    play(&mut game, moves);
    game
}

fn play(game: &mut Game<Ondulo>, moves: &str) {
    for step in moves.split(';') {
        game.play(step.parse().unwrap()).unwrap();
    }
}

fn submit(game: &mut Game<Ondulo>) {
    game.play(game.state().submission().unwrap()).unwrap();
}

fn refusal(game: &mut Game<Ondulo>, step: &str) -> String {
    let before = game.state().clone();
    let refusal = game.play(step.parse().unwrap()).unwrap_err().to_string();
    assert_eq!(game.state(), &before);
    refusal
}

fn rules(report: &Report) -> Vec<&str> {
    report.violations().iter().map(|violation| violation.rule()).collect()
}

#[test]
fn the_reference_game_costs_11_and_scores_65() {
    let mut game = game(LAY_OUT);
    for signal in reference_signals(11) {
        game.play(Move::Probe(signal.entry())).unwrap();
        assert_eq!(game.state().events().last(), Some(&Event::Probed(signal)));
    }
    assert_eq!(game.check().status(), Status::Unfinished);
    submit(&mut game);
    assert!(game.check().is_solved());
    assert_eq!((game.state().cost(), game.state().performance()), (11, 65));

    let review: Vec<_> = game.state().review().collect();
    for (reviewed, (_, fields, classes)) in review.iter().zip(REFERENCE_GAME) {
        assert_eq!(reviewed.fields(), fields);
        assert_eq!(reviewed.classes(), (fields <= 100_000).then_some(classes));
    }
    // The last probe was wasted.
    assert!(matches!(review[10].advice(), Some(Advice::Submit(_))));
    assert!(!review[10].followed_advice() && review[11].followed_advice());
}

#[test]
fn performance_runs_from_100_down_to_30() {
    assert_eq!([0, 4, 5, 17, 18, 19, u32::MAX].map(performance), [100, 100, 95, 35, 30, 30, 30]);
}

#[test]
fn neither_end_of_a_signal_can_be_probed_again() {
    let mut game = game("probe T6");
    assert_eq!(refusal(&mut game, "probe T6"), "T6 is already known: T6 L3 blue");
    assert_eq!(refusal(&mut game, "probe L3"), "L3 is already known: L3 T6 blue");
    assert_eq!(game.state().cost(), 1);
}

#[test]
fn modules_are_placed_moved_turned_and_removed() {
    let mut game = game(
        "place 1 r1c1 vertical; place 1 r8c1 horizontal; turn 1; place 4 r1c1 top-left; turn 4",
    );
    let placed = game.state().placed().map(|placed| placed.map(|placed| placed.to_string()));
    assert_eq!(placed[0].as_deref(), Some("red bar at r6c1 (vertical)"));
    assert_eq!(placed[3].as_deref(), Some("white large-triangle at r1c1 (top-right)"));
    assert_eq!(game.state().slot_at("r3c1".parse().unwrap()), Some(3));
    play(&mut game, "remove 1");
    assert_eq!(game.state().unplaced().map(|(slot, _)| slot).collect::<Vec<_>>(), [0, 1, 2]);
    assert_eq!(refusal(&mut game, "turn 1"), "the red bar is not on the board");
    assert_eq!(refusal(&mut game, "remove 1"), "the red bar is not on the board");
    assert!(refusal(&mut game, "place 2 r8c8").contains("off the board"));
    assert!(game.play(Move::Turn(4)).is_err());
    assert!(game.state().submission().is_err());
}

#[test]
fn overlapping_modules_stand_but_cannot_be_submitted() {
    // Only the empty corner of the large triangle's box is shared.
    let game = game(&format!("{LAY_OUT}; place 2 r7c7"));
    assert_eq!(format!("{:?}", game.state().overlapping_cells()), "[r7c7, r8c7]");
    assert_eq!(rules(&game.check()), ["overlap"]);
    assert!(game.state().submission().unwrap_err().to_string().contains("overlap at r7c7"));
}

#[test]
fn a_wrong_submission_costs_2_and_cannot_be_undone() {
    let mut game = game(&format!("{LAY_OUT}; place 2 r3c7; probe T2"));
    submit(&mut game);
    assert_eq!(rules(&game.check()), ["rejected"]);
    while game.undo() {}
    assert_eq!((game.state().cost(), game.state().unplaced().count()), (3, 4));
    assert_eq!(game.state().revealed(), None);
}

#[test]
fn a_board_that_breaks_a_signal_is_wrong() {
    assert_eq!(rules(&game(&format!("{LAY_OUT}; place 2 r3c7; probe T6")).check()), ["signal"]);
}

#[test]
fn another_field_with_the_same_signals_wins() {
    let hidden = reference_field();
    let all = Ondulo::hiding(hidden).given().with_signals(hidden.signals());
    let twin = all.fields(2).into_iter().find(|&field| field != hidden).unwrap();
    let mut game = Game::new(Ondulo::hiding(hidden));
    game.play(Move::Submit(twin)).unwrap();
    assert_eq!((game.state().ending(), game.state().cost()), (Some(Ending::Won), 0));
}

#[test]
fn a_submission_must_hold_the_games_modules() {
    let other = field("red diamond r1c1, red diamond r1c3, red diamond r1c5, red diamond r1c7");
    assert!(
        refusal(&mut game("probe T1"), &Move::Submit(other).to_string()).contains("four modules")
    );
}

#[test]
fn giving_up_reveals_the_field_and_ends_the_game() {
    let mut game = game("probe T1; give up");
    assert_eq!(game.state().revealed(), Some(&reference_field()));
    assert!(!game.check().is_solved());
    assert_eq!(refusal(&mut game, "probe T2"), "the game is over");
}

#[test]
fn a_paper_puzzle_is_solved_by_any_field_that_fits_and_cannot_be_probed() {
    let mut game =
        Game::new(Ondulo::from_signals(reference_field().modules(), reference_signals(4)));
    assert!(refusal(&mut game, "probe B8").contains("cannot be probed"));
    play(&mut game, LAY_OUT);
    assert!(game.check().is_solved());
}

#[test]
fn hints_solve_a_paper_puzzle_one_module_at_a_time() {
    let puzzle = Ondulo::from_signals(reference_field().modules(), reference_signals(11));
    let mut game = Game::new(puzzle);
    play(&mut game, "place 2 r1c1");
    let hint = |game: &Game<Ondulo>| game.puzzle().hint(game.state());
    assert_eq!(hint(&game), Hint::Mistakes(vec![game.state().placed()[1].unwrap()]));
    game.undo();
    for _ in 0..4 {
        let Hint::Step(step @ Move::Place { .. }) = hint(&game) else { panic!() };
        game.play(step).unwrap();
    }
    assert_eq!(hint(&game), Hint::Solved);
}

#[test]
fn a_saved_game_resumes() {
    let mut game = game(&format!("probe T6; {LAY_OUT}; turn 4"));
    submit(&mut game);
    play(&mut game, "remove 2; give up");
    let mut document = game.puzzle().to_document();
    game.save(&mut document);
    let document = Document::parse(&document.to_toml()).unwrap();
    let resumed = Game::resume(Ondulo::from_document(&document).unwrap(), &document).unwrap();
    assert_eq!(resumed.state(), game.state());
    assert_ne!(resumed.state(), &resumed.puzzle().start());
}

#[test]
fn a_saved_game_resumes_only_on_its_own_field() {
    let played = game("probe T2");
    let mut saved = played.puzzle().to_document();
    played.save(&mut saved);
    assert!(Game::resume(Ondulo::hiding(reference_field()), &saved).is_ok());
    let other = quadrille_ondulo::Field::random_of(reference_field().modules(), 1);
    let refusal = Game::resume(Ondulo::hiding(other), &saved).unwrap_err();
    assert!(refusal.to_string().contains("another puzzle"), "{refusal}");
}

#[test]
fn a_paper_game_resumes_with_or_without_the_answer() {
    let answered = Ondulo::with_answer(reference_field(), reference_signals(3));
    let mut saved = answered.to_document();
    Game::new(answered).save(&mut saved);
    let bare = Ondulo::from_signals(reference_field().modules(), reference_signals(3));
    assert!(Game::resume(bare, &saved).is_ok());
}
