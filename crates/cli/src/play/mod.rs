//! `quadrille play`: one full-screen game for every genre.

mod command;
mod console;
mod fresh;
mod help;
mod menu;
mod ondulo;
mod pager;
mod pencil;
mod playable;
mod save;
mod session;
mod text;
mod window;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use quadrille::ondulo::Ondulo;
use quadrille::render::safe_text;
use quadrille::{AnyGenre, AnyPencil, AnyPuzzle, Game, Problem, PuzzleFile, ReadError};

use crate::exit::{Exit, Failure, cause};
use crate::input::{GenreArgs, Origin, PuzzleArgs, Solution, Unreadable};
use crate::output::{Entry, Level, OutputArgs, Printer, to_stderr};
use crate::pool::Sink;
use crate::timeout::TimeoutArgs;
use console::Console;
use fresh::{Order, OrderArgs};
use menu::{Choice, Menu};
use save::{Save, SaveArgs};
use session::{Leave, Session};

/// Play in the terminal: a puzzle, a saved game, or a new puzzle of a genre
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// A puzzle file, a link, a saved game or a genre; without one, a menu
    #[arg(value_name = "PUZZLE|GENRE")]
    puzzle: Option<PathBuf>,
    #[command(flatten)]
    genre: GenreArgs,
    #[command(flatten)]
    order: OrderArgs,
    #[command(flatten)]
    save: SaveArgs,
    #[command(flatten)]
    limit: TimeoutArgs,
}

/// A game that is ready to be played.
struct Table {
    game: AnyGame,
    save: Save,
}

enum AnyGame {
    Pencil(Game<AnyPencil>),
    Ondulo(Box<Game<Ondulo>>),
}

/// What comes next.
enum Stage {
    Menu,
    Make(Order),
    Play(Box<Table>),
}

/// Why a game cannot begin.
enum Refusal {
    Failure(Failure),
    Unreadable(Box<Unreadable>),
}

impl From<Failure> for Refusal {
    fn from(failure: Failure) -> Refusal {
        Refusal::Failure(failure)
    }
}

impl Args {
    pub(crate) fn run(mut self, output: &OutputArgs) -> Result<Exit, Failure> {
        if output.json {
            return Err(Failure::Usage("a game has no JSON; leave out --json".to_owned()));
        }
        self.save.save = self.save.save.or(output.file().map(Path::to_owned));
        let output = output.to_stdout();
        let mut left = Vec::new();
        let played =
            self.first_stage(&output).and_then(|stage| self.play(stage, &output, &mut left));
        let saved = left.iter().map(|(save, written)| farewell(save, written, &output)).max();
        match played {
            Ok(()) => Ok(saved.unwrap_or_default()),
            Err(Refusal::Failure(failure)) => Err(failure),
            Err(Refusal::Unreadable(unreadable)) => {
                let mut printer = Printer::open(&output)?;
                printer.accept(Entry::from(unreadable))?;
                printer.finish()
            }
        }
    }

    fn first_stage(&self, output: &OutputArgs) -> Result<Stage, Refusal> {
        let Some(argument) = &self.puzzle else {
            return Ok(self.order.without_genre()?.map_or(Stage::Menu, Stage::Make));
        };
        let name = argument.to_string_lossy();
        match AnyGenre::named(&name) {
            Ok(genre) if !argument.is_file() => return Ok(Stage::Make(self.order.of(genre)?)),
            Err(unknown)
                if !argument.exists() && name != "-" && !name.contains(['.', '/', '\\']) =>
            {
                return Err(Failure::Usage(format!("there is no such file, and {unknown}")).into());
            }
            _ => self.order.forbid()?,
        }
        let args = PuzzleArgs { puzzle: argument.clone(), genre: self.genre };
        let loaded = args.load(Solution::Read).map_err(Refusal::Unreadable)?;
        let warnings = loaded.warnings.iter().map(|warning| (Level::Warning, warning));
        for (level, problem) in
            warnings.chain(loaded.origin.note.as_deref().map(|it| (Level::Note, it)))
        {
            to_stderr(&level.show(Some(&loaded.origin), problem, output.stderr_look()));
        }
        set_table(&loaded.file, Some(argument), &self.save)
    }

    /// Has the terminal until the player quits. `left` gets each game that was played, and how
    /// saving it went.
    fn play(
        &mut self,
        mut stage: Stage,
        output: &OutputArgs,
        left: &mut Vec<(Save, Result<(), Failure>)>,
    ) -> Result<(), Refusal> {
        let mut console = open_console(output)?;
        let mut menu: Option<Menu> = None;
        loop {
            let next = match stage {
                Stage::Play(table) => {
                    let (save, leave) = self.sit_at(*table, &mut console);
                    let written = save.write();
                    left.retain(|(earlier, written)| earlier.path != save.path || written.is_err());
                    left.push((save, written));
                    // What the options said was meant for that game alone.
                    (self.save, menu) = (SaveArgs::default(), None);
                    Ok((leave == Leave::Menu).then_some(Stage::Menu))
                }
                Stage::Make(order) => self.make(order, &mut console, menu.is_some()),
                Stage::Menu => match menu.get_or_insert_with(Menu::new).choose(&mut console) {
                    Some(Choice::New(order)) => Ok(Some(Stage::Make(order))),
                    Some(Choice::Resume(path)) => resume(&path).map(Some),
                    None => Ok(None),
                },
            };
            stage = match (next, &mut menu) {
                (Ok(Some(next)), _) => next,
                (Ok(None), _) => return Ok(()),
                (Err(refusal), None) => return Err(refusal),
                (Err(refusal), Some(menu)) => {
                    menu.complaint = Some(match refusal {
                        Refusal::Failure(failure) => failure.to_string(),
                        Refusal::Unreadable(unreadable) => unreadable.error.to_string(),
                    });
                    Stage::Menu
                }
            };
        }
    }

    fn make(
        &self,
        order: Order,
        console: &mut Console,
        from_menu: bool,
    ) -> Result<Option<Stage>, Refusal> {
        let options =
            SaveArgs { practice: self.save.practice || order.practice, ..self.save.clone() };
        match order.make(console, self.limit.timeout)? {
            Ok(file) => set_table(&file, None, &options).map(Some),
            Err(leave) => Ok((from_menu && leave == Leave::Menu).then_some(Stage::Menu)),
        }
    }

    fn sit_at(&self, Table { game, mut save }: Table, console: &mut Console) -> (Save, Leave) {
        let timeout = self.limit.timeout;
        let leave = match game {
            AnyGame::Pencil(game) => Session::new(game, &mut save, timeout).run(console),
            AnyGame::Ondulo(game) => Session::new(*game, &mut save, timeout).run(console),
        };
        (save, leave)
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

fn resume(path: &Path) -> Result<Stage, Refusal> {
    let gone = || Failure::Usage(format!("{} is no longer a saved game", path.display()));
    set_table(&save::read(path).ok_or_else(gone)?, Some(path), &SaveArgs::default())
}

fn set_table(file: &PuzzleFile, source: Option<&Path>, args: &SaveArgs) -> Result<Stage, Refusal> {
    let save = Save::open(file, source, args)?;
    let game = match file.puzzle().clone() {
        AnyPuzzle::Pencil(puzzle) => Game::resume(puzzle, &save.document).map(AnyGame::Pencil),
        AnyPuzzle::Ondulo(puzzle) => {
            Game::resume(puzzle, &save.document).map(|game| AnyGame::Ondulo(Box::new(game)))
        }
        _ => Err(ReadError::from(Problem::new("this genre cannot be played"))),
    };
    let holder = source.filter(|_| file.document().get("game").is_some()).unwrap_or(&save.path);
    let origin = Origin::new(holder.to_string_lossy().into(), None);
    let game = game.map_err(|error| Refusal::Unreadable(Unreadable::new(&origin, error)))?;
    Ok(Stage::Play(Box::new(Table { game, save })))
}

/// Says where a game is, once the terminal is the user's again. A game that could not be saved
/// goes to a temporary file, or failing that to standard output.
fn farewell(save: &Save, written: &Result<(), Failure>, output: &OutputArgs) -> Exit {
    let (exit, path) = match written {
        Ok(()) => (Exit::Success, Some(save.path.clone())),
        Err(failure) => (failure.report(output), save.rescue().ok()),
    };
    let text = match (path.map(|path| quoted(&path)), &save.ending) {
        (Some(path), None) => format!("Saved. To resume: quadrille play {path}\n"),
        (Some(path), Some(ending)) => format!("{ending} The game is in {path}\n"),
        (None, _) => {
            let lines: Vec<_> =
                save.document.to_toml().lines().map(|line| safe_text(line).into_owned()).collect();
            format!("# Keep this in a file to resume the game.\n{}\n", lines.join("\n"))
        }
    };
    // After a hang-up there is nobody to tell.
    output.write(text).map_or(exit, |_| exit)
}

/// A path as a shell takes it.
fn quoted(path: &Path) -> String {
    let path = safe_text(&path.to_string_lossy()).into_owned();
    let is_plain =
        path.chars().all(|letter| letter.is_alphanumeric() || "/\\:._-".contains(letter));
    if is_plain { path } else { format!("'{}'", path.replace('\'', r"'\''")) }
}
