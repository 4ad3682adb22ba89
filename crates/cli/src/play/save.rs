//! Where a game is kept between sittings.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use quadrille::{
    AnyGenre, AnyPuzzle, Document, Game, GenreInfo, Notation, Puzzle, PuzzleFile, Value,
};

use crate::exit::Failure;
use crate::input::{GenreArgs, PuzzleArgs, Solution};
use crate::output::Destination;

/// How many unfinished games the menu offers.
const RECENT_GAMES: usize = 5;

#[derive(Clone, Debug, Default, clap::Args)]
pub(super) struct SaveArgs {
    /// Keep the game in this file, instead of in your data folder
    #[arg(long, value_name = "FILE")]
    pub(super) save: Option<PathBuf>,
    /// Start again, even if there is a saved game of this puzzle
    #[arg(long)]
    pub(super) restart: bool,
    /// Play Ondulo with the advisor and no score; the game stays a practice game
    #[arg(long)]
    pub(super) practice: bool,
}

/// A game as a document, and the file that holds it.
pub(super) struct Save {
    pub(super) genre: AnyGenre,
    pub(super) document: Document,
    pub(super) path: PathBuf,
    pub(super) practice: bool,
    pub(super) greeting: Option<&'static str>,
    /// How the game ended, if it has.
    pub(super) ending: Option<String>,
}

impl Save {
    /// The game to play for `file`, which was read from `source`: the saved one if there is one.
    /// No file is ever chosen that holds anything but a game of this puzzle.
    pub(super) fn open(
        file: &PuzzleFile,
        source: Option<&Path>,
        args: &SaveArgs,
    ) -> Result<Save, Failure> {
        let is_game = file.document().get("game").is_some();
        let own_file = source.filter(|path| is_game && path.is_file());
        let own_file = own_file.filter(|path| path.extension().is_none_or(|end| end != "jsonl"));
        let named = args.save.as_deref().or(own_file);
        let path = named.map_or_else(|| folder().join(file_name(file.puzzle())), Path::to_owned);

        let is_own =
            own_file.is_some_and(|own| own.canonicalize().ok() == path.canonicalize().ok());
        let is_taken = fs::metadata(&path).is_ok_and(|found| found.len() > 0 || !found.is_file());
        let mut document = file.to_document();
        if is_taken && !is_own && !(args.restart && named.is_none()) {
            let earlier = read(&path).filter(|earlier| earlier.puzzle() == file.puzzle());
            match earlier.filter(|_| !is_game || args.restart) {
                Some(earlier) => document = earlier.to_document(),
                None => return Err(in_the_way(&path, named.is_some())),
            }
        }
        if args.restart {
            document.remove("game");
        }
        let was_practice = flag(&document, "practice");
        Ok(Save {
            genre: AnyGenre::named(file.puzzle().info().id())
                .map_err(|unknown| Failure::Usage(unknown.to_string()))?,
            greeting: is_under_way(&document).then_some("Resumed. --restart starts again."),
            practice: args.practice || was_practice,
            ending: None,
            document,
            path,
        })
    }

    /// The genre and the title.
    pub(super) fn name(&self) -> String {
        name(self.genre.info(), &self.document)
    }

    /// Takes in the moves of `game`.
    pub(super) fn record<P: Puzzle<Move: Notation>>(
        &mut self,
        game: &Game<P>,
        ending: Option<String>,
    ) {
        game.save(&mut self.document);
        if let Some(Value::Table(mut table)) = self.document.remove("game") {
            let flags = [("practice", self.practice), ("finished", ending.is_some())];
            let raised = flags.into_iter().filter(|&(_, raised)| raised);
            table.extend(raised.map(|(key, _)| (key.to_owned(), Value::Flag(true))));
            self.document.set("game", Value::Table(table));
        }
        self.ending = ending;
    }

    /// Replaces the file, whole or not at all.
    pub(super) fn write(&self) -> Result<(), Failure> {
        if self.path.starts_with(folder()) {
            let failure = |error| Failure::Write { target: self.path.display().to_string(), error };
            fs::create_dir_all(folder()).map_err(failure)?;
        }
        let mut destination = Destination::open(Some(&self.path))?;
        destination.write(self.document.to_toml().as_bytes())?;
        destination.commit()
    }

    /// Writes to a new file among the temporary ones, for when the proper one cannot be written.
    pub(super) fn rescue(&self) -> io::Result<PathBuf> {
        let mut file = tempfile::Builder::new().prefix("quadrille-").suffix(".toml").tempfile()?;
        io::Write::write_all(&mut file, self.document.to_toml().as_bytes())?;
        Ok(file.keep()?.1)
    }
}

fn in_the_way(path: &Path, is_named: bool) -> Failure {
    let remedy = if is_named { "" } else { ", or replace this one with --restart" };
    Failure::Usage(format!(
        "{} holds something other than this game and is left alone; name another file with --save{remedy}",
        path.display()
    ))
}

/// The unfinished games in the data folder, the latest first, each with its name.
pub(super) fn recent_games() -> Vec<(String, PathBuf)> {
    let entries = fs::read_dir(folder()).into_iter().flatten().flatten();
    let mut dated: Vec<_> = entries
        .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())))
        .collect();
    dated.sort_unstable();
    let unfinished = dated.into_iter().rev().filter_map(|(_, path)| {
        let file = read(&path).filter(|file| is_under_way(file.document()))?;
        Some((name(file.puzzle().info(), file.document()), path))
    });
    unfinished.take(RECENT_GAMES).collect()
}

/// The saved game at `path`, if that is what it is.
pub(super) fn read(path: &Path) -> Option<PuzzleFile> {
    let args = PuzzleArgs { puzzle: path.to_owned(), genre: GenreArgs { genre: None } };
    let file = path.is_file().then(|| args.load(Solution::Read))?.ok()?.file;
    file.document().get("game").is_some().then_some(file)
}

fn name(genre: GenreInfo, document: &Document) -> String {
    let genre = genre.name();
    let title = document.text("title").or_else(|| document.text("id"));
    title.map_or_else(|| genre.to_owned(), |title| format!("{genre}: {title}"))
}

fn flag(document: &Document, key: &str) -> bool {
    document.get("game").and_then(|game| game.get(key)) == Some(&Value::Flag(true))
}

fn is_under_way(document: &Document) -> bool {
    let moves = document.get("game").and_then(|game| game.get("moves"));
    matches!(moves, Some(Value::List(moves)) if !moves.is_empty()) && !flag(document, "finished")
}

fn folder() -> PathBuf {
    let named = env::var_os("XDG_DATA_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
    named
        .or_else(dirs::data_local_dir)
        .unwrap_or_else(env::temp_dir)
        .join("quadrille")
        .join("games")
}

/// The same for the same clues in every release, which the standard library's hashes are not.
fn file_name(puzzle: &AnyPuzzle) -> String {
    let fnv = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let hash = puzzle.to_document().to_json().bytes().fold(0xcbf2_9ce4_8422_2325, fnv);
    format!("{}-{:012x}.toml", puzzle.info().id(), hash >> 16)
}
