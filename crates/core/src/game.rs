use crate::{Document, IllegalMove, Notation, Puzzle, ReadError, Reader, Report, Value};

/// The version of the `[game]` table that this release writes.
const GAME_FORMAT: i64 = 1;

/// A puzzle being played, with undo, redo and saving.
///
/// A saved game is the puzzle's file with a `[game]` table that lists the moves.
#[derive(Clone, Debug)]
pub struct Game<P: Puzzle> {
    puzzle: P,
    state: P::State,
    /// Each turn is one or more moves that are undone together.
    turns: Vec<Vec<P::Move>>,
    undone: Vec<Vec<P::Move>>,
}

impl<P: Puzzle<Move: Notation>> Game<P> {
    /// A game with no move made.
    pub fn new(puzzle: P) -> Game<P> {
        Game { state: puzzle.start(), puzzle, turns: Vec::new(), undone: Vec::new() }
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &P {
        &self.puzzle
    }

    /// The player's progress.
    pub fn state(&self) -> &P::State {
        &self.state
    }

    /// The moves that stand, in order.
    pub fn moves(&self) -> impl Iterator<Item = &P::Move> {
        self.turns.iter().flatten()
    }

    /// Judges the state by the rules.
    pub fn check(&self) -> Report {
        self.puzzle.check(&self.state)
    }

    /// Makes a move.
    ///
    /// # Errors
    /// If it is illegal. Nothing then changes.
    pub fn play(&mut self, step: P::Move) -> Result<(), IllegalMove> {
        self.play_together([step])
    }

    /// Makes several moves that one undo takes back.
    ///
    /// # Errors
    /// If any is illegal. Nothing then changes.
    pub fn play_together(
        &mut self,
        steps: impl IntoIterator<Item = P::Move>,
    ) -> Result<(), IllegalMove> {
        let turn: Vec<P::Move> = steps.into_iter().collect();
        if !turn.is_empty() {
            self.push(turn)?;
            self.undone.clear();
        }
        Ok(())
    }

    fn push(&mut self, turn: Vec<P::Move>) -> Result<(), IllegalMove> {
        if let [step] = &turn[..] {
            self.puzzle.play(&mut self.state, step.clone())?;
        } else {
            self.state = self.after(self.state.clone(), turn.iter())?;
        }
        self.turns.push(turn);
        Ok(())
    }

    fn after<'a>(
        &'a self,
        mut state: P::State,
        mut steps: impl Iterator<Item = &'a P::Move>,
    ) -> Result<P::State, IllegalMove> {
        steps.try_for_each(|step| self.puzzle.play(&mut state, step.clone()))?;
        Ok(state)
    }

    /// Takes back the last turn that is not final, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.undo_turns(1)
    }

    /// Takes back `count` turns at once, or all that there are, and says whether there was one.
    pub fn undo_turns(&mut self, count: usize) -> bool {
        let undoable = self.turns.iter().enumerate().rev().filter(|(_, turn)| !is_final(turn));
        let Some((first, _)) = undoable.take(count).last() else { return false };
        let finals = self.turns[first..].iter().filter(|turn| is_final(turn));
        let kept = self.turns[..first].iter().chain(finals).flatten();
        let Ok(state) = self.after(self.puzzle.start(), kept) else { return false };
        self.state = state;
        let taken: Vec<_> = self.turns.extract_if(first.., |turn| !is_final(turn)).collect();
        self.undone.extend(taken.into_iter().rev());
        true
    }

    /// How many turns [`Game::undo`] can take back.
    pub fn undo_count(&self) -> usize {
        self.turns.iter().filter(|turn| !is_final(turn)).count()
    }

    /// How many turns [`Game::redo`] can make again.
    pub fn redo_count(&self) -> usize {
        self.undone.len()
    }

    /// Makes again the last turn that was taken back, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        self.undone.pop().is_some_and(|turn| self.push(turn).is_ok())
    }

    /// Adds the moves to `document`, the puzzle's own, which makes it a saved game.
    pub fn save(&self, document: &mut Document) {
        let written = |turns: &[Vec<P::Move>]| -> Value {
            turns
                .iter()
                .map(|turn| turn.iter().map(ToString::to_string).collect::<Vec<_>>().join("; "))
                .collect()
        };
        let table = [
            ("format", Value::Integer(GAME_FORMAT)),
            ("moves", written(&self.turns)),
            ("undone", written(&self.undone)),
        ];
        document
            .set("game", Value::Table(table.map(|(key, value)| (key.to_owned(), value)).into()));
    }

    /// Replays the moves that `document` holds on `puzzle`. A plain puzzle file gives a new game.
    ///
    /// # Errors
    /// If the saved game is of another puzzle, as [`Puzzle::matches_document`] judges, or of a newer
    /// format, or if a move is malformed or illegal.
    pub fn resume(puzzle: P, document: &Document) -> Result<Game<P>, ReadError> {
        let mut game = Game::new(puzzle);
        let Some(saved) = document.get("game") else { return Ok(game) };
        let refuse = |message: &str| Reader::refuse(document, "game", message);
        if !game.puzzle.matches_document(document) {
            return Err(refuse("this is a saved game of another puzzle"));
        }
        game.replay(saved).map_err(|message| refuse(&message))?;
        Ok(game)
    }

    fn replay(&mut self, saved: &Value) -> Result<(), String> {
        match saved.get("format") {
            Some(Value::Integer(GAME_FORMAT)) => {}
            Some(Value::Integer(format)) if *format > GAME_FORMAT => {
                return Err(format!(
                    "the saved game has format {format}, which is newer than this program's {GAME_FORMAT}"
                ));
            }
            _ => {
                return Err(format!(
                    "a saved game needs `format = {GAME_FORMAT}` in its `[game]` table"
                ));
            }
        }
        for (index, turn) in Self::read_turns(saved, "moves")?.into_iter().enumerate() {
            // A failure discards the game, so no turn needs a copy of the state to fall back on.
            let played =
                turn.iter().try_for_each(|step| self.puzzle.play(&mut self.state, step.clone()));
            played.map_err(|error| format!("entry {} of `moves`: {error}", index + 1))?;
            self.turns.push(turn);
        }
        self.undone = Self::read_turns(saved, "undone")?;
        Ok(())
    }

    fn read_turns(saved: &Value, key: &str) -> Result<Vec<Vec<P::Move>>, String> {
        let turns = match saved.get(key) {
            None => &[][..],
            Some(Value::List(turns)) => turns,
            Some(_) => return Err(format!("`{key}` of a saved game is a list of moves")),
        };
        let read = |(index, turn): (usize, &Value)| {
            let text = turn.as_text().unwrap_or_default();
            let steps = text.split(';').map(|step| step.trim().parse::<P::Move>());
            steps
                .collect::<Result<_, _>>()
                .map_err(|error| format!("entry {} of `{key}`: {error}", index + 1))
        };
        turns.iter().enumerate().map(read).collect()
    }
}

fn is_final<M: Notation>(turn: &[M]) -> bool {
    turn.iter().any(Notation::is_final)
}
