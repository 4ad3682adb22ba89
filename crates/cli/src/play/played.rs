//! A game that the player has left, and telling them where it is.

use std::path::{Path, PathBuf};

use quadrille::Document;
use quadrille::render::safe_text;
use quadrille::session::Session;

use super::game_file::GameFile;
use super::save;
use crate::exit::{Exit, Failure};
use crate::output::OutputArgs;

pub(super) struct Played {
    ending: Option<String>,
    path: PathBuf,
    /// The file that was left to another window.
    given_up: Option<PathBuf>,
    /// A failure comes with the game that was not saved.
    saved: Result<(), (Failure, Document)>,
}

impl Played {
    /// Saves `session` to `file`, and keeps how that went.
    pub(super) fn save(session: &Session, mut file: GameFile) -> Played {
        let saved = save::write(&mut file, session).map_err(|why| (why, session.to_document()));
        let (path, given_up) = (file.path().to_owned(), file.given_up().map(Path::to_owned));
        Played { ending: session.view().ending, path, given_up, saved }
    }

    /// Whether `later` went to the same file, so that there is nothing to say of this game.
    pub(super) fn is_replaced_by(&self, later: &Played) -> bool {
        self.saved.is_ok() && self.given_up.is_none() && self.path == later.path
    }

    /// Says where the game is, once the terminal is the user's again. A game that could not be saved
    /// goes to a temporary file, or failing that to standard output.
    pub(super) fn report(&self, output: &OutputArgs) -> Exit {
        let (exit, path) = match &self.saved {
            Ok(()) => (Exit::Success, Ok(self.path.clone())),
            Err((failure, game)) => {
                (output.report(failure), save::write_temporary(game).map_err(|_| game))
            }
        };
        let text = match (path.map(|path| quoted(&path)), &self.ending) {
            (Ok(path), None) => format!("Saved. To resume: quadrille play {path}\n"),
            (Ok(path), Some(ending)) => format!("{ending} The game is in {path}\n"),
            (Err(game), _) => {
                let file = game.to_toml();
                let lines: Vec<_> = file.lines().map(safe_text).collect();
                format!("# Keep this in a file to resume the game.\n{}\n", lines.join("\n"))
            }
        };
        let other = self.given_up.as_deref().map(|path| {
            format!("Another window saved this puzzle too. Its game is in {}\n", quoted(path))
        });
        let text = other.filter(|_| self.saved.is_ok()).unwrap_or_default() + &text;
        // This fails if the terminal has hung up, which is no fault of the game's.
        output.write(text).map_or(exit, |_| exit)
    }
}

/// A path as a shell takes it.
fn quoted(path: &Path) -> String {
    let path = safe_text(&path.to_string_lossy()).into_owned();
    let is_plain =
        path.chars().all(|letter| letter.is_alphanumeric() || "/\\:._-".contains(letter));
    if is_plain { path } else { format!("'{}'", path.replace('\'', r"'\''")) }
}
