//! The tutor and the generator. Which hint, rating or puzzle comes out may change.

use quadrille::engine::Interrupt;
use quadrille::generator::{ClueSymmetry, GenerateError, Generated, Request, generate};
use quadrille::masyu::Masyu;
use quadrille::nurikabe::Nurikabe;
use quadrille::prelude::*;
use quadrille::tutor::{
    Difficulty, Hint, Rating, Technique, TutorError, explain, hint, rate, rate_up_to,
};
use quadrille::{AnyGenre, AnyPencil};

use crate::{Checked, POND};

pub(crate) fn run() -> Checked {
    hints()?;
    explanations()?;
    new_puzzles()
}

fn hints() -> Checked {
    let (puzzle, limits) = (Nurikabe::parse(POND)?, Limits::none());
    let solution = solve(&puzzle, &limits).solution().cloned().ok_or("no solution")?;
    let mut board = puzzle.start();
    let mut scene = puzzle.draw(&board);

    let Hint::Step(step) = hint(&puzzle, &board, &limits)? else { panic!("no step") };
    assert!(!step.moves().is_empty() && !step.text().is_empty() && !step.nudge().is_empty());
    assert!(step.moves().iter().all(|made| solution.moves().any(|right| right == *made)));
    assert!(step.rules().all(|rule| Nurikabe::INFO.rules().contains(&rule)));
    let _: (&[Place], &[Cell]) = (step.because(), step.area());
    let _: (Technique, Difficulty) = (step.technique(), step.difficulty());
    step.highlight(&mut scene);
    assert_ne!(scene, puzzle.draw(&board));

    puzzle.play(&mut board, "r1c1 #".parse()?)?;
    let Hint::Mistakes(mistakes) = hint(&puzzle, &board, &limits)? else { panic!("no mistake") };
    assert_eq!(mistakes.places(), [Place::Cell(Cell::new(0, 0))]);
    assert!(!mistakes.text().is_empty() && !mistakes.nudge().is_empty());
    mistakes.highlight(&mut scene);
    assert_eq!(hint(&puzzle, &solution, &limits)?, Hint::Solved);

    let (open, broken) = (Nurikabe::parse("grid = '. 2 .'")?, Nurikabe::parse("grid = '4 . .'")?);
    assert_eq!(hint(&open, &open.start(), &limits)?, Hint::Stuck);
    assert_eq!(hint(&broken, &broken.start(), &limits), Err(TutorError::NoSolution));
    assert_eq!(hint(&open, &board, &limits), Err(TutorError::OtherPuzzle));
    let stopped = hint(&puzzle, &board, &limits.with_stop(&|| true));
    assert_eq!(stopped, Err(TutorError::Interrupted(Interrupt::Stopped)));
    Ok(())
}

fn explanations() -> Checked {
    let (puzzle, limits) = (Nurikabe::parse(POND)?, Limits::none());
    let explanation = explain(&puzzle, &limits)?;
    let mut game = Game::new(puzzle.clone());
    for step in explanation.steps() {
        game.play_together(step.moves().iter().copied())?;
    }
    assert!(game.check().is_solved() && puzzle.check(explanation.board()).is_solved());

    let rating: Rating = rate(&puzzle, &limits)?;
    assert!(rating.value().is_finite() && Difficulty::ALL.contains(&rating.difficulty()));
    assert_eq!(explanation.rating(), rating);
    let solution = explanation.solution().ok_or("no solution")?;
    assert_eq!(rate_up_to(&puzzle, solution, Difficulty::Expert, &limits)?, Some(rating));
    assert_eq!("hard".parse::<Difficulty>()?.name(), "hard");
    assert!(Difficulty::Easy < Difficulty::Expert);
    Ok(())
}

fn new_puzzles() -> Checked {
    let (size, limits) = (Size::new(6, 6)?, Limits::none());
    let request = Request::new(size, 42).with_difficulty(Difficulty::Easy);
    let generated: Generated<Masyu> = generate::<Masyu>(&request, &limits)?;
    let outcome = solve(generated.puzzle(), &limits);
    assert_eq!(outcome.verdict(), Verdict::Unique);
    assert_eq!((outcome.solution(), generated.puzzle().size()), (Some(generated.solution()), size));
    assert_eq!(generated.rating().map(Rating::difficulty), Some(Difficulty::Easy));

    let masyu = AnyGenre::named("masyu")?;
    assert!(masyu.usual_size().is_some());
    assert_eq!(masyu.generate(&request, &limits)?, generated.map(AnyPencil::new));
    let stopped = masyu.generate(&request, &limits.with_stop(&|| true));
    assert!(matches!(stopped, Err(GenerateError::Interrupted(Interrupt::Stopped))));

    let request = Request::new(size, 1).with_symmetry(ClueSymmetry::HalfTurn);
    let puzzle = AnyGenre::named("slitherlink")?.generate(&request, &limits)?.into_puzzle();
    let clues =
        puzzle.downcast_ref::<quadrille::slitherlink::Slitherlink>().ok_or("other")?.clues();
    let mut images = clues.filled().flat_map(|(cell, _)| ClueSymmetry::HalfTurn.images(size, cell));
    assert!(images.all(|cell| clues[cell].is_some()));

    let crowded = Request::new(size, 1).with_setting("stars", 2);
    let refusal = AnyGenre::named("star-battle")?.generate(&crowded, &limits);
    assert!(matches!(refusal, Err(GenerateError::Impossible(_))));
    Ok(())
}
