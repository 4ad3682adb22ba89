//! Puzzles to play: read from a link or a file, or newly made.

use std::sync::Mutex;
use std::time::Duration;

use quadrille::editor::Draft;
use quadrille::engine::Progress;
use quadrille::formats::site_fragment;
use quadrille::grid::Size;
use quadrille::jobs::{self, Origin, Source};
use quadrille::render::excerpt;
use quadrille::session::{self, Mode, NewGame, Session};
use quadrille::{AnyGenre, Draw, Problem, PuzzleFile, ReadError};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::failure::Failure;
use crate::limits::{limits, now};
use crate::options::Options;
use crate::picture;

/// What a link keeps besides the clues.
const SHARED_KEYS: [&str; 4] = ["id", "title", "author", "difficulty"];
const MOST_CELLS_PREVIEWED: usize = 2500;
const BETWEEN_REPORTS: Duration = Duration::from_millis(100);

#[wasm_bindgen]
extern "C" {
    /// Hears how the making of a puzzle goes.
    #[wasm_bindgen(typescript_type = "{ report(progress: string): void }")]
    pub type Listener;

    #[wasm_bindgen(method)]
    fn report(this: &Listener, progress: &str);
}

/// A puzzle that is ready to be played.
#[derive(Debug, Serialize, Tsify)]
pub struct Puzzle {
    genre: &'static str,
    /// The genre and the title.
    heading: String,
    title: Option<String>,
    author: Option<String>,
    level: Option<String>,
    size: Size,
    /// Where the site plays it: an address from its `#` on.
    address: String,
    /// Its date, if it is a field of the day.
    day: Option<String>,
    /// What its games are stored under.
    name: String,
    /// Its file, with the moves or marks that it came with.
    text: String,
    has_moves: bool,
    is_over: bool,
    /// How its game went, if that is over and has a score.
    result: Option<String>,
}

/// What came of reading one puzzle of an input.
#[derive(Debug, Serialize, Tsify)]
pub struct Reading {
    /// Its input and line.
    place: String,
    puzzle: Option<Puzzle>,
    /// The same for the editor, which also takes what is not yet a puzzle.
    draft: Option<DraftFile>,
    errors: Vec<Remark>,
    warnings: Vec<Remark>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct DraftFile {
    genre: &'static str,
    /// The genre and the title.
    heading: String,
    text: String,
}

/// A problem with an input, in the command line's words.
#[derive(Debug, Serialize, Tsify)]
pub struct Remark {
    text: String,
    /// Its line: what is before the part at fault, that part, and what is after it.
    excerpt: Option<[String; 3]>,
}

/// A new puzzle, with each choice as the command line takes it.
#[derive(Debug, Deserialize, Tsify)]
#[serde(untagged)]
pub enum Request {
    Daily {
        date: String,
    },
    Seeded {
        genre: String,
        seed: String,
        #[tsify(optional)]
        size: Option<String>,
        #[tsify(optional)]
        level: Option<String>,
    },
}

impl Puzzle {
    fn new(file: &PuzzleFile) -> Result<Puzzle, ReadError> {
        let (session, _) = Session::start(file, Mode::Normal)?;
        let (puzzle, text) = (file.puzzle(), |key| file.document().text(key).map(String::from));
        let mut shared = puzzle.to_document();
        for key in SHARED_KEYS {
            text(key).into_iter().for_each(|value| shared.set(key, value));
        }
        let has_moves = session.game().moves().next().is_some() || session.game().redo_count() > 0;
        let view = session.view();
        Ok(Puzzle {
            genre: puzzle.info().id(),
            heading: view.title,
            title: text("title").or_else(|| text("id")),
            author: text("author"),
            level: text("difficulty"),
            size: view.scene.size(),
            address: site_fragment(&shared),
            day: day_of(file),
            name: session::save_name(puzzle),
            text: session.to_document().to_toml(),
            has_moves,
            is_over: view.ending.is_some(),
            result: view.result,
        })
    }
}

/// A field of the day has its date at the end of its title or its id.
fn day_of(file: &PuzzleFile) -> Option<String> {
    let title = session::title(file);
    let day = title.get(title.len().checked_sub("YYYY-MM-DD".len())?..)?;
    let daily = NewGame::daily(day.parse().ok()?).make(0, &limits()).ok()?;
    (daily.puzzle() == file.puzzle()).then(|| day.to_owned())
}

fn remarks<'a>(origin: &Origin, problems: impl IntoIterator<Item = &'a Problem>) -> Vec<Remark> {
    let remark = |problem: &Problem| Remark {
        text: origin.describe(problem),
        excerpt: problem.location().map(excerpt).map(|(line, token)| {
            [0..token.start, token.clone(), token.end..line.len()].map(|part| line[part].to_owned())
        }),
    };
    problems.into_iter().map(remark).collect()
}

pub(crate) fn read_one(source: &Source) -> Reading {
    let (origin, warnings, puzzle) = match jobs::open(source, &limits()) {
        Ok(opened) => {
            let marked = opened.marks_as_saved_game();
            let puzzle = marked.and_then(|it| Puzzle::new(it.as_ref().unwrap_or(opened.file())));
            (opened.origin().clone(), [opened.warnings(), opened.notes()].concat(), puzzle)
        }
        Err(refused) => {
            let error = refused.unreadable().map(|(_, error)| error.clone());
            let error = error.unwrap_or_else(|| Problem::new(refused.to_string()).into());
            (refused.origin().clone(), [refused.warnings(), refused.notes()].concat(), Err(error))
        }
    };
    Reading {
        place: origin.to_string(),
        errors: remarks(&origin, puzzle.as_ref().err().into_iter().flat_map(ReadError::problems)),
        warnings: remarks(&origin, &warnings),
        puzzle: puzzle.ok(),
        draft: Draft::open(source).ok().map(|draft| DraftFile {
            genre: draft.genre().info().id(),
            heading: draft.heading(),
            text: draft.to_document().to_toml(),
        }),
    }
}

/// Reads each puzzle of an input, up to the `most`.
#[wasm_bindgen]
pub fn read(bytes: &[u8], options: Ts<Options>, most: usize) -> Result<Vec<Ts<Reading>>, Failure> {
    let sources = options.to_rust()?.sources(bytes)?.take(most);
    sources.map(|source| Ok(read_one(&source?).into_ts()?)).collect()
}

/// The board of a puzzle file or a saved game as its moves leave it, unless it is too large to
/// make out in a small picture.
#[wasm_bindgen]
pub fn preview(text: &str) -> Result<Option<String>, JsError> {
    let file = PuzzleFile::parse(text)?;
    let game = quadrille::Game::resume(file.puzzle().clone(), file.document())?;
    let scene = game.puzzle().draw(game.state());
    Ok((scene.size().area() <= MOST_CELLS_PREVIEWED).then(|| picture::thumbnail(&scene)))
}

/// Makes the puzzle that `quadrille play` makes of the same choices.
#[wasm_bindgen(js_name = newGame)]
pub fn new_game(request: Ts<Request>, listener: &Listener) -> Result<Ts<Puzzle>, JsError> {
    let (game, seed) = match request.to_rust()? {
        Request::Daily { date } => (NewGame::daily(date.parse()?), 0),
        Request::Seeded { genre, seed, size, level } => {
            let size = size.as_deref().map(str::parse).transpose()?;
            let level = level.as_deref().map(str::parse).transpose()?;
            let seed = seed.parse().map_err(|_| JsError::new("a seed is a whole number"))?;
            (NewGame::new(AnyGenre::named(&genre)?).with_choices(size, level)?, seed)
        }
    };
    let reported = Mutex::new(now());
    let report = |progress: Progress| {
        if let Some(mut at) = reported.lock().ok().filter(|at| now() - **at > BETWEEN_REPORTS) {
            *at = now();
            listener.report(&progress.to_string());
        }
    };
    Ok(Puzzle::new(&game.make(seed, &limits().with_progress(&report))?)?.into_ts()?)
}
