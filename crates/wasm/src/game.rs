//! The game session.

use std::iter::once;

use quadrille::session::{Effect, Input, Mode, Session, Task, TaskResult};
use quadrille::{Language, PuzzleFile, Scene, jobs};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};

use crate::failure::Failure;
use crate::limits::limits;
use crate::options::Options;
use crate::picture;

/// One game, as the library's `Session`.
#[derive(Debug)]
#[wasm_bindgen]
pub struct Game {
    session: Session,
    file: PuzzleFile,
    first_effects: Vec<Effect>,
}

#[derive(Debug, Deserialize, Tsify)]
#[serde(transparent)]
pub struct TaskToRun(Task);

#[derive(Debug, Serialize, Tsify)]
#[serde(transparent)]
pub struct FinishedTask(TaskResult);

#[wasm_bindgen]
impl Game {
    /// Starts a game of a puzzle in any format, or resumes a saved game.
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: &[u8], options: Ts<Options>) -> Result<Game, Failure> {
        let options = options.to_rust()?;
        let opened = jobs::open(&options.source(bytes)?, &limits())?.into_result();
        let file = opened.marks_as_saved_game()?.unwrap_or_else(|| opened.into_file());
        let mode = if options.practice { Mode::Practice } else { Mode::Normal };
        let (session, first_effects) = Session::start(&file, mode)?;
        Ok(Game { session, file: file.without_game(), first_effects })
    }

    /// What starting the game asks for.
    pub fn start(&mut self) -> Result<Vec<Ts<Effect>>, JsError> {
        to_js(std::mem::take(&mut self.first_effects))
    }

    pub fn handle(&mut self, input: Ts<Input>) -> Result<Vec<Ts<Effect>>, JsError> {
        to_js(self.session.handle(input.to_rust()?))
    }

    /// The view, the picture of its board, and one for each of its pieces. The pictures do not go
    /// through JSON, which would slow every move.
    #[wasm_bindgen(unchecked_return_type = "[View, string, ...string[]]")]
    pub fn screen(&self) -> Result<Vec<JsValue>, JsError> {
        let mut view = self.session.view();
        let pieces = view.pieces.iter().map(|piece| picture::thumbnail(&piece.scene));
        let pictures: Vec<String> = once(picture::board(&view.scene)).chain(pieces).collect();
        view.scene = Scene::new(view.scene.size());
        let view = view.into_ts()?.into();
        Ok(once(view).chain(pictures.into_iter().map(JsValue::from)).collect())
    }

    /// The saved game, as the command line writes it.
    pub fn save(&self) -> String {
        self.session.to_document().to_toml()
    }

    /// The rules of this puzzle, which may differ from its genre's usual ones.
    pub fn rules(&self) -> Vec<String> {
        self.file.genre().player_rules(Language::English, Some(self.file.puzzle()))
    }
}

fn to_js(effects: Vec<Effect>) -> Result<Vec<Ts<Effect>>, JsError> {
    Ok(effects.iter().map(Effect::into_ts).collect::<Result<_, _>>()?)
}

/// Does a session's slow work.
#[wasm_bindgen]
pub fn think(task: Ts<TaskToRun>, options: Ts<Options>) -> Result<Ts<FinishedTask>, Failure> {
    Ok(FinishedTask(task.to_rust()?.0.run(&options.to_rust()?.clock()?())).into_ts()?)
}
