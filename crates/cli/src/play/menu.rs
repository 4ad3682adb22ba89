//! The menu: a game to resume, the field of the day, or a genre and a level.

use std::path::PathBuf;

use quadrille::AnyGenre;
use quadrille::controls::Key;
use quadrille::grid::Dir;

use super::command::{Command, Spot};
use super::console::Console;
use super::fresh::Order;
use super::save;
use super::text::{self, BAD, BAR, PLAIN, Paragraph};
use crate::output::Look;

const WIDTH: usize = 60;

#[derive(Clone)]
pub(super) enum Choice {
    Resume(PathBuf),
    New(Order),
}

pub(super) struct Menu {
    entries: Vec<(String, Choice)>,
    selected: usize,
    /// The first entry on the screen.
    top: usize,
    pub(super) complaint: Option<String>,
}

impl Menu {
    pub(super) fn new() -> Menu {
        let saved = save::recent_games().into_iter();
        let saved = saved.map(|(name, path)| (format!("Resume {name}"), Choice::Resume(path)));
        let daily = ("Ondulo: the field of the day".to_owned(), Choice::New(Order::daily(None)));
        let new =
            |&genre: &AnyGenre| (genre.info().name().to_owned(), Choice::New(Order::new(genre)));
        let entries = saved.chain([daily]).chain(AnyGenre::all().iter().map(new)).collect();
        Menu { entries, selected: 0, top: 0, complaint: None }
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
                Command::Arrow(dir @ (Dir::Left | Dir::Right)) => {
                    self.adjust(|order| order.change_level(dir.delta().1));
                }
                Command::Key(Key::Letter('+' | '=')) => self.adjust(|order| order.change_size(1)),
                Command::Key(Key::Letter('-')) => self.adjust(|order| order.change_size(-1)),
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
        self.complaint = None;
        Some(self.entries[self.selected].1.clone())
    }

    fn adjust(&mut self, change: impl FnOnce(&mut Order)) {
        if let Choice::New(order) = &mut self.entries[self.selected].1 {
            change(order);
        }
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
        let complaint = self.complaint.iter().map(|text| Paragraph::sentence(BAD, text));
        let complaint = text::wrap(&complaint.collect::<Vec<_>>(), width, look);
        let room = height.saturating_sub(2 + complaint.len()).max(1);
        self.top = self.top.clamp((self.selected + 1).saturating_sub(room), self.selected);
        let entry = |(index, (name, choice)): (usize, &(String, Choice))| {
            let options =
                if let Choice::New(order) = choice { order.options() } else { String::new() };
            let (pointer, style) = if index == self.selected { ('>', BAR) } else { (' ', PLAIN) };
            let row =
                text::bar(&format!("{pointer} {name}"), &(options + " "), width.min(WIDTH), look);
            look.paint(style, row)
        };
        let more = if self.top + room < self.entries.len() { "more below " } else { "" };
        let mut rows = vec![look.paint(BAR, text::bar(" Quadrille", more, width, look))];
        rows.extend(self.entries.iter().enumerate().skip(self.top).take(room).map(entry));
        rows.resize(room + 1, String::new());
        rows.extend(complaint);
        let keys = " Enter play  q quit  up/down choose  left/right level  +/- size";
        rows.push(look.paint(BAR, text::bar(keys, "", width, look)));
        rows
    }
}
