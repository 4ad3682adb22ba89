//! New puzzles, for a genre that is named or picked from the menu.

use std::time::{SystemTime, UNIX_EPOCH};

use quadrille::controls::Key;
use quadrille::engine::Limits;
use quadrille::generator::{Difficulty, Request};
use quadrille::grid::Size;
use quadrille::ondulo::{Date, Field, Ondulo};
use quadrille::{AnyGenre, Document, Genre, PuzzleFile};

use super::command::Command;
use super::console::Console;
use super::playable::Stop;
use super::session::Leave;
use super::text::{self, Paragraph};
use crate::commands::generate::parse_size;
use crate::exit::Failure;
use crate::ondulo::generate::today;
use crate::timeout::Timeout;

/// The sides that the menu offers.
const SIDES: (usize, usize) = (4, 20);

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "A new puzzle")]
pub(super) struct OrderArgs {
    /// Columns and rows, such as 10x8 [default: the genre's usual size]
    #[arg(long, value_name = "COLSxROWS", value_parser = parse_size)]
    size: Option<Size>,
    /// easy, medium, hard or expert [default: easy]
    #[arg(long, value_name = "LEVEL")]
    difficulty: Option<Difficulty>,
    /// The same seed gives the same puzzle
    #[arg(long)]
    seed: Option<u64>,
    /// Ondulo's field of the day, the same for everyone [default: today, in UTC]
    #[arg(long, value_name = "DATE", conflicts_with_all = ["seed", "size", "difficulty"])]
    daily: Option<Option<Date>>,
}

impl OrderArgs {
    /// What to make when no genre is named; nothing means the menu.
    pub(super) fn without_genre(&self) -> Result<Option<Order>, Failure> {
        match self.daily {
            Some(date) => Ok(Some(Order::daily(date))),
            None => self.forbid().map(|()| None),
        }
    }

    pub(super) fn of(&self, genre: AnyGenre) -> Result<Order, Failure> {
        let refuse = |message: &str| Err(Failure::Usage(message.to_owned()));
        let kind = match (Order::new(genre).kind, self.daily) {
            (Kind::Pencil { .. }, Some(_)) => return refuse("only Ondulo has a field of the day"),
            (Kind::Pencil { genre, size, difficulty }, None) => Kind::Pencil {
                genre,
                size: self.size.unwrap_or(size),
                difficulty: self.difficulty.unwrap_or(difficulty),
            },
            _ if self.size.is_some() || self.difficulty.is_some() => {
                return refuse("Ondulo is played on 8x8, with every field as likely as any other");
            }
            (_, Some(date)) => Kind::Daily(date),
            (kind, None) => kind,
        };
        Ok(Order { kind, seed: self.seed, practice: false })
    }

    /// Fails if any was given, since the puzzle is not a new one.
    pub(super) fn forbid(&self) -> Result<(), Failure> {
        let OrderArgs { size: None, difficulty: None, seed: None, daily: None } = self else {
            let message =
                "--size, --difficulty, --seed and --daily make a new puzzle: name a genre";
            return Err(Failure::Usage(message.to_owned()));
        };
        Ok(())
    }
}

/// A puzzle to be made.
#[derive(Clone, Copy)]
pub(super) struct Order {
    kind: Kind,
    seed: Option<u64>,
    pub(super) practice: bool,
}

#[derive(Clone, Copy)]
enum Kind {
    Pencil { genre: AnyGenre, size: Size, difficulty: Difficulty },
    Field,
    Daily(Option<Date>),
}

impl Order {
    pub(super) fn new(genre: AnyGenre) -> Order {
        let kind = match genre.usual_size() {
            Some(size) => Kind::Pencil { genre, size, difficulty: Difficulty::Easy },
            None => Kind::Field,
        };
        Order { kind, seed: None, practice: false }
    }

    pub(super) fn daily(date: Option<Date>) -> Order {
        Order { kind: Kind::Daily(date), seed: None, practice: false }
    }

    /// Its level and size, for the menu.
    pub(super) fn options(&self) -> String {
        match self.kind {
            Kind::Pencil { size, difficulty, .. } => {
                format!("{:<8} {:>5}", difficulty.name(), size.to_string())
            }
            _ => format!("{:<8}   8x8", if self.practice { "practice" } else { "scored" }),
        }
    }

    pub(super) fn change_level(&mut self, step: isize) {
        match &mut self.kind {
            Kind::Pencil { difficulty, .. } => {
                let level = Difficulty::ALL.iter().position(|level| level == difficulty);
                let next =
                    level.and_then(|level| Difficulty::ALL.get(level.checked_add_signed(step)?));
                *difficulty = *next.unwrap_or(difficulty);
            }
            _ => self.practice ^= true,
        }
    }

    pub(super) fn change_size(&mut self, step: isize) {
        if let Kind::Pencil { size, .. } = &mut self.kind {
            let side = size.rows().saturating_add_signed(step).clamp(SIDES.0, SIDES.1);
            *size = Size::new(side, side).unwrap_or(*size);
        }
    }

    /// Makes the puzzle behind a screen that says so, unless the player leaves first.
    pub(super) fn make(
        self,
        console: &mut Console,
        timeout: Timeout,
    ) -> Result<Result<PuzzleFile, Leave>, Failure> {
        let (late, look) = (timeout.start(), console.look);
        let task = console.spawn(move |stop| self.document(&|| stop() || late()));
        let document = loop {
            let notice = [Paragraph::plain("Making a puzzle… Esc stops.")];
            console.show(|width, _| text::wrap(&notice, width, look));
            match (console.next(), task.finished()) {
                (Command::Interrupt | Command::Key(Key::Letter('q')), _) => {
                    return Ok(Err(Leave::Quit));
                }
                (Command::Escape, _) => return Ok(Err(Leave::Menu)),
                (_, Some(document)) => break document?,
                _ => {}
            }
        };
        PuzzleFile::from_document(document)
            .map(Ok)
            .map_err(|error| Failure::Usage(error.to_string()))
    }

    fn document(self, stop: Stop<'_>) -> Result<Document, Failure> {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let seed = self.seed.unwrap_or(now.as_micros() as u64 % 1_000_000_000);
        let hiding = |field| Ondulo::hiding(field).to_document();
        let (mut document, title) = match self.kind {
            Kind::Daily(date) => {
                let date = date.map_or_else(today, Ok)?;
                (hiding(Field::daily(date)), format!("field of {date}"))
            }
            Kind::Field => (hiding(Field::random(seed)), format!("seed {seed}")),
            Kind::Pencil { genre, size, difficulty } => {
                let request = Request::new(size, seed).with_difficulty(difficulty);
                let made =
                    genre.generate(&request, &Limits::none().with_stop(stop)).map_err(|error| {
                        let name = genre.info().name();
                        Failure::Usage(format!(
                            "cannot make a {size} {name} that is {difficulty}: {error}"
                        ))
                    })?;
                (made.puzzle().to_document(), format!("{difficulty} {size}, seed {seed}"))
            }
        };
        document.set("title", title);
        Ok(document)
    }
}
