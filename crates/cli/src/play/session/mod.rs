//! One game, from the first key to the last.

mod mouse;
mod screen;

use std::ops::Range;
use std::time::{Duration, Instant};

use quadrille::controls::{Key, place_at};
use quadrille::grid::{Cell, Dir, Place, Point, Size};
use quadrille::scene::Highlight;
use quadrille::{Game, IllegalMove, Notation, Report};

use super::command::Command;
use super::console::{Console, Task};
use super::pager::Pager;
use super::playable::{Hint, Playable};
use super::save::Save;
use super::text::{BAD, Paragraph, STRONG};
use super::window::Window;
use crate::timeout::Timeout;

/// Digits typed this close together make one number.
const TYPING_PAUSE: Duration = Duration::from_millis(1000);

/// Where the player goes after a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Leave {
    Menu,
    Quit,
}

#[derive(Clone, Copy)]
enum Page {
    Help,
    Panel,
}

pub(super) struct Session<'a, P: Playable> {
    game: Game<P>,
    save: &'a mut Save,
    timeout: Timeout,
    report: Report,
    ending: Option<String>,
    unsaved: bool,

    cursor: Place,
    shows_faults: bool,
    rules_out: bool,
    typed: Option<(u32, Instant)>,
    drag: Option<mouse::Drag>,
    /// A move that cannot be undone, which waits for a yes.
    unconfirmed: Option<P::Move>,

    /// The answer to the last key.
    message: Option<Paragraph>,
    hint: Option<Hint<P::Move>>,
    thinking: Option<Task<Hint<P::Move>>>,
    review: Vec<Paragraph>,
    reviewing: Option<Task<Vec<Paragraph>>>,

    window: Window,
    page: Option<(Page, Pager)>,
    /// The row of keys at the foot, and what a click on each part of it means.
    buttons: (usize, Vec<(Range<usize>, Command)>),
}

impl<'a, P: Playable> Session<'a, P> {
    pub(super) fn new(game: Game<P>, save: &'a mut Save, timeout: Timeout) -> Self {
        let report = game.check();
        Session {
            ending: game.puzzle().ending(game.state(), &report),
            message: save.greeting.take().map(Paragraph::plain),
            game,
            save,
            timeout,
            report,
            unsaved: false,
            cursor: Cell::new(0, 0).into(),
            shows_faults: true,
            rules_out: false,
            typed: None,
            drag: None,
            unconfirmed: None,
            hint: None,
            thinking: None,
            review: Vec::new(),
            reviewing: None,
            window: Window::default(),
            page: None,
            buttons: (0, Vec::new()),
        }
    }

    /// Plays until the player leaves. The last state is left in the save, to be written.
    pub(super) fn run(mut self, console: &mut Console) -> Leave {
        let mut first = true;
        loop {
            self.attend_to_tasks(console);
            // The first screen is always drawn, since clicks mean nothing without it.
            if console.is_idle() || std::mem::take(&mut first) {
                self.autosave();
                let look = console.look;
                console.show(|width, height| self.draw((width, height), look));
            }
            let command = console.next();
            if let Some(leave) = self.obey(command, console) {
                self.save.record(&self.game, self.ending.take());
                return leave;
            }
        }
    }

    fn autosave(&mut self) {
        if std::mem::take(&mut self.unsaved) {
            self.save.record(&self.game, self.ending.clone());
            if let Err(failure) = self.save.write() {
                self.message = Some(Paragraph::sentence(BAD, failure));
            }
        }
    }

    fn attend_to_tasks(&mut self, console: &Console) {
        if let Some(hint) = self.thinking.as_ref().and_then(Task::finished) {
            self.thinking = None;
            self.offer(hint);
        }
        if self.ending.is_some() && self.reviewing.is_none() {
            let (puzzle, state) = (self.game.puzzle().clone(), self.game.state().clone());
            let look = console.look;
            self.reviewing = Some(console.spawn(move |stop| puzzle.review(&state, look, stop)));
        }
        if let Some(review) = self.reviewing.as_ref().and_then(Task::finished) {
            self.review = review;
        }
    }

    fn obey(&mut self, command: Command, console: &Console) -> Option<Leave> {
        match (command, &mut self.page) {
            (Command::Interrupt, _) | (Command::Key(Key::Letter('q')), None) => {
                return Some(Leave::Quit);
            }
            (Command::Redraw | Command::Wake, _) => {}
            (_, Some((_, pager))) => {
                if !pager.obey(command) {
                    self.page = None;
                }
            }
            (Command::Key(Key::Letter('m')), _) => return Some(Leave::Menu),
            (Command::Wheel(dir), _) => self.window.scroll(dir),
            (Command::Press(button, spot), _) => match self.button_at(spot) {
                Some(command) => return self.obey(command, console),
                None => self.begin_drag(button, spot),
            },
            (Command::Drag(spot), _) => self.continue_drag(spot),
            (Command::Release, _) => self.end_drag(),
            _ => self.obey_key(command, console),
        }
        None
    }

    fn obey_key(&mut self, command: Command, console: &Console) {
        (self.message, self.drag) = (None, None);
        self.window.follow_cursor(true);
        let (typed, unconfirmed) = (self.typed.take(), self.unconfirmed.take());
        match (command, unconfirmed) {
            (Command::Key(Key::Select | Key::Letter('y')), Some(step)) => self.play(vec![step]),
            (Command::Key(_) | Command::Escape, Some(_)) => self.say("Cancelled."),
            (Command::Escape, None) => (self.hint, self.thinking) = (None, None),
            (Command::Tab, _) => self.page = Some((Page::Panel, Pager::default())),
            (Command::Arrow(dir), _) => self.move_cursor(dir, 1),
            (Command::Page(dir), _) => self.move_cursor(dir, self.window.cells_along(dir)),
            (Command::Key(key), None) => self.press(key, typed, console),
            _ => {}
        }
    }

    fn press(&mut self, key: Key, typed: Option<(u32, Instant)>, console: &Console) {
        let is_settled =
            self.ending.is_some() && self.game.moves().last().is_some_and(Notation::is_final);
        match key {
            Key::Letter('?') => self.page = Some((Page::Help, Pager::default())),
            Key::Letter('u') if !is_settled => self.step(Game::undo, "There is nothing to undo."),
            _ if self.ending.is_some() => {}
            Key::Letter('r') => self.step(Game::redo, "There is nothing to redo."),
            Key::Letter('h') => self.ask_for_hint(console),
            Key::Letter('c') => self.show_what_remains(),
            Key::Letter('e') => {
                self.shows_faults ^= true;
                let state = if self.shows_faults { "shown" } else { "hidden" };
                self.say(format!("Broken rules are {state}."));
            }
            Key::Letter('n') if self.game.puzzle().largest_number() > 0 => self.rules_out ^= true,
            Key::Number(digit) => self.type_digit(digit, typed),
            key => drop(self.press_on_board(key)),
        }
    }

    /// Says whether the key made a move.
    fn press_on_board(&mut self, key: Key) -> bool {
        let mut cursor = self.cursor;
        let step = self.game.puzzle().press(self.game.state(), &mut cursor, key);
        let played = self.propose(step.map(|step| vec![step]));
        if played {
            self.cursor = cursor;
        }
        played
    }

    fn type_digit(&mut self, digit: u32, typed: Option<(u32, Instant)>) {
        let longer = typed.filter(|(_, when)| when.elapsed() < TYPING_PAUSE);
        let longer = longer.map(|(number, _)| 10 * number + digit);
        let longer = longer.filter(|&number| number <= self.game.puzzle().largest_number());
        if longer.is_some() {
            self.game.undo();
        }
        let number = longer.unwrap_or(digit);
        let key = if self.rules_out { Key::Exclude(number) } else { Key::Number(number) };
        self.typed = self.press_on_board(key).then(|| (number, Instant::now()));
    }

    /// Goes to the `count`th place along `dir` that takes the cursor, or the last before it.
    fn move_cursor(&mut self, dir: Dir, count: usize) {
        let (down, right) = dir.delta();
        let next = |at: &Point| {
            let row = at.row().checked_add_signed(down)?;
            Some(Point::new(row, at.col().checked_add_signed(right)?))
        };
        let ahead =
            std::iter::successors(next(&self.cursor.centre()), next).take(2 * Size::MAX_SIDE);
        let stops = ahead.filter_map(place_at).filter(|&at| self.game.puzzle().takes_cursor(at));
        self.cursor = stops.take(count).last().unwrap_or(self.cursor);
    }

    /// Plays `moves`, unless they are refused or have to be confirmed, and says whether it did.
    fn propose(&mut self, moves: Result<Vec<P::Move>, IllegalMove>) -> bool {
        match moves {
            Err(refusal) => self.message = Some(Paragraph::sentence(BAD, refusal)),
            Ok(mut moves) if moves.iter().any(Notation::is_final) => self.unconfirmed = moves.pop(),
            Ok(moves) if moves.is_empty() => {}
            Ok(moves) => return self.try_to_play(moves),
        }
        false
    }

    fn play(&mut self, moves: Vec<P::Move>) {
        if self.try_to_play(moves) {
            let outcome = self.game.puzzle().outcome(self.game.state());
            self.message = outcome.map(|text| Paragraph::new(STRONG, text));
        }
    }

    fn try_to_play(&mut self, moves: Vec<P::Move>) -> bool {
        let result = self.game.play_together(moves);
        match &result {
            Ok(()) => self.changed(),
            Err(refusal) => self.message = Some(Paragraph::sentence(BAD, refusal)),
        }
        result.is_ok()
    }

    fn step(&mut self, through_history: fn(&mut Game<P>) -> bool, otherwise: &str) {
        if through_history(&mut self.game) { self.changed() } else { self.say(otherwise) }
    }

    fn changed(&mut self) {
        self.report = self.game.check();
        self.ending = self.game.puzzle().ending(self.game.state(), &self.report);
        (self.hint, self.thinking, self.reviewing, self.unsaved) = (None, None, None, true);
        self.review.clear();
    }

    fn say(&mut self, text: impl std::fmt::Display) {
        self.message = Some(Paragraph::plain(text));
    }

    fn gives_hints(&self) -> bool {
        self.save.practice || !self.game.puzzle().has_score()
    }

    fn ask_for_hint(&mut self, console: &Console) {
        if !self.gives_hints() {
            self.say("A scored game has no hints. A game with --practice has the advisor.");
        } else if let Some(hint) = self.hint.take().filter(|hint| !hint.moves.is_empty()) {
            self.propose(Ok(hint.moves));
        } else if self.thinking.is_none() {
            let (puzzle, state) = (self.game.puzzle().clone(), self.game.state().clone());
            let late = self.timeout.start();
            let hint = console.spawn(move |stop| puzzle.hint(&state, &|| stop() || late()));
            self.thinking = Some(hint);
        }
    }

    fn show_what_remains(&mut self) {
        if let Some(first) = self.report.violations().first().or(self.report.remaining().first()) {
            let places = first.places().iter().copied();
            self.offer(Hint::new(format!("Still to do: {first}")).mark(places, Highlight::Fault));
        }
    }

    /// Shows a hint, and takes the cursor to it so that it is in sight.
    fn offer(&mut self, hint: Hint<P::Move>) {
        let near = |&(place, _): &(Place, Highlight)| {
            let at = place.centre();
            let before = Cell::new(at.row().saturating_sub(1) / 2, at.col().saturating_sub(1) / 2);
            [place, before.into()].into_iter().find(|&at| self.game.puzzle().takes_cursor(at))
        };
        self.cursor = hint.marks.last().and_then(near).unwrap_or(self.cursor);
        self.window.follow_cursor(true);
        self.hint = Some(hint);
    }
}
