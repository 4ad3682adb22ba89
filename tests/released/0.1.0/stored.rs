//! JSON that serde wrote in 0.1.0, read back. Its wording and ratings are data here, not results.

use std::fmt::Debug;

use quadrille::generator::{ClueSymmetry, Request};
use quadrille::nurikabe::Nurikabe;
use quadrille::prelude::*;
use quadrille::tutor::{Difficulty, Explanation, Hint, Technique};
use quadrille::{AnswerKind, ClueId, Diagnosis, Judgement, Object, Verification, ondulo};
use serde::de::DeserializeOwned;
use serde_json::from_str;

use crate::Checked;

pub(crate) fn run() -> Checked {
    values()?;
    results()?;
    mirrors()
}

#[track_caller]
fn reads_as<T: DeserializeOwned + PartialEq + Debug>(json: &str, value: T) {
    assert_eq!(from_str::<T>(json).unwrap(), value);
}

fn values() -> Checked {
    let (size, cell) = (Size::new(2, 3)?, Cell::new(0, 1));
    let edge = Edge::of(cell, Dir::Down);
    reads_as(
        r#"[{"rows":2,"cols":3},"r1c2","r1c2-r2c2",{"row":1,"col":3},"left"]"#,
        (size, cell, edge, cell.centre(), Dir::Left),
    );
    reads_as(r#"[{"exactly":3},"unknown"]"#, [Amount::Exactly(3), Amount::Unknown]);
    reads_as(
        r#"[{"place":"r1c2-r2c2","facing":null},{"place":"r1c2","facing":"right"}]"#,
        [ClueId::at(edge), ClueId::facing(cell, Dir::Right)],
    );
    reads_as(
        r#"["r1c2 #","r1c2-r2c2 line","r1c2 not 4"]"#,
        [Move::set(cell, Mark::Shaded), Move::set(edge, Mark::Line), Move::Exclude(cell, 4)],
    );
    reads_as(
        r#"["none","timeout","too-large"]"#,
        [Verdict::None, Verdict::Timeout, Verdict::TooLarge],
    );
    reads_as(
        r#"["wrong-solution","unique"]"#,
        [Judgement::WrongSolution, Judgement::Solver(Verdict::Unique)],
    );
    reads_as(
        r#"["direct","combination","supposition","cases","search"]"#,
        [
            Technique::Direct,
            Technique::Combination,
            Technique::Supposition,
            Technique::Cases,
            Technique::Search,
        ],
    );

    for (json, kind, moves) in [
        (
            r#"{"kind":"shading","size":{"rows":2,"cols":3},"moves":["r1c1 #","r2c3 x"]}"#,
            AnswerKind::Shading,
            ["r1c1 #", "r2c3 x"],
        ),
        (
            r#"{"kind":{"objects":"bulb"},"size":{"rows":2,"cols":3},"moves":["r1c1 *","r2c3 x"]}"#,
            AnswerKind::Objects(Object::Bulb),
            ["r1c1 *", "r2c3 x"],
        ),
        (
            r#"{"kind":{"numbers":4},"size":{"rows":2,"cols":3},"moves":["r1c1 3","r2c3 not 2"]}"#,
            AnswerKind::Numbers(4),
            ["r1c1 3", "r2c3 not 2"],
        ),
        (
            r#"{"kind":"cell-loop","size":{"rows":2,"cols":3},"moves":["r1c1-r1c2 line",
        "r1c1-r2c1 x"]}"#,
            AnswerKind::CellLoop,
            ["r1c1-r1c2 line", "r1c1-r2c1 x"],
        ),
        (
            r#"{"kind":"shaded-loop","size":{"rows":2,"cols":3},"moves":["r2c3 #",
        "r1c1-r1c2 line"]}"#,
            AnswerKind::ShadedLoop,
            ["r1c1-r1c2 line", "r2c3 #"],
        ),
        (
            r#"{"kind":"lattice-loop","size":{"rows":2,"cols":3},"moves":["r0c1-r1c1 line",
        "r1c1-r2c1 x"]}"#,
            AnswerKind::LatticeLoop,
            ["r0c1-r1c1 line", "r1c1-r2c1 x"],
        ),
        (
            r#"{"kind":"partition","size":{"rows":2,"cols":3},"moves":["r1c1-r1c2 line",
        "r1c1-r2c1 x"]}"#,
            AnswerKind::Partition,
            ["r1c1-r1c2 line", "r1c1-r2c1 x"],
        ),
    ] {
        let mut board = Board::new(size, kind);
        for text in moves {
            board.apply(text.parse()?)?;
        }
        reads_as(json, board);
    }

    let request = Request::new(size, 7);
    reads_as(r#"{"size":{"rows":2,"cols":3},"seed":7}"#, request.clone());
    let request = request.with_difficulty(Difficulty::Hard).with_symmetry(ClueSymmetry::HalfTurn);
    reads_as(
        r#"{"size":{"rows":2,"cols":3},"seed":7,"difficulty":"hard","symmetry":"half-turn",
        "settings":{"stars":2}}"#,
        request.with_setting("stars", 2),
    );
    Ok(())
}

fn results() -> Checked {
    let (puzzle, open) = (Nurikabe::parse("grid = '2 . .'")?, Nurikabe::parse("grid = '. 2 .'")?);
    let (first, last) = (Place::Cell(Cell::new(0, 0)), Place::Cell(Cell::new(0, 2)));

    let document: Document = from_str(r#"{"genre":"nurikabe","grid":"2 . ."}"#)?;
    assert_eq!(Nurikabe::from_document(&document)?, puzzle);

    let report: Report = from_str(
        r#"{"status":"wrong","violations":[{"rule":"size",
        "message":"The island of the 2 at r1c1 needs 2 cells, but has 1.",
        "places":["r1c1"]}]}"#,
    )?;
    assert_eq!((report.status(), report.violations()[0].rule()), (Status::Wrong, "size"));
    assert!(report.violations()[0].places().contains(&first));

    let outcome: Outcome = from_str(
        r#"{"verdict":"multiple","solution":{"kind":"shading","size":{"rows":1,"cols":3},
        "moves":["r1c1 #","r1c2 x","r1c3 x"]},"other":{"kind":"shading","size":{"rows":1,
        "cols":3},"moves":["r1c1 x","r1c2 x","r1c3 #"]},"count":2}"#,
    )?;
    assert_eq!((outcome.verdict(), outcome.count()), (Verdict::Multiple, 2));
    assert!(outcome.other().is_some_and(|board| open.check(board).is_solved()));

    let verification: Verification = from_str(
        r#"{"judgement":"wrong-solution","solution":null,"other":null,
        "violations":[{"rule":"size",
        "message":"The island of the 2 at r1c1 needs 2 cells, but has 3.",
        "places":["r1c1","r1c2","r1c3"]}]}"#,
    )?;
    assert_eq!(verification.judgement(), Judgement::WrongSolution);
    assert_eq!(verification.violations()[0].rule(), "size");

    let diagnosis: Diagnosis = from_str(
        r#"{"common":{"kind":"shading","size":{"rows":1,"cols":3},"moves":["r1c2 x"]},
        "ambiguous":["r1c1","r1c3"],"conflict":null,"other_reading":null,
        "interrupted":false}"#,
    )?;
    assert_eq!((diagnosis.ambiguous(), diagnosis.conflict()), (&[first, last][..], None));

    let hint: Hint = from_str(
        r#"{"mistakes":{"places":["r1c2"],"text":"The mark at r1c2 is wrong.",
        "nudge":"There is 1 mistake, towards the top left."}}"#,
    )?;
    assert!(matches!(hint, Hint::Mistakes(it) if it.places() == [Place::Cell(Cell::new(0, 1))]));
    let hint: Hint = from_str(
        r#"{"step":{"moves":["r1c3 #"],"because":["r1c1"],"rules":["one-clue","size"],
        "text":"The 2 at r1c1 cannot reach r1c3. The 2 at r1c1 can only grow through r1c2, so r1c3 is shaded.",
        "nudge":"Look at the 2 at r1c1.","technique":"direct","difficulty":"easy"}}"#,
    )?;
    assert!(matches!(hint, Hint::Step(step) if step.because() == [first]));
    reads_as(r#"["solved","stuck"]"#, [Hint::Solved, Hint::Stuck]);

    let explanation: Explanation = from_str(
        r#"{"steps":[{"moves":["r1c3 #"],"because":["r1c1"],"rules":["one-clue","size"],
        "text":"The 2 at r1c1 cannot reach r1c3. The 2 at r1c1 can only grow through r1c2, so r1c3 is shaded.",
        "nudge":"Look at the 2 at r1c1.","technique":"direct","difficulty":"easy"}],
        "board":{"kind":"shading","size":{"rows":1,"cols":3},"moves":["r1c1 x","r1c2 x",
        "r1c3 #"]},"rating":0.0}"#,
    )?;
    assert!(explanation.solution().is_some_and(|board| puzzle.check(board).is_solved()));
    assert!(explanation.steps().iter().any(|step| step.moves() == [Move::Set(last, Mark::Shaded)]));
    Ok(())
}

fn mirrors() -> Checked {
    let (field, port) = (crate::mirrors::field()?, "T5".parse()?);
    reads_as(
        r#"[{"shape":"large-triangle","colour":"red","at":"r1c1","facing":"top-left"},
        {"shape":"small-triangle","colour":"white","at":"r7c2","facing":"top-right"},
        {"shape":"bar","colour":"yellow","at":"r5c8","facing":"vertical"},
        {"shape":"diamond","colour":"blue","at":"r3c5"}]"#,
        field,
    );
    reads_as(
        r#"[{"probe":"T5"},{"submit":[{"shape":"large-triangle","colour":"red","at":"r1c1",
        "facing":"top-left"},{"shape":"small-triangle","colour":"white","at":"r7c2",
        "facing":"top-right"},{"shape":"bar","colour":"yellow","at":"r5c8",
        "facing":"vertical"},{"shape":"diamond","colour":"blue","at":"r3c5"}]}]"#,
        [ondulo::Advice::Probe(port), ondulo::Advice::Submit(field)],
    );

    let puzzle = ondulo::Ondulo::hiding(field);
    let mut state = puzzle.start();
    let moves = [ondulo::Move::Probe(port), "place 4 r3c5".parse()?, ondulo::Move::GiveUp];
    reads_as(r#"["probe T5","place 4 r3c5","give up"]"#, moves);
    for step in moves {
        puzzle.play(&mut state, step)?;
    }
    reads_as(
        r#"{"modules":[{"shape":"large-triangle","colour":"red"},{"shape":"small-triangle",
        "colour":"white"},{"shape":"bar","colour":"yellow"},{"shape":"diamond",
        "colour":"blue"}],"given":[],"placed":[{"slot":3,"placement":{"shape":"diamond",
        "colour":"blue","at":"r3c5"}}],"events":[{"probed":"T5 B1 violet"}],
        "ending":"given-up","revealed":[{"shape":"large-triangle","colour":"red",
        "at":"r1c1","facing":"top-left"},{"shape":"small-triangle","colour":"white",
        "at":"r7c2","facing":"top-right"},{"shape":"bar","colour":"yellow","at":"r5c8",
        "facing":"vertical"},{"shape":"diamond","colour":"blue","at":"r3c5"}]}"#,
        state,
    );

    let reviewed: ondulo::Reviewed = from_str(
        r#"{"event":{"probed":"T5 B1 violet"},"fields":14280,"classes":14128,
        "advice":{"probe":"T4"}}"#,
    )?;
    assert_eq!(reviewed.event(), ondulo::Event::Probed(field.probe(port)));
    Ok(())
}
