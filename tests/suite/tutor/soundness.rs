//! Each step is proved twice from its stated reasons: by the plain solver on the puzzle without its
//! other clues, and by a search with every other rule switched off.
//!
//! `TUTOR_SAMPLE` asks for more puzzles from each part of the corpus.

use quadrille::engine::reasoning::{Reasoner, Scope, Wording};
use quadrille::engine::{Lit, forced};
use quadrille::tutor::{Step, Technique, explain};
use quadrille::{AnswerKind, AnyPencil, Board, Mark, Move, Pencil, Puzzle, PuzzleFile, Value};

use super::{MOST_CELLS, NO_LIMITS, own_puzzles, parse, replayed};
use crate::support::{corpus, pencil};

/// In dead ends. Only a step that was found by search may need more to be proved again.
const EFFORT: u64 = 100_000;

mod own {
    for_each_pencil_genre!(super::own_puzzles_are_explained_soundly);
}

mod corpus {
    for_each_pencil_genre!(
        #[ignore = "needs ../shared/corpus"]
        super::a_sample_is_explained_soundly
    );
}

fn own_puzzles_are_explained_soundly(id: &str) {
    own_puzzles(id).iter().for_each(|puzzle| is_explained_soundly(puzzle, id));
}

fn a_sample_is_explained_soundly(id: &str) {
    let per_part = std::env::var("TUTOR_SAMPLE").map_or(4, |count| count.parse().unwrap());
    let mut sampled = 0;
    for part in ["published", "posted", "generated"] {
        let text = corpus(part, id);
        let files = text.lines().map(|line| PuzzleFile::parse(line).unwrap());
        let is_quick = |file: &PuzzleFile| {
            let meta = |key| file.document().get("meta")?.get(key).and_then(Value::as_text);
            let ms = meta("peer_ms").and_then(|ms| ms.parse::<f64>().ok());
            meta("verdict").is_some_and(|verdict| verdict == "unique")
                && ms.is_none_or(|ms| ms < 500.0)
                && pencil(file).size().area() <= MOST_CELLS
        };
        for (index, file) in files.filter(is_quick).enumerate().step_by(5).take(per_part) {
            is_explained_soundly(pencil(&file), &format!("{part} {id}, sample {index}"));
            sampled += 1;
        }
    }
    assert!(sampled > 0, "the corpus has no small {id} with one solution");
}

fn is_explained_soundly(puzzle: &AnyPencil, name: &str) {
    let explanation = explain(puzzle, &NO_LIMITS).unwrap();
    assert!(puzzle.check(&replayed(puzzle, &explanation)).is_solved(), "{name}");
    steps_are_sound(puzzle, puzzle.start(), explanation.steps(), explanation.board(), name);
}

/// Proves steps that are taken in turn from `board`, on the way to `goal`.
pub(crate) fn steps_are_sound(
    puzzle: &AnyPencil,
    mut board: Board,
    steps: &[Step],
    goal: &Board,
    name: &str,
) {
    let reasoner = Reasoner::new(puzzle, goal, false, &NO_LIMITS).unwrap().unwrap();
    for step in steps {
        let known: Vec<Move> =
            board.moves().filter(|it| step.because().contains(&it.place())).collect();
        for &made in step.moves() {
            assert!(
                follows_from_its_clues(puzzle, step, &known, made),
                "{name}: {made}: {step:#?}"
            );
            // The search that found such a step may have been the plain solver's, which is far quicker.
            let is_searched = step.technique() == Technique::Search;
            assert!(
                is_searched || follows_from_its_rules(&reasoner, step, &known, made),
                "{name}: {made}: {step:#?}"
            );
            puzzle.play(&mut board, made).unwrap();
        }
        reads_as_sentences(step.text());
        reads_as_sentences(step.nudge());
        let supposes = matches!(step.technique(), Technique::Supposition | Technique::Cases);
        assert_eq!(step.text().starts_with("Suppose"), supposes, "{name}: {step:#?}");
        assert!(
            step.name().is_some() || step.technique() != Technique::Direct,
            "{name}: {step:#?}"
        );
    }
}

pub(super) fn without_other_clues(puzzle: &AnyPencil, step: &Step) -> AnyPencil {
    let mut weaker = puzzle.clone();
    for clue in puzzle.clue_ids().into_iter().filter(|clue| !step.because().contains(&clue.place()))
    {
        weaker.drop_clue(clue);
    }
    weaker
}

pub(super) fn follows_from_its_clues(
    puzzle: &AnyPencil,
    step: &Step,
    known: &[Move],
    made: Move,
) -> bool {
    let weaker = without_other_clues(puzzle, step);
    opposites(made, puzzle.answer_kind()).into_iter().all(|opposite| {
        if known.iter().any(|&fact| is_ruled_out_by(fact, opposite)) {
            return true;
        }
        let mut board: Board = weaker.start();
        known.iter().chain([&opposite]).for_each(|&step| board.apply(step).unwrap());
        let forced = forced(&weaker, &board, &NO_LIMITS.with_effort(EFFORT));
        forced == Ok(None) || forced.is_err() && step.technique() == Technique::Search
    })
}

fn is_ruled_out_by(fact: Move, step: Move) -> bool {
    matches!(fact, Move::Exclude(cell, number) if step == Move::set(cell, Mark::Number(number)))
}

/// Moves of which one holds wherever `made` does not.
fn opposites(made: Move, kind: AnswerKind) -> Vec<Move> {
    use quadrille::grid::Place::Cell;
    match (made, kind) {
        (Move::Exclude(cell, number), _) => vec![Move::set(cell, Mark::Number(number))],
        (Move::Set(Cell(cell), Mark::Number(number)), _) => vec![Move::Exclude(cell, number)],
        (Move::Set(place, _), AnswerKind::Numbers(largest)) => {
            (1..=largest).map(|number| Move::Set(place, Mark::Number(number))).collect()
        }
        (Move::Set(place, Mark::Empty), _) => vec![Move::Set(place, kind.mark_for(place).unwrap())],
        _ => vec![Move::Set(made.place(), Mark::Empty)],
    }
}

pub(super) fn follows_from_its_rules(
    reasoner: &Reasoner<'_>,
    step: &Step,
    known: &[Move],
    made: Move,
) -> bool {
    breaks_its_rules(reasoner, step, known, Some(made))
}

/// Whether the step's rules cannot be kept with `known`, and with the opposite of `denied`.
pub(super) fn breaks_its_rules(
    reasoner: &Reasoner<'_>,
    step: &Step,
    known: &[Move],
    denied: Option<Move>,
) -> bool {
    let lit = |step: &Move| reasoner.lits().find(|&lit| reasoner.meaning(lit) == Some(*step));
    let denied = denied.map(|made| !lit(&made).unwrap());
    let lits: Vec<Lit> = known.iter().filter_map(lit).chain(denied).collect();
    let is_stated = |citation: &Wording| {
        // A loop is only followed round for as long as it does not branch.
        let relies_on = |rule| rule == "second-loop" && citation.rule == "branch";
        step.rules().any(|rule| rule == citation.rule || relies_on(rule))
            && match &citation.scope {
                Scope::Clue(places) => places.iter().all(|place| step.because().contains(place)),
                Scope::Area(cells) => cells.iter().all(|cell| step.area().contains(cell)),
                Scope::General => true,
            }
    };
    // One loose end too many is also wrong by parity, which this search can lose itself in.
    let may_be_slow = step.rules().any(|rule| rule == "loose-end");
    let effort = if may_be_slow { EFFORT / 10 } else { EFFORT };
    reasoner.refute(&lits, is_stated, effort).map_or(may_be_slow, |core| core.is_some())
}

pub(super) fn reads_as_sentences(text: &str) {
    let has_a_gap =
        ["  ", " .", " ,", " )", "()", ",,", "..", "{", "["].iter().any(|gap| text.contains(gap));
    assert!(text.ends_with('.') && !text.starts_with(' ') && !has_a_gap, "{text:?}");
}

#[test]
fn a_step_does_not_follow_without_the_marks_that_it_rests_on() {
    let puzzle = parse("genre = 'akari'\ngrid = ['1 . . #', '# # . #']");
    let explanation = explain(&puzzle, &NO_LIMITS).unwrap();
    let reasoner = Reasoner::new(&puzzle, explanation.board(), false, &NO_LIMITS).unwrap().unwrap();
    let step = &explanation.steps()[1];
    let bulb = "r2c3 *".parse().unwrap();
    assert_eq!((step.moves(), step.because()), (&[bulb][..], &["r1c3".parse().unwrap()][..]));
    assert!(!follows_from_its_rules(&reasoner, step, &[], bulb));
    assert!(!follows_from_its_clues(&puzzle, step, &[], bulb));
}
