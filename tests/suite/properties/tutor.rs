//! Hints and explanations against the solutions that brute force finds.

use proptest::prelude::*;
use proptest::test_runner::TestCaseResult;
use quadrille::engine::forced;
use quadrille::tutor::{Hint, TutorError, explain, hint};
use quadrille::{Board, Mark, Move, Puzzle};
use rand::seq::IteratorRandom;

use super::{Case, NO_LIMITS, Random, brute_force, keeps};
use crate::tutor::soundness::steps_are_sound;

impl Case {
    pub(super) fn the_explanation_gives_what_all_solutions_share(&self) -> TestCaseResult {
        let explained = explain(&self.puzzle, &NO_LIMITS);
        let Some(first) = self.solutions.first() else {
            prop_assert_eq!(explained, Err(TutorError::NoSolution));
            return Ok(());
        };
        let (explanation, mut board) = (explained?, self.puzzle.start());
        for &step in explanation.steps().iter().flat_map(|step| step.moves()) {
            prop_assert!(self.solutions.iter().all(|it| keeps(it, step)), "{step} is not forced");
            prop_assert_eq!(board.get(step.place()), Mark::Undecided, "{} is repeated", step);
            self.puzzle.play(&mut board, step)?;
        }
        prop_assert_eq!(explanation.solution(), Some(first).filter(|_| self.solutions.len() == 1));
        if self.solutions.len() == 1 {
            prop_assert!(self.puzzle.check(&board).is_solved());
        } else {
            let mut shared =
                first.moves().filter(|&step| self.solutions.iter().all(|it| keeps(it, step)));
            prop_assert_eq!(shared.find(|&step| !keeps(&board, step)), None);
        }
        steps_are_sound(
            &self.puzzle,
            self.puzzle.start(),
            explanation.steps(),
            explanation.board(),
            "explain",
        );
        Ok(())
    }

    pub(super) fn a_hint_is_new_and_holds_in_every_completion(
        &self,
        partial: &Board,
    ) -> TestCaseResult {
        let completions = self.completions(partial);
        let is_shared = |step: Move| completions.iter().all(|board| keeps(board, step));
        let is_new = |step: Move| {
            partial.get(step.place()) == Mark::Undecided && partial.moves().all(|it| it != step)
        };
        match hint(&self.puzzle, partial, &NO_LIMITS)? {
            Hint::Step(step) => {
                prop_assert!(!step.moves().is_empty());
                prop_assert!(
                    step.moves().iter().all(|&it| is_shared(it) && is_new(it)),
                    "{step:?}\n{partial}"
                );
                let goal = forced(&self.puzzle, partial, &NO_LIMITS)?.unwrap();
                steps_are_sound(
                    &self.puzzle,
                    partial.clone(),
                    &[step],
                    &goal,
                    &partial.to_string(),
                );
            }
            Hint::Solved => prop_assert!(self.puzzle.check(partial).is_solved()),
            Hint::Stuck => {
                let missed = completions[0].moves().find(|&step| is_shared(step) && is_new(step));
                prop_assert!(
                    completions.len() > 1 && missed.is_none(),
                    "{missed:?} after\n{partial}"
                );
            }
            other => prop_assert!(false, "{other:?} for\n{partial}"),
        }
        Ok(())
    }

    pub(super) fn a_mark_that_no_solution_has_is_a_mistake(
        &self,
        partial: &Board,
        random: &mut Random,
    ) -> TestCaseResult {
        let open = partial.places().filter(|&place| partial.get(place) == Mark::Undecided);
        let moves = open.flat_map(|place| {
            brute_force::marks(partial.kind(), place)
                .into_iter()
                .map(move |mark| Move::Set(place, mark))
        });
        let wrong = moves.filter(|&step| !self.solutions.iter().any(|board| keeps(board, step)));
        let (Some(wrong), mut board) = (wrong.choose(random), partial.clone()) else {
            return Ok(());
        };
        board.apply(wrong)?;
        let hint = hint(&self.puzzle, &board, &NO_LIMITS)?;
        let is_named =
            matches!(&hint, Hint::Mistakes(found) if found.places().contains(&wrong.place()));
        prop_assert!(is_named, "{wrong} gives {hint:?} after\n{partial}");
        Ok(())
    }
}
