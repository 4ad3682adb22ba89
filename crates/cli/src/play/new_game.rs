//! New puzzles, for a genre that is named or picked from the menu.

use std::time::{SystemTime, UNIX_EPOCH};

use quadrille::controls::Key;
use quadrille::generator::Difficulty;
use quadrille::grid::Size;
use quadrille::session::NewGame;
use quadrille::{AnyGenre, PuzzleFile};

use super::command::{Command, Leave};
use super::console::Console;
use super::text::{self, Paragraph};
use crate::daily::{self, Date};
use crate::exit::Failure;
use crate::timeout::TimeoutArgs;

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "A new puzzle")]
pub(super) struct NewGameArgs {
    /// Columns and rows, such as 10x8 [default: the genre's usual size]
    #[arg(long, value_name = "COLSxROWS")]
    size: Option<Size>,
    /// easy, medium, hard or expert [default: easy]
    #[arg(long, value_name = "LEVEL")]
    difficulty: Option<Difficulty>,
    /// The same seed gives the same puzzle
    #[arg(long)]
    pub(super) seed: Option<u64>,
    /// Ondulo's field of the day, the same for everyone [default: today, in UTC]
    #[arg(long, value_name = "DATE", conflicts_with_all = ["seed", "size", "difficulty"])]
    daily: Option<Option<Date>>,
}

impl NewGameArgs {
    /// The field of the day, if that is asked for.
    pub(super) fn daily(&self) -> Result<Option<NewGame>, Failure> {
        self.daily.map(|date| daily::or_today(date).map(NewGame::daily)).transpose()
    }

    pub(super) fn of(&self, genre: AnyGenre) -> Result<NewGame, Failure> {
        match self.daily()? {
            Some(daily) if daily.genre().info() == genre.info() => Ok(daily),
            Some(_) => Err(Failure::Usage("only Ondulo has a field of the day".to_owned())),
            None => NewGame::new(genre)
                .with_choices(self.size, self.difficulty)
                .map_err(|refusal| Failure::Usage(refusal.to_string())),
        }
    }

    /// Fails if any was given, since the puzzle is not a new one.
    pub(super) fn forbid(&self) -> Result<(), Failure> {
        let NewGameArgs { size: None, difficulty: None, seed: None, daily: None } = self else {
            let message =
                "--size, --difficulty, --seed and --daily make a new puzzle: name a genre";
            return Err(Failure::Usage(message.to_owned()));
        };
        Ok(())
    }
}

/// Makes the puzzle behind a screen that says so, unless the player leaves first.
pub(super) fn make(
    game: NewGame,
    seed: Option<u64>,
    console: &mut Console,
    limit: TimeoutArgs,
) -> Result<Result<PuzzleFile, Leave>, Failure> {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    let (seed, look) = (seed.unwrap_or(now.as_micros() as u64 % 1_000_000_000), console.look);
    let task =
        console.spawn(move |stop| limit.run(|limits| game.make(seed, &limits.with_stop(stop))));
    loop {
        let notice = [Paragraph::plain("Making a puzzle… Esc stops.")];
        console.show(|width, _| text::wrap(&notice, width, look));
        match (console.next(), task.finished()) {
            (Command::Interrupt | Command::Key(Key::Letter('q')), _) => {
                return Ok(Err(Leave::Quit));
            }
            (Command::Escape, _) => return Ok(Err(Leave::Menu)),
            (_, Some(Ok(file))) => return Ok(Ok(file)),
            (_, Some(Err(why))) => return Err(Failure::not_made(why.outcome(), why.to_string())),
            _ => {}
        }
    }
}
