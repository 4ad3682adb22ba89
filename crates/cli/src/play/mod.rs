//! `quadrille play`: one full-screen game for every genre.

mod command;
mod console;
mod game;
mod game_file;
mod help;
mod menu;
mod new_game;
mod pager;
mod panel;
mod played;
mod save;
mod screen;
mod text;
mod window;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use quadrille::engine::Limits;
use quadrille::jobs::{self, Origin};
use quadrille::session::{Effect, Mode, NewGame, Session, is_under_way};
use quadrille::{AnyGenre, PuzzleFile, ReadError, Value};

use self::command::Leave;
use self::console::Console;
use self::game::Game;
use self::game_file::GameFile;
use self::menu::{Choice, Menu};
use self::new_game::NewGameArgs;
use self::played::Played;
use self::save::SaveArgs;
use crate::exit::{Exit, Failure, cause};
use crate::input::{PuzzleArgs, ReadArgs};
use crate::output::{Level, OutputArgs, problems, to_stderr};
use crate::timeout::TimeoutArgs;
use crate::{daily, memory};

/// One reads the keys, one waits for signals and one thinks.
const HELPER_THREADS: usize = 3;

/// Play in the terminal: a puzzle, a saved game, or a new puzzle of a genre
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// A puzzle file, a link, a saved game or a genre; without one, a menu
    #[arg(value_name = "PUZZLE|GENRE")]
    puzzle: Option<PathBuf>,
    #[command(flatten)]
    read: ReadArgs,
    #[command(flatten)]
    new_game: NewGameArgs,
    #[command(flatten)]
    save: SaveArgs,
    #[command(flatten)]
    limit: TimeoutArgs,
}

/// A game that is ready to be played.
struct ReadyGame {
    session: Session,
    effects: Vec<Effect>,
    place: GameFile,
    greeting: Option<&'static str>,
}

/// What comes next.
enum Stage {
    Menu,
    Make { game: NewGame, seed: Option<u64>, practice: bool },
    Play(Box<ReadyGame>),
}

/// Why a game cannot begin.
enum StartError {
    Failure(Failure),
    Unreadable(Box<(Origin, ReadError)>),
}

impl From<Failure> for StartError {
    fn from(failure: Failure) -> StartError {
        StartError::Failure(failure)
    }
}

impl Args {
    pub(crate) fn run(mut self, output: &OutputArgs) -> Result<Exit, Failure> {
        if output.json {
            return Err(Failure::Usage("a game has no JSON; leave out --json".to_owned()));
        }
        self.save.save = self.save.save.or(output.file().map(Path::to_owned));
        let output = output.to_stdout();
        memory::plan_for(HELPER_THREADS);
        let mut games = Vec::new();
        let ended =
            self.first_stage(&output).and_then(|stage| self.play(stage, &output, &mut games));
        let saved = games.iter().map(|game| game.report(&output)).max();
        match ended {
            Ok(()) => Ok(saved.unwrap_or_default()),
            Err(StartError::Failure(failure)) => Err(failure),
            Err(StartError::Unreadable(unreadable)) => {
                for problem in unreadable.1.problems() {
                    to_stderr(&Level::Error.show(Some(&unreadable.0), problem, output.look()));
                }
                Ok(Exit::Unusable)
            }
        }
    }

    fn first_stage(&self, output: &OutputArgs) -> Result<Stage, StartError> {
        let make = |game| Stage::Make { game, seed: self.new_game.seed, practice: false };
        let Some(argument) = &self.puzzle else {
            return Ok(match self.new_game.daily()? {
                Some(daily) => make(daily),
                None => self.new_game.forbid().map(|()| Stage::Menu)?,
            });
        };
        let name = argument.to_string_lossy();
        match AnyGenre::named(&name) {
            Ok(_) if !argument.is_file() && self.read.stars.is_some() => {
                let advice =
                    "--stars is for a puzzle that is read; `quadrille generate` makes one with it";
                return Err(Failure::Usage(advice.to_owned()).into());
            }
            Ok(genre) if !argument.is_file() => return Ok(make(self.new_game.of(genre)?)),
            Err(unknown)
                if !argument.exists() && name != "-" && !name.contains(['.', '/', '\\']) =>
            {
                return Err(Failure::Usage(format!("there is no such file, and {unknown}")).into());
            }
            _ => self.new_game.forbid()?,
        }
        let source = PuzzleArgs { puzzle: argument.clone(), read: self.read }.source();
        match jobs::open(&source, &Limits::none()) {
            Ok(opened) => {
                to_stderr(&problems(&opened, None, output.look()));
                let marked = opened.marks_as_saved_game().map_err(|error| {
                    StartError::Unreadable(Box::new((opened.origin().clone(), error)))
                })?;
                prepare(opened.into_result().into_file(), marked, Some(argument), &self.save)
            }
            Err(refused) => {
                // A saved game may be longer than any other input.
                if let Some(game) = save::read(argument) {
                    return prepare(game, None, Some(argument), &self.save);
                }
                to_stderr(&problems(&refused, None, output.look()));
                Err(match refused.unreadable() {
                    Some((origin, error)) => {
                        StartError::Unreadable(Box::new((origin.clone(), error.clone())))
                    }
                    None => Failure::Usage(refused.to_string()).into(),
                })
            }
        }
    }

    /// Has the terminal until the player quits. `games` gets each game that was played.
    fn play(
        &mut self,
        mut stage: Stage,
        output: &OutputArgs,
        games: &mut Vec<Played>,
    ) -> Result<(), StartError> {
        let mut console = open_console(output)?;
        let mut menu: Option<Menu> = None;
        loop {
            let next = match stage {
                Stage::Play(ready) => {
                    let (played, leave) = self.play_one(*ready, &mut console);
                    games.retain(|earlier| !earlier.is_replaced_by(&played));
                    games.push(played);
                    // What the options said was meant for that game alone.
                    (self.save, menu) = (SaveArgs::default(), None);
                    Ok((leave == Leave::Menu).then_some(Stage::Menu))
                }
                Stage::Make { game, seed, practice } => {
                    let save =
                        SaveArgs { practice: practice || self.save.practice, ..self.save.clone() };
                    match new_game::make(game, seed, &mut console, self.limit) {
                        Ok(Ok(file)) => prepare(file, None, None, &save).map(Some),
                        Ok(Err(leave)) => {
                            Ok((menu.is_some() && leave == Leave::Menu).then_some(Stage::Menu))
                        }
                        Err(failure) => Err(failure.into()),
                    }
                }
                Stage::Menu => {
                    menu.get_or_insert_with(Menu::new).choose(&mut console).map(chosen).transpose()
                }
            };
            stage = match (next, &mut menu) {
                (Ok(Some(next)), _) => next,
                (Ok(None), _) => return Ok(()),
                (Err(error), None) => return Err(error),
                (Err(error), Some(menu)) => {
                    menu.error = Some(match error {
                        StartError::Failure(failure) => failure.to_string(),
                        StartError::Unreadable(unreadable) => unreadable.1.to_string(),
                    });
                    Stage::Menu
                }
            };
        }
    }

    fn play_one(&self, ready: ReadyGame, console: &mut Console) -> (Played, Leave) {
        let ReadyGame { mut session, effects, mut place, greeting } = ready;
        let leave = Game::new(&mut session, &mut place, console, self.limit, greeting).run(effects);
        (Played::save(&session, place), leave)
    }
}

fn open_console(output: &OutputArgs) -> Result<Console, Failure> {
    if !io::stdout().is_terminal() {
        return Err(Failure::Usage(
            "a game needs a terminal, and standard output is not one".into(),
        ));
    }
    Console::open(output.look())
        .map_err(|error| Failure::Usage(format!("cannot use the terminal: {}", cause(&error))))
}

fn chosen(choice: Choice) -> Result<Stage, StartError> {
    match choice {
        Choice::New { game, practice } => {
            let game = game.map_or_else(|| daily::or_today(None).map(NewGame::daily), Ok)?;
            Ok(Stage::Make { game, seed: None, practice })
        }
        Choice::Resume(path) => {
            let gone = || Failure::Usage(format!("{} is no longer a saved game", path.display()));
            prepare(save::read(&path).ok_or_else(gone)?, None, Some(&path), &SaveArgs::default())
        }
    }
}

/// Starts or resumes the game of `file`, which was read from `source`. `marked` is the game that the
/// source's own marks make, which is played unless there are saved moves.
fn prepare(
    file: PuzzleFile,
    marked: Option<PuzzleFile>,
    source: Option<&Path>,
    args: &SaveArgs,
) -> Result<Stage, StartError> {
    let holds_moves = file.is_saved_game();
    let (file, place) = args.locate(file, source)?;
    let moves = file.document().get("game").and_then(|game| game.get("moves"));
    let is_blank = moves.is_none_or(|moves| *moves == Value::List(Vec::new()));
    let (file, greeting) = match marked.filter(|_| is_blank && !args.restart) {
        Some(marked) => (marked, Some("These are the file's marks. --restart starts blank.")),
        None if is_under_way(&file) => (file, Some("Resumed. --restart starts again.")),
        None => (file, None),
    };
    let mode = if args.practice { Mode::Practice } else { Mode::Normal };
    let (session, effects) = Session::start(&file, mode).map_err(|error| {
        let at_fault = source.filter(|_| holds_moves).unwrap_or(place.path());
        StartError::Unreadable(Box::new((Origin::new(&at_fault.to_string_lossy()), error)))
    })?;
    Ok(Stage::Play(Box::new(ReadyGame { session, effects, place, greeting })))
}
