//! The game session, with no front end.

mod hints;
mod notes;
mod pointer;

use quadrille::controls::{Button, Key};
use quadrille::engine::Limits;
use quadrille::generator::Difficulty;
use quadrille::grid::{Cell, Dir, Point, Size};
use quadrille::ondulo::{Field, Ondulo};
use quadrille::scene::{Fill, Item};
use quadrille::session::{
    Effect, Input, Message, Mode, NewGame, Scoring, Session, Task, is_under_way, save_name,
};
use quadrille::{AnyGenre, Document, Genre, PuzzleFile};

use crate::support::{example, load, repository};

const POND: &str =
    "genre = 'nurikabe'\ngrid = ['. . . . .', '4 . . 3 .', '. . . . 2', '. . . . .']";

fn start(text: &str) -> Session {
    Session::start(&PuzzleFile::parse(text).unwrap(), Mode::Normal).unwrap().0
}

fn field(seed: u64) -> String {
    Ondulo::hiding(Field::random(seed)).to_document().to_toml()
}

fn play(moves: &str) -> Input {
    Input::Play(moves.split(';').map(|step| step.parse().unwrap()).collect())
}

fn moves(session: &Session) -> Vec<String> {
    session.game().moves().map(ToString::to_string).collect()
}

fn task(effects: Vec<Effect>) -> Option<Task> {
    effects.into_iter().find_map(|it| if let Effect::Think(task) = it { Some(task) } else { None })
}

/// Sends `input`, and runs the task that it sets.
fn send(session: &mut Session, input: Input) {
    if let Some(task) = task(session.handle(input)) {
        assert!(session.handle(Input::TaskDone(task.run(&Limits::none()))).is_empty());
    }
}

#[test]
fn hints_alone_finish_every_genre() {
    for genre in AnyGenre::all() {
        let (mut session, _) = Session::start(&example(genre), Mode::Normal).unwrap();
        for _ in 0..500 {
            send(&mut session, Input::Hint);
        }
        let view = session.view();
        assert!(view.is_solved && view.ending.is_some(), "{}: {view:?}", genre.info().id());
    }
}

#[test]
fn only_a_change_to_the_game_asks_for_a_save() {
    let mut session = start(POND);
    assert!(session.handle(Input::MoveCursor(Dir::Down, 1)).is_empty());
    assert!(session.handle(Input::Key(Key::Select)).is_empty());
    assert_eq!(
        session.view().message,
        Some(Message::Refusal("r2c1 is fixed by the puzzle.".into()))
    );
    session.handle(Input::MoveCursor(Dir::Right, 99));
    for input in [Input::Key(Key::Select), Input::Undo, Input::Key(Key::Letter('r'))] {
        assert!(matches!(session.handle(input)[..], [Effect::Save]));
    }
    assert!(session.handle(Input::Redo).is_empty());
    assert_eq!(moves(&session), ["r2c5 #"]);
}

#[test]
fn a_drag_shows_as_it_goes_and_is_one_turn() {
    let mut session = start(POND);
    session.handle(Input::Press(Button::Primary, Cell::new(0, 1).centre()));
    assert!(session.handle(Input::Drag(Cell::new(0, 3).centre())).is_empty());
    assert!(session.view().scene.items().contains(&Item::Fill(Cell::new(0, 2), Fill::Shaded)));
    assert!(moves(&session).is_empty());
    session.handle(Input::Release);
    assert_eq!(moves(&session), ["r1c2 #", "r1c3 #", "r1c4 #"]);
    session.handle(Input::Undo);
    assert!(moves(&session).is_empty());
}

#[test]
fn a_drag_far_off_the_board_marks_only_the_board() {
    let mut session = start(POND);
    session.handle(Input::Press(Button::Primary, Cell::new(0, 3).centre()));
    session.handle(Input::Drag(Point::new(1, usize::MAX)));
    session.handle(Input::Release);
    assert_eq!(moves(&session), ["r1c4 #", "r1c5 #"]);
}

#[test]
fn digits_join_until_the_player_pauses() {
    let digit = |digit| Input::Key(Key::Number(digit));
    let mut session =
        start("genre = 'fillomino'\ngrid = ['. . . .', '. . . .', '. . . .', '. . . 1']");
    for input in [digit(1), digit(2), Input::MoveCursor(Dir::Right, 1), digit(1)] {
        session.handle(input);
    }
    for input in [Input::EndNumber, digit(2), Input::ToggleRulingOut, digit(3)] {
        session.handle(input);
    }
    assert_eq!(moves(&session), ["r1c1 12", "r1c2 1", "r1c2 2", "r1c2 not 3"]);
}

#[test]
fn a_hint_for_an_earlier_board_is_ignored() {
    let mut session = start(POND);
    let early = task(session.handle(Input::Hint)).unwrap();
    assert!(session.view().is_thinking && session.handle(Input::Hint).is_empty());
    assert!(matches!(session.handle(play("r1c1 #"))[..], [Effect::StopThinking, Effect::Save]));
    let late = task(session.handle(Input::Hint)).unwrap();
    session.handle(Input::TaskDone(early.run(&Limits::none())));
    assert_eq!((session.view().hint, session.view().is_thinking), (None, true));
    session.handle(Input::TaskDone(late.run(&Limits::none())));
    let hint = session.view().hint.unwrap();
    assert!(hint.text.contains("r1c1") && !hint.can_be_played, "{hint:?}");
}

#[test]
fn a_hint_for_another_game_is_ignored() {
    let [mut first, mut second] = [POND, "genre = 'akari'\ngrid = '. 1'"].map(start);
    let [theirs, ours] = [&mut first, &mut second].map(|it| task(it.handle(Input::Hint)).unwrap());
    second.handle(Input::TaskDone(theirs.run(&Limits::none())));
    assert_eq!(second.view().hint, None);
    second.handle(Input::TaskDone(ours.run(&Limits::none())));
    assert!(second.view().hint.unwrap().text.contains("bulb"));
}

#[test]
fn a_hint_that_is_stopped_says_so() {
    for text in [POND.to_owned(), field(1)] {
        let (mut session, _) =
            Session::start(&PuzzleFile::parse(&text).unwrap(), Mode::Practice).unwrap();
        let task = task(session.handle(Input::Hint)).unwrap();
        session.handle(Input::TaskDone(task.run(&Limits::none().with_stop(&|| true))));
        assert_eq!(session.view().hint.unwrap().text, "There is no hint: the search was stopped.");
    }
}

#[test]
fn broken_rules_can_be_hidden() {
    let mut session = start(POND);
    session.handle(play("r3c2 #; r3c3 #; r4c2 #; r4c3 #"));
    assert_eq!(session.view().faults.len(), 1);
    session.handle(Input::ToggleFaults);
    assert!(session.view().faults.is_empty());
}

#[test]
fn a_final_move_waits_for_a_yes_and_is_never_undone() {
    let mut session = start(&field(1));
    assert!(session.handle(play("probe T6")).is_empty());
    assert_eq!(session.view().question.unwrap(), "Probe T6?");
    session.handle(Input::Cancel);
    assert!(session.handle(Input::Confirm).is_empty());
    session.handle(play("probe T6"));
    session.handle(Input::Confirm);
    assert_eq!(session.view().message.unwrap().text(), "T6: the wave came back green.");
    session.handle(Input::Undo);
    session.handle(play("place 4 r1c1; probe T1"));
    assert!(matches!(session.view().message, Some(Message::Refusal(_))));
    assert_eq!(moves(&session), ["probe T6"]);
}

#[test]
fn a_move_of_another_genre_is_refused() {
    for (text, step) in [(POND.to_owned(), "turn 1"), (field(1), "r1c1 #")] {
        let mut session = start(&text);
        assert!(session.handle(play(step)).is_empty());
        assert!(session.view().message.unwrap().text().contains("is not a move in this game"));
    }
}

#[test]
fn a_scored_game_gives_no_hint_and_a_practice_game_stays_one() {
    let mut scored = start(&field(1));
    assert!(scored.handle(Input::Hint).is_empty());
    assert_eq!(scored.view().scoring, Scoring::Scored);
    let (practice, _) =
        Session::start(&PuzzleFile::parse(&field(1)).unwrap(), Mode::Practice).unwrap();
    let mut resumed = start(&practice.to_document().to_toml());
    assert_eq!(resumed.view().scoring, Scoring::Practice);
    send(&mut resumed, Input::Hint);
    assert!(resumed.view().hint.unwrap().can_be_played);
}

#[test]
fn the_view_tells_two_hidden_fields_apart_only_at_the_end() {
    let modules = Field::random(1).modules();
    let [mut first, mut second] = [1, 2].map(|seed| {
        start(&Ondulo::hiding(Field::random_of(modules, seed)).to_document().to_toml())
    });
    assert_eq!(first.view(), second.view());
    for session in [&mut first, &mut second] {
        session.handle(play("give up"));
        session.handle(Input::Confirm);
    }
    assert_ne!(first.view(), second.view());
}

#[test]
fn a_finished_game_is_reviewed_and_again_when_it_is_resumed() {
    let mut session = start(&field(1));
    for input in [play("probe T6"), Input::Confirm, play("give up"), Input::Confirm] {
        send(&mut session, input);
    }
    assert_eq!(session.view().panel[0].text, "Review");
    let saved = PuzzleFile::from_document(session.to_document()).unwrap();
    assert!(saved.is_saved_game() && !is_under_way(&saved));
    let (mut resumed, effects) = Session::start(&saved, Mode::Normal).unwrap();
    resumed.handle(Input::TaskDone(task(effects).unwrap().run(&Limits::none())));
    assert_eq!(resumed.view().panel, session.view().panel);
}

#[test]
fn saved_games_of_format_1_are_saved_again_whole_and_under_their_old_names() {
    for (file, name) in [("shading", "nurikabe-b13df13d5158"), ("ondulo", "ondulo-ab5bb6085cb7")] {
        let file = load(&repository(&format!("tests/fixtures/format-1/saved-games/{file}.toml")));
        let (session, _) = Session::start(&file, Mode::Normal).unwrap();
        assert!(is_under_way(&file));
        assert_eq!(session.to_document().to_json(), file.to_document().to_json());
        assert_eq!(save_name(file.puzzle()), name);
    }
}

#[test]
fn a_new_game_has_the_chosen_size_and_no_solution() {
    let size = Size::new(4, 5).ok();
    let masyu = NewGame::new(AnyGenre::named("masyu").unwrap()).with_choices(size, None).unwrap();
    let file = masyu.make(7, &Limits::none()).unwrap();
    let view = Session::start(&file, Mode::Normal).unwrap().0.view();
    assert_eq!((view.title.as_str(), file.solution()), ("Masyu: easy 5x4, seed 7", None));
    assert_eq!(Some(view.scene.size()), size);

    let date = "2026-03-14".parse().unwrap();
    let daily = NewGame::daily(date).make(7, &Limits::none()).unwrap();
    assert_eq!(Ondulo::from_document(daily.document()).unwrap().field(), Some(&Field::daily(date)));
    assert!(NewGame::daily(date).with_choices(None, Some(Difficulty::Hard)).is_err());
}

/// Resumes `turns` on `puzzle`, and checks that what is saved opens in the same position.
fn saved_again(puzzle: &str, turns: impl Iterator<Item = String>) -> String {
    let turns: String = turns.map(|turn| format!("  \"{turn}\",\n")).collect();
    let text = format!("{puzzle}\n[game]\nformat = 1\nmoves = [\n{turns}]\n");
    assert!(text.len() > Document::MAX_BYTES);
    let session = start(&text);
    let saved = session.to_document().to_toml();
    assert!(start(&saved).game().state() == session.game().state());
    saved
}

#[test]
fn a_long_game_is_saved_within_the_limit_with_its_position_and_its_last_turns() {
    let opening = ["r1c2 not 2", "r1c3 3; r1c3 not 1", "r1c4 x"].map(String::from);
    let rest = (0..400_000).map(|turn| format!("r1c5 {}", turn % 4 + 1));
    let saved =
        saved_again("genre = 'fillomino'\ngrid = '1 . . . .'", opening.into_iter().chain(rest));
    assert!(saved.len() < Document::MAX_BYTES);
    let mut session = start(&saved);
    session.handle(Input::Undo);
    assert_eq!(moves(&session).last().unwrap(), "r1c5 3");
}

#[test]
fn a_long_game_of_ondulo_keeps_every_probe_and_submission() {
    let modules = Field::random(0).modules();
    let wrong = quadrille::ondulo::Knowledge::new(modules).fields(45_000).into_iter();
    let opening = ["probe T1", "place 1 r1c1 top-left", "turn 1"].map(String::from);
    let rest = wrong.map(|field| quadrille::ondulo::Move::Submit(field).to_string());
    saved_again(&field(0), opening.into_iter().chain(rest));
}
