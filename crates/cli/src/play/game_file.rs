//! The file of one game, which another window may be saving to as well.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use quadrille::engine::Limits;
use quadrille::jobs::{self, Source};
use quadrille::session::Session;
use quadrille::{Document, Game, PuzzleFile};

use crate::exit::Failure;
use crate::output::{extension, numbered_paths, write_whole};

/// A save takes milliseconds, so a lock that is held for longer than these allow is not a game's.
const LOCK_TRIES: u32 = 200;
const LOCK_PAUSE: Duration = Duration::from_millis(10);

pub(super) struct GameFile {
    path: PathBuf,
    /// What the file held when this window last read or wrote it.
    known: Vec<u8>,
    /// Whether the game has changed since then.
    is_unsaved: bool,
    /// The file that was left to another window.
    given_up: Option<PathBuf>,
}

impl GameFile {
    /// Reads the file at `path`, which need not exist.
    pub(super) fn open(path: PathBuf) -> GameFile {
        GameFile { known: contents(&path), path, is_unsaved: false, given_up: None }
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    /// The saved game that the file held, if that is what it was.
    pub(super) fn game(&self) -> Option<PuzzleFile> {
        saved_game(&self.path, &self.known)
    }

    /// The file that this game was in until another window saved to it.
    pub(super) fn given_up(&self) -> Option<&Path> {
        self.given_up.as_deref()
    }

    pub(super) fn note_change(&mut self) {
        self.is_unsaved = true;
    }

    /// Replaces the file, whole or not at all. If another window has saved to it, that game stays,
    /// and this one moves to a new file beside it, unless the other merely went on from here.
    pub(super) fn save(&mut self, session: &Session) -> Result<(), Failure> {
        let text = self.text(&session.to_document())?;
        let _lock = lock_folder_of(&self.path);
        let held = contents(&self.path);
        if !held.is_empty() && held != self.known && held != text.as_bytes() {
            let other = saved_game(&self.path, &held);
            if !self.is_unsaved && other.is_some_and(|other| goes_on_from(&other, session)) {
                return Ok(());
            }
            let is_free = |path: &PathBuf| path.symlink_metadata().is_err();
            let free = numbered_paths(&self.path).find(is_free).unwrap_or_default();
            self.given_up = Some(std::mem::replace(&mut self.path, free));
        }
        write_whole(Some(&self.path), &text)?;
        (self.known, self.is_unsaved) = (text.into_bytes(), false);
        Ok(())
    }

    /// The game in the format that the file's name promises, if that can be read again.
    fn text(&self, game: &Document) -> Result<String, Failure> {
        let is_json = matches!(extension(&self.path).as_str(), "json" | "jsonl");
        let text = if is_json { game.to_json() + "\n" } else { game.to_toml() };
        if text.len() > Document::MAX_BYTES && Document::parse(&text).is_err() {
            let error = io::Error::other("the game is too long to be opened again");
            return Err(Failure::Write { target: self.path.display().to_string(), error });
        }
        Ok(text)
    }
}

/// Nothing, unless it is a file that can be read.
fn contents(path: &Path) -> Vec<u8> {
    let mut bytes = Vec::new();
    if let Some(file) = path.is_file().then(|| File::open(path).ok()).flatten() {
        file.take(Document::MAX_GAME_BYTES as u64 + 1).read_to_end(&mut bytes).unwrap_or_default();
    }
    bytes
}

fn saved_game(path: &Path, bytes: &[u8]) -> Option<PuzzleFile> {
    let file = if bytes.len() > Document::MAX_BYTES {
        PuzzleFile::parse(str::from_utf8(bytes).ok()?).ok()?
    } else {
        let source = Source::new(&path.to_string_lossy(), bytes);
        jobs::open(&source, &Limits::none()).ok()?.into_result().into_file()
    };
    Some(file).filter(PuzzleFile::is_saved_game)
}

/// Whether `other` is a game of the same puzzle that begins with all the moves of `session`.
fn goes_on_from(other: &PuzzleFile, session: &Session) -> bool {
    let ours = session.game();
    Game::resume(ours.puzzle().clone(), other.document())
        .is_ok_and(|theirs| theirs.moves().take(ours.moves().count()).eq(ours.moves()))
}

/// Keeps other windows from saving between our reading and our writing. The file itself cannot hold
/// the lock, since each save replaces it. Where a folder cannot be locked, the save goes ahead.
fn lock_folder_of(path: &Path) -> Option<File> {
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path)).ok()?;
    let folder = File::open(path.parent()?).ok()?;
    for _ in 0..LOCK_TRIES {
        match folder.try_lock() {
            Err(TryLockError::WouldBlock) => thread::sleep(LOCK_PAUSE),
            locked => return locked.ok().map(|()| folder),
        }
    }
    None
}
