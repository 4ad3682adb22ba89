//! The jobs as a program calls them. Their JSON is pinned through the command line, in `cli`.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use quadrille::engine::{Limits, Verdict};
use quadrille::generator::Difficulty;
use quadrille::jobs::{
    self, DrawOptions, Duplicates, ExplainOptions, GenerateOptions, HintOptions, HintStatus,
    Outcome, SolveOptions, Source, Target, VerifyOptions,
};
use quadrille::ondulo::{Field, Ondulo};
use quadrille::{AnyGenre, Game, Genre, Judgement};
use serde_json::json;

const NONE: Limits<'_> = Limits::none();

#[test]
fn every_job_takes_every_genre() {
    for &genre in AnyGenre::all() {
        let (id, source) = (genre.info().id(), Source::from(genre.example().unwrap()));
        let solved = jobs::solve(&source, &SolveOptions::new(), &NONE).unwrap();
        let all = VerifyOptions::new().with_diagnosis(true).with_redundant(true).with_rating(true);
        let verified = jobs::verify(&source, &all, &NONE).unwrap();
        let explained = jobs::explain(&source, &ExplainOptions::new(), &NONE).unwrap();
        assert_eq!((solved.verdict(), verified.outcome()), (Verdict::Unique, Outcome::Passed));
        assert_eq!([verified.solution(), explained.solution()], [solved.solution(); 2], "{id}");
        assert_eq!(verified.rating(), explained.rating().map(Ok), "{id}");
        assert!(verified.redundant().is_some() && verified.rating().is_some(), "{id}");

        let moves = explained.steps().iter().flat_map(|step| step.moves());
        let attempt = Source::new("moves", moves.map(|it| format!("{it}\n")).collect::<String>());
        assert!(jobs::check(&source, Some(&attempt), &NONE).unwrap().report().is_solved(), "{id}");
        let hint = |attempt| jobs::hint(&source, attempt, &HintOptions::new(), &NONE).unwrap();
        assert_eq!(
            [None, Some(&attempt)].map(|it| hint(it).status()),
            [HintStatus::Step, HintStatus::Solved]
        );

        let opened = jobs::open(&source, &NONE).unwrap();
        let line = jobs::convert(&source, Target::Json, &NONE).unwrap();
        assert_eq!(
            jobs::open(&line.text().into(), &NONE).unwrap().file().puzzle(),
            opened.file().puzzle()
        );
        let drawn = jobs::draw(&source, &DrawOptions::new().with_solution(true), &NONE).unwrap();
        assert_eq!(drawn.figure().unwrap().scene(), solved.figure().unwrap().scene(), "{id}");
        assert_eq!(jobs::rules(genre).figures().len(), 2, "{id}");
    }
}

#[test]
fn an_opened_game_has_the_marks_that_a_hint_goes_on_from() {
    let source = Source::from("pzprv3\nnurikabe\n1\n4\n2 + # . \n");
    let mut game = jobs::open(&source, &NONE).unwrap().game().unwrap();
    game.play_together(jobs::hint(&source, None, &HintOptions::new(), &NONE).unwrap().moves())
        .unwrap();
    assert_eq!(json!(game.moves().collect::<Vec<_>>()), json!(["r1c2 x", "r1c3 #", "r1c4 #"]));
}

#[test]
fn a_generated_puzzle_verifies_at_its_level() {
    for (id, paper) in [("akari", false), ("ondulo", false), ("ondulo", true)] {
        let options = GenerateOptions::new(3).with_difficulty(Difficulty::Medium).with_paper(paper);
        let options = options.with_setting("stars", 2).with_setting("stars", None);
        let made = jobs::generate(AnyGenre::named(id).unwrap(), &options, &NONE).unwrap();
        let options = VerifyOptions::new().with_rating(true);
        let verified = jobs::verify(&made.document().clone().into(), &options, &NONE).unwrap();
        assert_eq!(verified.rating().unwrap().unwrap().difficulty(), Difficulty::Medium);
    }
}

#[test]
fn a_stream_gives_one_reply_for_each_puzzle_and_duplicates_are_named() {
    let links = "nurikabe/3/1/2h\n\nnurikabe/3/1/h2\nnurikabe/0/1/\n";
    let mut duplicates = Duplicates::new();
    let reply = |source: std::io::Result<Source>| match jobs::verify(
        &source.unwrap(),
        &VerifyOptions::new(),
        &NONE,
    ) {
        Ok(mut verified) => json!([duplicates.add(&mut verified), verified]),
        Err(refused) => json!([refused.outcome(), refused]),
    };
    let replies: Vec<_> = Source::split("in.txt", None, links.as_bytes()).map(reply).collect();
    let first = json!({
        "input": "in.txt", "line": 1, "genre": "nurikabe", "verdict": "unique", "solution": ". . #",
    });
    assert_eq!((replies.len(), &replies[0]), (3, &json!([false, first])));
    assert!(replies[1][1]["warnings"][0].as_str().unwrap().contains("as in.txt:1"));
    assert_eq!((&replies[2][0], &replies[2][1]["line"]), (&json!("invalid"), &json!(4)));
}

#[test]
fn each_stage_of_verify_has_its_own_time() {
    let source = Source::from("genre = 'nurikabe'\ngrid = '. 2 .'");
    let ticks = AtomicU64::new(0);
    let clock = || Duration::from_millis(ticks.fetch_add(1, Ordering::Relaxed));
    let verify = |timeout, options: &VerifyOptions| {
        let limits = NONE.with_timeout(Duration::from_millis(timeout), &clock);
        json!(jobs::verify(&source, options, &limits).unwrap())
    };
    let plain = VerifyOptions::new();
    let just_enough =
        (1..).find(|&timeout| verify(timeout, &plain)["verdict"] == "multiple").unwrap();
    let diagnosing = plain.with_diagnosis(true);
    let verified = verify(just_enough, &diagnosing);
    assert_eq!(verified["ambiguous"], json!(["r1c1", "r1c3"]));
    let notes = [
        "The diagnosis was cut short; --diagnose-timeout gives it more time.",
        "The search for changes that would help was not finished.",
    ];
    assert_eq!(verified["notes"], json!(notes));
    assert!(verified["ms"].as_f64().unwrap() >= 1.0);
    let hurried = verify(1000, &diagnosing.with_diagnosis_timeout(Duration::ZERO));
    assert_eq!((&hurried["verdict"], hurried["notes"].is_array()), (&json!("multiple"), true));
}

#[test]
fn ondulo_stopped_at_any_point_gives_no_wrong_result() {
    let hidden = Field::random(1);
    let mut game = Game::new(Ondulo::hiding(hidden));
    for probe in ["probe T6", "probe L2", "probe B3", "probe R5"] {
        game.play(probe.parse().unwrap()).unwrap();
    }
    let mut saved = game.puzzle().to_document();
    game.save(&mut saved);
    let paper = Source::from(Ondulo::paper(hidden, 1, 0).to_document());
    let saved = Source::from(saved);
    let jobs: [&dyn Fn(&Limits<'_>) -> _; 4] = [
        &|limits| jobs::hint(&saved, None, &HintOptions::new(), limits).map(|it| json!(it)),
        &|limits| jobs::advise(&saved, limits).map(|it| json!(it)),
        &|limits| jobs::hint(&paper, None, &HintOptions::new(), limits).map(|it| json!(it)),
        &|limits| jobs::explain(&paper, &ExplainOptions::new(), limits).map(|it| json!(it)),
    ];
    for job in jobs {
        let asked = AtomicU64::new(0);
        let stopped_after = |allowed| {
            asked.store(0, Ordering::Relaxed);
            job(&NONE.with_stop(&|| asked.fetch_add(1, Ordering::Relaxed) >= allowed))
        };
        assert_eq!(stopped_after(u64::MAX).unwrap(), job(&NONE).unwrap());
        let polls = asked.load(Ordering::Relaxed);
        for allowed in [0, 1, polls / 4, polls / 2, polls - 1] {
            assert_eq!(stopped_after(allowed).unwrap_err().verdict(), Some(Verdict::Timeout));
        }
    }
}

#[test]
fn a_spent_effort_is_not_called_time() {
    let source =
        Source::from("genre = 'slitherlink'\ngrid = ['. . . .', '. 2 2 .', '. 3 2 .', '. . . .']");
    let why = |limits: Limits<'_>| {
        jobs::explain(&source, &ExplainOptions::new(), &limits).unwrap_err().to_string()
    };
    assert_eq!(why(NONE.with_effort(0)), "the allowed effort was spent");
    assert_eq!(why(NONE.with_effort(0).with_stop(&|| true)), "the search was stopped");
    assert_eq!(why(NONE.with_timeout(Duration::ZERO, &|| Duration::ZERO)), "time ran out");
    assert_eq!(why(NONE.with_memory(0)), "memory ran out");
}

#[test]
fn a_genre_of_ones_own_is_opened_by_name_beside_the_others() {
    let extra = [AnyGenre::pencil::<own::Shade>()];
    let judge = |source: Source| jobs::verify(&source, &VerifyOptions::new(), &NONE);
    let text = "genre = 'Shade'\ngrid = '. 1'";
    assert!(judge(text.into()).unwrap_err().to_string().contains("is unknown"));
    for source in [text.into(), Source::link("nurikabe/3/1/2h")] {
        let verified = judge(source.with_extra_genres(&extra)).unwrap();
        assert_eq!(verified.judgement(), Judgement::Solver(Verdict::Unique));
    }
    let bare = judge(Source::new("grid.csv", "1,2\n3,4").with_genre(extra[0])).unwrap();
    assert_eq!(bare.origin().genre(), Some("shade"));
    let slip = Source::from("genre = 'shad'").with_extra_genres(&extra);
    assert!(judge(slip).unwrap_err().to_string().contains("did you mean `shade`"));
}

#[test]
fn a_genre_of_ones_own_is_printed_with_its_manual_for_rules() {
    let genre = AnyGenre::pencil::<own::Shade>();
    assert_eq!(genre.player_rules(quadrille::Language::French, None), ["Shade the numbers."]);
    let puzzle = jobs::printable(&Source::from("grid = '. 1'").with_genre(genre), &NONE).unwrap();
    let booklet = jobs::booklet(&[puzzle], &jobs::BookletOptions::new(), &NONE).unwrap();
    assert_eq!(booklet.pages(), 3);
    assert_eq!(booklet.warnings(), ["Shade has no example to print with its rules"]);
}

mod own {
    use quadrille::engine::{Model, Solvable};
    use quadrille::prelude::*;
    use quadrille::{AnswerKind, ClueFormat, GenreInfo, Reader, Scene, Violations};

    /// Shade exactly the cells that have a number.
    #[derive(Clone, Debug, PartialEq, Eq, Hash)]
    pub(super) struct Shade(Grid<Option<u32>>);

    impl Genre for Shade {
        const INFO: GenreInfo = GenreInfo::new("shade", "Shade", "Shade the numbers.");

        fn read(reader: &mut Reader<'_>) -> Option<Shade> {
            reader.grid(&ClueFormat::NUMBERS).map(Shade)
        }

        fn write(&self, document: &mut Document) {
            document.set_grid("grid", &self.0);
        }
    }

    impl Pencil for Shade {
        fn size(&self) -> Size {
            self.0.size()
        }

        fn answer_kind(&self) -> AnswerKind {
            AnswerKind::Shading
        }

        fn find_violations(&self, board: &Board, found: &mut Violations) {
            for (cell, clue) in self.0.iter() {
                if !board.allows(cell, clue.map_or(Mark::Empty, |_| Mark::Shaded)) {
                    found.add("numbers", [cell], "Only the numbers are shaded.");
                }
            }
        }

        fn draw_clues(&self, _: &Board, _: &mut Scene) {}
    }

    impl Solvable for Shade {
        fn model(&self, model: &mut Model<'_>) {
            let shaded = model.cells();
            for (cell, clue) in self.0.iter() {
                model.exactly(usize::from(clue.is_some()), [shaded[cell]]);
            }
        }
    }
}
