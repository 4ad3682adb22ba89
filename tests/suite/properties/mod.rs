//! The solver, the checks and the tutor against brute force, on tiny random puzzles of every genre.
//!
//! The cases are the same in every run. `PROPTEST_CASES` asks for more, and `PROPTEST_RNG_SEED` for
//! others.

mod brute_force;
mod draft;
mod recipes;
mod tutor;

use std::cell::RefCell;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestCaseResult, TestError, TestRunner};
use quadrille::engine::{Limits, Verdict, conflict, count, forced};
use quadrille::grid::{Place, Symmetry};
use quadrille::{AnyPencil, Board, Game, Mark, Move, Pencil, Puzzle, PuzzleFile, Report, Status};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use crate::support::pencil;

type Random = rand_chacha::ChaCha8Rng;

const CASES: u32 = 120;
const NO_LIMITS: Limits<'static> = Limits::none();
/// A tiny board never proves hard, so the costlier models are forced on.
const EVERY_MODEL: [(&str, Limits<'static>); 3] =
    [("plain", NO_LIMITS), ("hard", NO_LIMITS.hard()), ("very hard", NO_LIMITS.thorough())];

for_each_pencil_genre!(properties_hold);

/// What the cases were like, so that a test of nothing but empty sets cannot pass.
#[derive(Debug, Default)]
struct Census {
    too_large: u32,
    none: u32,
    unique: u32,
    multiple: u32,
    unseen: Vec<&'static str>,
}

fn properties_hold(id: &str) {
    let recipe = recipes::recipe(id);
    let mut config = Config { failure_persistence: None, max_shrink_iters: 0, ..Config::default() };
    if std::env::var_os("PROPTEST_CASES").is_none() {
        config.cases = CASES;
    }
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(1);
    }
    let cases = config.cases;
    let census = RefCell::new(Census { unseen: recipe.must_see.to_vec(), ..Census::default() });
    let current = RefCell::new(String::new());
    let outcome = TestRunner::new(config).run(&any::<u64>(), |seed| {
        let random = &mut Random::seed_from_u64(seed);
        let puzzle = draft::puzzle(id, &recipe, random, &current);
        let solutions = brute_force::solutions(&puzzle);
        census.borrow_mut().add(&current.borrow(), solutions.as_deref());
        solutions.map_or(Ok(()), |solutions| Case { puzzle, solutions }.holds(random))
    });
    if let Err(TestError::Fail(reason, _) | TestError::Abort(reason)) = outcome {
        panic!("{reason}\n\n{}", current.borrow());
    }
    let census = census.into_inner();
    println!("{id}: {census:?}");
    let is_fair = census.too_large <= cases / 4
        && census.unique + census.multiple >= cases / 4
        && census.none.min(census.unique) >= cases / 40
        && (census.multiple > 0 || recipe.parts.contains(&recipes::Part::Revealed));
    assert!(is_fair && census.unseen.is_empty(), "the cases are lopsided: {census:?}");
}

impl Census {
    fn add(&mut self, file: &str, solutions: Option<&[Board]>) {
        match solutions {
            None => self.too_large += 1,
            Some([]) => self.none += 1,
            Some([_]) => self.unique += 1,
            Some(_) => self.multiple += 1,
        }
        if let Some([_, ..]) = solutions {
            let (_genre, keys) = file.split_once('\n').unwrap_or_default();
            self.unseen.retain(|text| !keys.contains(text));
        }
    }
}

struct Case {
    puzzle: AnyPencil,
    /// By brute force.
    solutions: Vec<Board>,
}

impl Case {
    fn holds(&self, random: &mut Random) -> TestCaseResult {
        for (model, limits) in &EVERY_MODEL {
            self.the_solver_finds_exactly_the_solutions(model, limits)?;
        }
        self.a_conflict_has_no_solution_and_needs_each_clue()?;
        prop_assert!(self.solutions.is_empty() || self.puzzle.flaw().is_none());
        self.symmetry_keeps_the_solutions(random)?;
        self.dropping_a_clue_keeps_every_solution()?;
        self.the_file_round_trips()?;
        self.undo_restores_the_state(random)?;
        self.the_explanation_gives_what_all_solutions_share()?;
        for solution in self.solutions.sample(random, 6) {
            let partial = self.part_of(solution, random);
            let report = self.puzzle.check(&partial);
            let marks: Vec<String> = partial.moves().map(|step| step.to_string()).collect();
            prop_assert!(
                report.status() != Status::Wrong,
                "{marks:?} can be completed: {report:?}"
            );
            for (_, limits) in &EVERY_MODEL {
                self.forced_marks_are_the_common_ones(&partial, limits)?;
            }
            self.it_is_stored_whole(&partial, &report)?;
            self.a_hint_is_new_and_holds_in_every_completion(&partial)?;
            self.a_mark_that_no_solution_has_is_a_mistake(&partial, random)?;
        }
        Ok(())
    }

    fn the_solver_finds_exactly_the_solutions(
        &self,
        model: &str,
        limits: &Limits<'_>,
    ) -> TestCaseResult {
        let outcome = count(&self.puzzle, self.solutions.len() as u64 + 2, limits);
        for board in outcome.solution().into_iter().chain(outcome.other()) {
            prop_assert!(
                self.solutions.contains(board),
                "brute force lacks the {model} model's\n{board}"
            );
        }
        let is_lost = |board: &&Board| forced(&self.puzzle, board, limits) == Ok(None);
        if outcome.count() != self.solutions.len() as u64 {
            let lost =
                self.solutions.iter().find(is_lost).map(Board::to_string).unwrap_or_default();
            let (solver, brute) = (outcome.count(), self.solutions.len());
            prop_assert!(
                false,
                "the {model} model counts {solver} and brute force {brute}\n{lost}"
            );
        }
        let verdicts = [Verdict::None, Verdict::Unique, Verdict::Multiple];
        prop_assert_eq!(outcome.verdict(), verdicts[self.solutions.len().min(2)]);
        Ok(())
    }

    fn a_conflict_has_no_solution_and_needs_each_clue(&self) -> TestCaseResult {
        let places = conflict(&self.puzzle, &NO_LIMITS)?;
        prop_assert_eq!(places.is_some(), self.solutions.is_empty());
        let Some(places) = places else { return Ok(()) };
        let is_solvable_without = |spared: Option<&Place>| {
            let mut weaker = self.puzzle.clone();
            let clues = self.puzzle.clue_ids().into_iter();
            let dropped =
                clues.filter(|it| !places.contains(&it.place()) || spared == Some(&it.place()));
            dropped.for_each(|clue| weaker.drop_clue(clue));
            count(&weaker, 1, &NO_LIMITS).count() > 0
        };
        prop_assert!(!is_solvable_without(None), "{places:?} do not contradict each other");
        let mut bare = self.puzzle.clone();
        self.puzzle.clue_ids().into_iter().for_each(|clue| bare.drop_clue(clue));
        // Otherwise the places are parts of the board. Two clues may also share a place.
        let is_of_clues = count(&bare, 1, &NO_LIMITS).count() > 0;
        let is_alone = |place: &&Place| {
            self.puzzle.clue_ids().iter().filter(|it| it.place() == **place).count() == 1
        };
        if is_of_clues && places.iter().all(|place| is_alone(&place)) {
            let needless = places.iter().find(|place| !is_solvable_without(Some(place)));
            prop_assert_eq!(needless, None, "of {:?}", places);
        }
        Ok(())
    }

    fn symmetry_keeps_the_solutions(&self, random: &mut Random) -> TestCaseResult {
        let symmetry = Symmetry::all().choose(random).unwrap();
        let Some(image) = self.puzzle.transformed(symmetry) else { return Ok(()) };
        let found = count(&image, self.solutions.len() as u64 + 1, &NO_LIMITS).count();
        prop_assert_eq!(found, self.solutions.len() as u64, "{}", image.to_document().to_toml());
        let fingerprint = |puzzle| quadrille::AnyPuzzle::Pencil(puzzle).fingerprint();
        prop_assert_eq!(fingerprint(image), fingerprint(self.puzzle.clone()), "{:?}", symmetry);
        Ok(())
    }

    fn dropping_a_clue_keeps_every_solution(&self) -> TestCaseResult {
        for clue in self.puzzle.clue_ids() {
            let mut weaker = self.puzzle.clone();
            weaker.drop_clue(clue);
            prop_assert!(weaker != self.puzzle, "dropping {clue} changes nothing");
            for solution in self.solutions.iter().take(20) {
                let mut board = Board::new(weaker.size(), weaker.answer_kind());
                solution.moves().try_for_each(|step| board.apply(step))?;
                prop_assert!(weaker.check(&board).is_solved(), "dropping {clue} loses\n{solution}");
            }
        }
        Ok(())
    }

    fn the_file_round_trips(&self) -> TestCaseResult {
        let mut document = self.puzzle.to_document();
        self.solutions.iter().take(1).for_each(|board| document.set_board("solution", board));
        for text in [document.to_toml(), document.to_json()] {
            let file = PuzzleFile::parse(&text)?;
            prop_assert_eq!(pencil(&file), &self.puzzle);
            prop_assert_eq!(file.solution(), self.solutions.first());
        }
        Ok(())
    }

    fn undo_restores_the_state(&self, random: &mut Random) -> TestCaseResult {
        let mut game = Game::new(self.puzzle.clone());
        let mut states = vec![game.state().clone()];
        for _ in 0..8 {
            let Some(place) = game.state().places().choose(random) else { break };
            let marks = [brute_force::marks(game.state().kind(), place), vec![Mark::Undecided]];
            match game.play(Move::Set(place, *marks.concat().choose(random).unwrap())) {
                Ok(()) => states.push(game.state().clone()),
                Err(_) => prop_assert_eq!(Some(game.state()), states.last()),
            }
        }
        let mut saved = self.puzzle.to_document();
        game.save(&mut saved);
        let saved = PuzzleFile::parse(&saved.to_toml())?;
        let mut game = Game::resume(pencil(&saved).clone(), saved.document())?;
        for (made, state) in states.iter().enumerate().rev() {
            prop_assert_eq!(game.state(), state);
            prop_assert_eq!(game.undo(), made > 0);
        }
        while game.redo() {}
        prop_assert_eq!(Some(game.state()), states.last());
        Ok(())
    }

    /// Some of the marks of `solution`, and some true notes.
    fn part_of(&self, solution: &Board, random: &mut Random) -> Board {
        let mut board = self.puzzle.start();
        let share = random.random_range(0..10);
        for step in solution.moves() {
            if random.random_ratio(share, 10) {
                self.puzzle.play(&mut board, step).unwrap();
            } else if let Move::Set(Place::Cell(cell), Mark::Number(2..)) = step {
                // Refused in a given cell.
                self.puzzle.play(&mut board, Move::Exclude(cell, 1)).ok();
            }
        }
        board
    }

    fn completions(&self, partial: &Board) -> Vec<&Board> {
        self.solutions
            .iter()
            .filter(|board| partial.moves().all(|step| keeps(board, step)))
            .collect()
    }

    fn forced_marks_are_the_common_ones(
        &self,
        partial: &Board,
        limits: &Limits<'_>,
    ) -> TestCaseResult {
        let completions = self.completions(partial);
        let common = forced(&self.puzzle, partial, limits)?;
        prop_assert!(common.is_some(), "nothing is said to extend\n{partial}");
        let common = common.unwrap();
        for place in common.places() {
            let mark = completions[0].get(place);
            let is_shared = completions.iter().all(|board| board.get(place) == mark);
            let expected = if is_shared { mark } else { Mark::Undecided };
            prop_assert_eq!(common.get(place), expected, "at {} after\n{}", place, partial);
        }
        Ok(())
    }

    fn it_is_stored_whole(&self, board: &Board, report: &Report) -> TestCaseResult {
        let stored = (board.clone(), report.clone(), board.moves().collect::<Vec<Move>>());
        let restored = serde_json::from_str(&serde_json::to_string(&stored)?)?;
        prop_assert_eq!(stored, restored);
        Ok(())
    }
}

fn keeps(solution: &Board, step: Move) -> bool {
    match step {
        Move::Set(place, mark) => solution.get(place) == mark,
        Move::Exclude(cell, number) => solution.number(cell) != Some(number),
        _ => false,
    }
}
