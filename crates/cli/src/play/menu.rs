//! The menu: a game to resume, the field of the day, or a genre and a level.

use std::path::PathBuf;

use quadrille::AnyGenre;
use quadrille::controls::Key;
use quadrille::generator::Difficulty;
use quadrille::grid::{Dir, Size};
use quadrille::session::NewGame;

use super::command::{Command, Spot};
use super::console::Console;
use super::save;
use super::text::{self, BAD, BAR, PLAIN, Paragraph};
use crate::daily;
use crate::output::Look;

const WIDTH: usize = 60;
/// The shortest and the longest side that the menu offers.
const SIDES: (usize, usize) = (4, 20);

#[derive(Clone)]
pub(super) enum Choice {
    Resume(PathBuf),
    /// Without a `game` it is the field of the day, whose date is read when it is picked.
    New {
        game: Option<NewGame>,
        practice: bool,
    },
}

impl Choice {
    fn options(&self) -> String {
        let Choice::New { game, practice } = self else { return String::new() };
        match game.and_then(|game| game.choices()) {
            Some((size, level)) => format!("{level:<8} {:>5}", size.to_string()),
            None => format!("{:<8}   8x8", if *practice { "practice" } else { "scored" }),
        }
    }

    /// Changes the level and the side by so many steps. A game with no levels switches between
    /// scored and practice instead.
    fn adjust(&mut self, levels: isize, sides: isize) {
        let Choice::New { game, practice } = self else { return };
        let Some((chosen, (size, level))) = game.and_then(|it| Some((it, it.choices()?))) else {
            return *practice ^= levels != 0;
        };
        let level =
            (level as usize).checked_add_signed(levels).and_then(|it| Difficulty::ALL.get(it));
        let side = size.rows().saturating_add_signed(sides).clamp(SIDES.0, SIDES.1);
        *game = chosen.with_choices(Size::new(side, side).ok(), level.copied()).ok().or(*game);
    }
}

pub(super) struct Menu {
    entries: Vec<(String, Choice)>,
    selected: usize,
    /// The first entry on the screen.
    top: usize,
    pub(super) error: Option<String>,
}

impl Menu {
    pub(super) fn new() -> Menu {
        let saved = save::recent_games().into_iter();
        let saved = saved.map(|(name, path)| (format!("Resume {name}"), Choice::Resume(path)));
        let daily = (daily::LABEL.to_owned(), Choice::New { game: None, practice: false });
        let new = |&genre: &AnyGenre| {
            let game = Some(NewGame::new(genre));
            (genre.info().name().to_owned(), Choice::New { game, practice: false })
        };
        let entries = saved.chain([daily]).chain(AnyGenre::all().iter().map(new)).collect();
        Menu { entries, selected: 0, top: 0, error: None }
    }

    /// What the player picks, or nothing for quitting.
    pub(super) fn choose(&mut self, console: &mut Console) -> Option<Choice> {
        loop {
            let look = console.look;
            console.show(|width, height| self.draw((width, height), look));
            match console.next() {
                Command::Interrupt | Command::Escape | Command::Key(Key::Letter('q')) => {
                    return None;
                }
                Command::Key(Key::Select) => break,
                Command::Arrow(dir @ (Dir::Left | Dir::Right)) => self.adjust(dir.delta().1, 0),
                Command::Key(Key::Letter('+' | '=')) => self.adjust(0, 1),
                Command::Key(Key::Letter('-')) => self.adjust(0, -1),
                Command::Arrow(dir) | Command::Wheel(dir) => self.go(dir.delta().0),
                Command::Page(dir) => self.go(10 * dir.delta().0),
                Command::Key(Key::Letter(letter)) => self.go_to(letter),
                Command::Press(_, (_, y @ 1..)) if self.top + y - 1 == self.selected => break,
                Command::Press(_, (_, y @ 1..)) if self.top + y <= self.entries.len() => {
                    self.selected = self.top + y - 1;
                }
                _ => {}
            }
        }
        self.error = None;
        Some(self.entries[self.selected].1.clone())
    }

    fn adjust(&mut self, levels: isize, sides: isize) {
        self.entries[self.selected].1.adjust(levels, sides);
    }

    fn go(&mut self, steps: isize) {
        self.selected = self.selected.saturating_add_signed(steps).min(self.entries.len() - 1);
    }

    /// Goes to the next entry that starts with `letter`.
    fn go_to(&mut self, letter: char) {
        let count = self.entries.len();
        let mut after = (1..=count).map(|ahead| (self.selected + ahead) % count);
        let starts = |&at: &usize| self.entries[at].0.starts_with(letter.to_ascii_uppercase());
        self.selected = after.find(starts).unwrap_or(self.selected);
    }

    fn draw(&mut self, (width, height): Spot, look: Look) -> Vec<String> {
        let error = self.error.iter().map(|text| Paragraph::sentence(BAD, text));
        let error = text::wrap(&error.collect::<Vec<_>>(), width, look);
        let room = height.saturating_sub(2 + error.len()).max(1);
        self.top = self.top.clamp((self.selected + 1).saturating_sub(room), self.selected);
        let entry = |(index, (name, choice)): (usize, &(String, Choice))| {
            let options = choice.options();
            let (pointer, style) = if index == self.selected { ('>', BAR) } else { (' ', PLAIN) };
            let row =
                text::bar(&format!("{pointer} {name}"), &(options + " "), width.min(WIDTH), look);
            look.paint(style, row)
        };
        let more = if self.top + room < self.entries.len() { "more below " } else { "" };
        let mut rows = vec![look.paint(BAR, text::bar(" Quadrille", more, width, look))];
        rows.extend(self.entries.iter().enumerate().skip(self.top).take(room).map(entry));
        rows.resize(room + 1, String::new());
        rows.extend(error);
        let keys = " Enter play  q quit  up/down choose  left/right level  +/- size";
        rows.push(look.paint(BAR, text::bar(keys, "", width, look)));
        rows
    }
}
