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
    document: Document,
    ending: Option<String>,
    path: PathBuf,
    /// The file that was left to another window.
    given_up: Option<PathBuf>,
    saved: Result<(), Failure>,
}

impl Played {
    /// Saves `session` to `file`, and keeps how that went.
    pub(super) fn save(session: &Session, mut file: GameFile) -> Played {
        let saved = save::write(&mut file, session);
        let (path, given_up) = (file.path().to_owned(), file.given_up().map(Path::to_owned));
        Played {
            document: session.to_document(),
            ending: session.view().ending,
            path,
            given_up,
            saved,
        }
    }

    /// Whether `later` went to the same file, so that there is nothing to say of this game.
    pub(super) fn is_replaced_by(&self, later: &Played) -> bool {
        self.saved.is_ok() && self.given_up.is_none() && self.path == later.path
    }

    /// Says where the game is, once the terminal is the user's again. A game that could not be saved
    /// goes to a temporary file, or failing that to standard output.
    pub(super) fn report(&self, output: &OutputArgs) -> Exit {
        let (exit, path) = match &self.saved {
            Ok(()) => (Exit::Success, Some(self.path.clone())),
            Err(failure) => (output.report(failure), save::write_temporary(&self.document).ok()),
        };
        let text = match (path.map(|path| quoted(&path)), &self.ending) {
            (Some(path), None) => format!("Saved. To resume: quadrille play {path}\n"),
            (Some(path), Some(ending)) => format!("{ending} The game is in {path}\n"),
            (None, _) => {
                let file = self.document.to_toml();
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
