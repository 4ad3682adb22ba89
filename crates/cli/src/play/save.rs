//! The files that games are kept in.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use quadrille::session::{Session, is_under_way, save_name, title};
use quadrille::{Document, PuzzleFile};

use super::game_file::GameFile;
use crate::exit::Failure;
use crate::output::{Content, make_folder};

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

impl SaveArgs {
    /// What to play for `file`, which was read from `source`, and where to save it. That is the
    /// saved game if there is one. No path is chosen that holds anything but a game of this puzzle.
    pub(super) fn locate(
        &self,
        mut file: PuzzleFile,
        source: Option<&Path>,
    ) -> Result<(PuzzleFile, GameFile), Failure> {
        let is_game = file.is_saved_game();
        let own_file = source.filter(|path| is_game && path.is_file());
        let own_file = own_file.filter(|path| path.extension().is_none_or(|end| end != "jsonl"));
        let named = self.save.as_deref().or(own_file);
        let usual = || folder().join(save_name(file.puzzle()) + ".toml");
        let path = named.map_or_else(usual, Path::to_owned);

        let is_own =
            own_file.is_some_and(|own| own.canonicalize().ok() == path.canonicalize().ok());
        let is_taken = fs::metadata(&path).is_ok_and(|found| found.len() > 0 || !found.is_file());
        let place = GameFile::open(path.clone());
        if !is_taken {
            Content::Game.check_name(&path)?;
        } else if is_own {
            // Another window may have saved since the source was read.
            file = place.game().unwrap_or(file);
        } else if !self.restart || named.is_some() {
            let earlier = place.game().filter(|earlier| earlier.puzzle() == file.puzzle());
            let earlier = earlier.filter(|_| !is_game || self.restart);
            file = earlier.ok_or_else(|| in_the_way(&path, named.is_some()))?;
        }
        Ok((if self.restart { file.without_game() } else { file }, place))
    }
}

/// Saves the game. Only the data folder is made if it is missing.
pub(super) fn write(file: &mut GameFile, session: &Session) -> Result<(), Failure> {
    if file.path().starts_with(folder()) {
        make_folder(&folder())?;
    }
    file.save(session)
}

/// Writes to a new temporary file, for when the proper one cannot be written.
pub(super) fn write_temporary(game: &Document) -> io::Result<PathBuf> {
    let mut file = tempfile::Builder::new().prefix("quadrille-").suffix(".toml").tempfile()?;
    io::Write::write_all(&mut file, game.to_toml().as_bytes())?;
    Ok(file.keep()?.1)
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
    let unfinished = dated
        .into_iter()
        .rev()
        .filter_map(|(_, path)| Some((title(&read(&path).filter(is_under_way)?), path)));
    unfinished.take(RECENT_GAMES).collect()
}

/// The saved game at `path`, if that is what it is.
pub(super) fn read(path: &Path) -> Option<PuzzleFile> {
    GameFile::open(path.to_owned()).game()
}

fn folder() -> PathBuf {
    let named = env::var_os("XDG_DATA_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
    named
        .or_else(dirs::data_local_dir)
        .unwrap_or_else(env::temp_dir)
        .join("quadrille")
        .join("games")
}
