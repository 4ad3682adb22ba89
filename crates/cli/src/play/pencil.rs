//! The pencil genres, which are all one to the game.

use quadrille::engine::Limits;
use quadrille::scene::Highlight;
use quadrille::{AnswerKind, AnyPencil, Board, Draw, Move, Pencil, Report, Scene, tutor};

use super::playable::{Hint, Playable, Stop};

impl Playable for AnyPencil {
    fn largest_number(&self) -> u32 {
        if let AnswerKind::Numbers(largest) = self.answer_kind() { largest } else { 0 }
    }

    fn hint(&self, board: &Board, stop: Stop<'_>) -> Hint<Move> {
        match tutor::hint(self, board, &Limits::none().with_stop(stop)) {
            Ok(tutor::Hint::Mistakes(mistakes)) => {
                Hint::new(mistakes.text()).mark(mistakes.places().iter().copied(), Highlight::Fault)
            }
            Ok(tutor::Hint::Step(step)) => {
                Hint { moves: step.moves().to_vec(), ..Hint::new(step.text()) }
                    .mark(step.because().iter().copied(), Highlight::Reason)
                    .mark(step.moves().iter().map(|step| step.place()), Highlight::Conclusion)
            }
            Ok(_) => Hint::new("Nothing more is forced: the puzzle has several solutions."),
            Err(error) => Hint::new(format!("There is no hint: {error}.")),
        }
    }

    fn ending(&self, _: &Board, report: &Report) -> Option<String> {
        report.is_solved().then(|| "Solved! Every rule holds.".to_owned())
    }

    /// Without the player's notes, as an answer is printed.
    fn draw_ending(&self, board: &Board) -> Scene {
        self.draw(&board.clone().completed())
    }
}
