//! The session itself: what each input does to the game.

mod branches;
mod drags;
mod hints;
mod show;

use quadrille_core::controls::Key;
use quadrille_core::{Controls, Document, Game, IllegalMove, Notation, ReadError, Report, Value};
use quadrille_grid::{Cell, Place};

use self::branches::Branches;
use super::aim::{Aim, cell_at};
use super::hint::Hint;
use super::input::{Effect, Input, Mode};
use super::long_game;
use super::playable::{Playable, playable};
use super::pointer::{Drag, cursor_along};
use super::saved::{self, FINISHED, PRACTICE};
use super::task::{Goal, Request};
use super::view::{Message, Row};
use crate::jobs::capitalised;
use crate::{AnyMove, AnyPuzzle, PuzzleFile};

/// One game, from the first input to the last.
#[derive(Clone, Debug)]
pub struct Session {
    file: PuzzleFile,
    game: Game<AnyPuzzle>,
    is_practice: bool,
    report: Report,
    ending: Option<String>,
    branches: Branches,

    cursor: Place,
    shows_faults: bool,
    digits: Digits,
    /// The number that the last input wrote, which a further digit makes longer.
    typed: Option<u32>,
    drag: Option<Drag>,
    aim: Option<Aim>,
    /// A move that cannot be undone, which waits for a yes.
    unconfirmed: Option<AnyMove>,

    message: Option<Message>,
    hint: Option<Hint>,
    review: Vec<Row>,
    /// The task whose result is awaited, and how many have been set.
    awaited: Option<Request>,
    tasks: u64,
    effects: Vec<Effect>,
}

/// What typing a digit does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Digits {
    Write,
    RuleOut,
    NoteCandidates,
}

impl Session {
    /// Starts a game of the puzzle in `file`, or resumes it if that is a saved game.
    ///
    /// # Errors
    /// If the saved game is of a newer format, or a move is malformed or illegal.
    pub fn start(file: &PuzzleFile, mode: Mode) -> Result<(Session, Vec<Effect>), ReadError> {
        let game = Game::resume(file.puzzle().clone(), file.document())?;
        let mut session = Session {
            file: file.clone().without_game(),
            is_practice: mode == Mode::Practice || saved::has_flag(file.document(), PRACTICE),
            report: game.check(),
            branches: Branches::resume(&game, file.document()),
            game,
            ending: None,
            cursor: Cell::new(0, 0).into(),
            shows_faults: true,
            digits: Digits::Write,
            typed: None,
            drag: None,
            aim: None,
            unconfirmed: None,
            message: None,
            hint: None,
            review: Vec::new(),
            awaited: None,
            tasks: 0,
            effects: Vec::new(),
        };
        session.look_for_ending();
        let effects = std::mem::take(&mut session.effects);
        Ok((session, effects))
    }

    /// The puzzle and the moves so far.
    pub fn game(&self) -> &Game<AnyPuzzle> {
        &self.game
    }

    /// The game as a saved game, which [`Session::start`] resumes. One that would be longer than
    /// [`Document::MAX_BYTES`] keeps its position, but only its latest turns can be undone singly.
    pub fn to_document(&self) -> Document {
        let mut document = self.file.to_document();
        self.game.save(&mut document);
        let flags = [(PRACTICE, self.is_practice), (FINISHED, self.ending.is_some())];
        let set = flags.into_iter().filter(|&(_, is_set)| is_set);
        saved::add(&mut document, set.map(|(key, _)| (key, Value::Flag(true))));
        let exact = long_game::shorten(&mut document, &self.game).unwrap_or(usize::MAX);
        self.branches.save(&mut document, &self.game, exact);
        document
    }

    /// The rules of this puzzle for a player, in Markdown.
    pub fn rules(&self) -> String {
        let genre = self.file.genre();
        let rules = genre.player_rules(crate::Language::English, Some(self.file.puzzle()));
        format!("# {}\n\n- {}", genre.info().name(), rules.join("\n- "))
    }

    /// Takes one input, and gives what the front end must do about it, in order.
    pub fn handle(&mut self, input: Input) -> Vec<Effect> {
        match input {
            Input::TaskDone(result) => self.receive(result),
            Input::EndNumber => self.typed = None,
            Input::Press(button, point) => self.begin_drag(button, point),
            Input::Drag(point) => self.continue_drag(point),
            Input::PressAt(button, at) => self.begin_fine_drag(button, at),
            Input::DragTo(at) => self.continue_fine_drag(at),
            Input::Release => self.end_drag(),
            Input::CancelDrag => self.drag = None,
            _ => {
                (self.message, self.drag) = (None, None);
                let (typed, unconfirmed) = (self.typed.take(), self.unconfirmed.take());
                match (input, unconfirmed) {
                    (Input::Confirm | Input::Key(Key::Select | Key::Letter('y')), Some(step)) => {
                        self.play_confirmed(vec![step]);
                    }
                    (Input::Cancel | Input::Key(_), Some(_)) => self.say("Cancelled."),
                    (input, _) => self.act(shortcut(input), typed),
                }
            }
        }
        std::mem::take(&mut self.effects)
    }

    fn act(&mut self, input: Input, typed: Option<u32>) {
        match input {
            Input::MoveCursor(dir, count) => {
                let takes_cursor = |place| self.game.puzzle().takes_cursor(place);
                self.cursor = cursor_along(&takes_cursor, self.cursor, dir, count);
            }
            Input::MoveCursorTo(at) => {
                self.cursor = cell_at(self.playable().targets().size(), at).into();
            }
            Input::Undo if self.branches.is_at_start(&self.game) => {
                self.say("The branch starts here. Keep it or drop it to undo further.");
            }
            Input::Undo if !self.has_ended_for_good() => {
                self.retrace(Game::undo, "There is nothing to undo.")
            }
            _ if self.ending.is_some() => {}
            Input::Redo => self.retrace(Game::redo, "There is nothing to redo."),
            Input::Cancel => self.drop_hint(),
            Input::Hint => self.ask_for_hint(u8::MAX),
            Input::GradedHint => self.ask_for_hint(1),
            Input::StartBranch => self.start_branch(),
            Input::KeepBranch => self.keep_branch(),
            Input::DropBranch => self.drop_branch(),
            Input::ShowRemaining => self.show_what_remains(),
            Input::ToggleFaults => {
                self.shows_faults ^= true;
                let state = if self.shows_faults { "shown" } else { "hidden" };
                self.say(format!("Broken rules are {state}."));
            }
            Input::ToggleRulingOut => self.toggle_digits(Digits::RuleOut, 'n'),
            Input::ToggleCandidates => self.toggle_digits(Digits::NoteCandidates, 'p'),
            Input::Key(Key::Number(digit)) => self.type_digit(digit, typed),
            Input::Key(key) => _ = self.press(key),
            Input::Play(moves) => _ = self.propose(Ok(moves)),
            _ => {}
        }
    }

    fn has_ended_for_good(&self) -> bool {
        self.ending.is_some() && self.game.moves().last().is_some_and(Notation::is_final)
    }

    fn playable(&self) -> &dyn Playable {
        playable(self.game.puzzle())
    }

    fn say(&mut self, text: impl Into<String>) {
        self.message = Some(Message::Info(text.into()));
    }

    /// Says whether the key made a move.
    fn press(&mut self, key: Key) -> bool {
        let mut cursor = self.cursor;
        let step = self.game.puzzle().press(self.game.state(), &mut cursor, key);
        let is_played = self.propose(step.map(|step| vec![step]));
        if is_played {
            self.cursor = cursor;
        }
        is_played
    }

    /// Without numbers, the genre says what it makes of the `letter` that switches to `digits`.
    fn toggle_digits(&mut self, digits: Digits, letter: char) {
        if self.playable().largest_number() == 0 {
            self.press(Key::Letter(letter));
        } else {
            self.digits = if self.digits == digits { Digits::Write } else { digits };
        }
    }

    fn type_digit(&mut self, digit: u32, typed: Option<u32>) {
        // Candidates are typed in a quick row, so two digits are two of them.
        if self.digits == Digits::NoteCandidates {
            self.press(Key::Candidate(digit));
            return;
        }
        let longer = typed.and_then(|number| number.checked_mul(10)?.checked_add(digit));
        let longer = longer.filter(|&number| number <= self.playable().largest_number());
        if longer.is_some() {
            self.game.undo();
        }
        let number = longer.unwrap_or(digit);
        let key =
            if self.digits == Digits::RuleOut { Key::Exclude(number) } else { Key::Number(number) };
        self.typed = self.press(key).then_some(number);
    }

    /// Plays `moves`, unless they are refused or have to be confirmed, and says whether it did.
    fn propose(&mut self, moves: Result<Vec<AnyMove>, IllegalMove>) -> bool {
        let played = moves.and_then(|moves| match moves[..] {
            [] => Ok(false),
            [step] if step.is_final() => {
                self.unconfirmed = Some(step);
                Ok(false)
            }
            _ if moves.iter().any(Notation::is_final) => {
                Err(IllegalMove::new("a move that cannot be undone must be played alone"))
            }
            _ => self.game.play_together(moves).map(|()| true),
        });
        self.conclude(played)
    }

    fn play_confirmed(&mut self, moves: Vec<AnyMove>) {
        let played = self.game.play_together(moves);
        if self.conclude(played.map(|()| true)) {
            self.message = self.playable().last_result(self.game.state()).map(Message::Result);
        }
    }

    /// Follows up a try at playing, which says whether the game changed.
    fn conclude(&mut self, played: Result<bool, IllegalMove>) -> bool {
        match &played {
            Ok(true) => self.changed(),
            Ok(false) => {}
            Err(why) => self.message = Some(Message::Refusal(format!("{}.", capitalised(why)))),
        }
        played == Ok(true)
    }

    fn retrace(&mut self, undo_or_redo: fn(&mut Game<AnyPuzzle>) -> bool, otherwise: &str) {
        if undo_or_redo(&mut self.game) { self.changed() } else { self.say(otherwise) }
    }

    fn changed(&mut self) {
        self.drop_hint();
        self.review.clear();
        self.report = self.game.check();
        self.effects.push(Effect::Save);
        self.look_for_ending();
    }

    fn look_for_ending(&mut self) {
        self.ending = self.playable().ending(self.game.state(), &self.report);
        if self.ending.is_some() && self.playable().has_review(self.game.state()) {
            self.think(Goal::Review);
        }
    }
}

/// The input that a key stands for in every genre, or else `input` itself.
fn shortcut(input: Input) -> Input {
    match input {
        Input::Key(Key::Letter('u')) => Input::Undo,
        Input::Key(Key::Letter('r')) => Input::Redo,
        Input::Key(Key::Letter('h')) => Input::Hint,
        Input::Key(Key::Letter('c')) => Input::ShowRemaining,
        Input::Key(Key::Letter('e')) => Input::ToggleFaults,
        Input::Key(Key::Letter('n')) => Input::ToggleRulingOut,
        Input::Key(Key::Letter('p')) => Input::ToggleCandidates,
        Input::Key(Key::Letter('b')) => Input::StartBranch,
        Input::Key(Key::Letter('k')) => Input::KeepBranch,
        Input::Key(Key::Letter('B')) => Input::DropBranch,
        _ => input,
    }
}
