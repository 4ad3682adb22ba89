//! `generate`, for pencil genres.

use std::collections::BTreeSet;

use crate::sandbox::Sandbox;

#[test]
fn a_puzzle_verifies_and_its_source_makes_it_again() {
    let sandbox = Sandbox::new();
    let options = "--size 7x5 --difficulty easy --symmetry mirror";
    let run = sandbox.run(&format!("generate light-up {options} --count 3"));
    assert_eq!(run.column("difficulty"), ["easy"; 3]);
    assert_eq!(sandbox.pipe("verify --strict -", &run.stdout).code, 0);
    for (object, source) in run.objects().iter().zip(run.column("source")) {
        let again = sandbox.run(&format!("{} --json", source.strip_prefix("quadrille ").unwrap()));
        assert_eq!(&again.object(), object);
        assert_eq!(object["grid"].as_str().unwrap().lines().count(), 5);
    }
}

#[test]
fn the_source_of_a_drill_with_rectangular_rooms_makes_it_again() {
    let sandbox = Sandbox::new();
    let command =
        "generate heyawacky --size 6x6 --seed 4 --rooms rectangles --technique long-stretch";
    let run = sandbox.run(&format!("{command} --json"));
    assert_eq!(run.column("source"), [format!("quadrille {command}")]);
    assert_eq!(run.column("id"), ["heyawacky-6x6-long-stretch-4"]);
    let note = "note: heyawacky-6x6-long-stretch-4 is the best drill found: \
                it uses `long-stretch` 8 times, and needs a harder step\n";
    assert_eq!(run.stderr, note, "progress is only for a terminal");
    assert!(sandbox.pipe("explain - --json", &run.stdout).stdout.contains("long-stretch"));
}

#[test]
fn a_drill_that_falls_short_says_how() {
    let run = Sandbox::new().run("generate slitherlink --size 3 --seed 1 --technique diagonal-3s");
    assert!(
        run.code == 0 && run.stderr.contains("best drill found: it uses `diagonal-3s`"),
        "{run}"
    );
}

#[test]
fn the_number_of_jobs_changes_nothing() {
    let run = |jobs| {
        Sandbox::new().run(&format!("generate tapa --size 6 --seed 9 --count 12 --jobs {jobs}"))
    };
    assert_eq!(run(1).objects().len(), 12);
    assert_eq!(run(1).stdout, run(3).stdout);
}

#[test]
fn rate_adds_the_difficulty_and_changes_no_clue() {
    let run = |flag| {
        Sandbox::new().run(&format!("generate masyu --size 6 --seed 2 --json {flag}")).object()
    };
    let (plain, rated) = (run(""), run("--rate"));
    assert_eq!(plain["grid"], rated["grid"]);
    assert!(
        plain["solution"].is_string()
            && plain["difficulty"].is_null()
            && rated["difficulty"].is_string()
    );
}

#[test]
fn the_output_may_be_a_file_a_collection_or_a_folder() {
    let sandbox = Sandbox::new();
    let generate = |rest| sandbox.run(&format!("generate shikaku --size 6 --seed 1 {rest}")).code;
    assert_eq!(
        ["-o one.toml", "-o one.jsonl", "--count 3 -o all.jsonl", "--count 3 -o all/"]
            .map(generate),
        [0; 4]
    );
    assert!(sandbox.read("one.toml").starts_with("genre = "));
    assert!(sandbox.read("all.jsonl").starts_with(&sandbox.read("one.jsonl")));
    assert_eq!(sandbox.run("verify --json all all.jsonl").column("verdict"), ["unique"; 6]);
    assert_eq!(generate("--count 2 -o two.toml"), 2);
    assert!(!sandbox.path("two.toml").exists());
    assert_eq!(["-o one.json", "--count 2 -o two.json", "-o one.svg"].map(generate), [0, 2, 2]);
    assert_eq!(sandbox.read("one.json"), sandbox.read("one.jsonl"));
}

#[test]
fn the_id_tells_apart_the_levels_and_kinds_of_one_seed() {
    let sandbox = Sandbox::new();
    let id =
        |options| sandbox.run(&format!("generate {options} --seed 1 --json")).column("id").concat();
    assert_eq!(
        ["ondulo", "ondulo --paper", "akari --size 5", "akari --size 5 --difficulty easy"].map(id),
        ["ondulo-1", "ondulo-paper-1", "akari-5x5-1", "akari-5x5-easy-1"]
    );
}

#[test]
fn a_folder_loses_no_file() {
    let sandbox = Sandbox::new();
    sandbox.write("new/shikaku-6x6-1.toml", "mine");
    for _ in 0..2 {
        assert_eq!(sandbox.run("generate shikaku --size 6 --seed 1 -o new").code, 0);
    }
    assert_eq!(sandbox.list("new"), ["shikaku-6x6-1-2.toml", "shikaku-6x6-1.toml"]);
    assert_eq!(sandbox.read("new/shikaku-6x6-1.toml"), "mine");
}

#[test]
fn when_different_puzzles_run_out_it_says_so_and_keeps_those_made() {
    let run = Sandbox::new().run("generate shikaku --size 3 --seed 1 --count 5000");
    let grids = run.column("grid");
    assert!(
        run.code == 3 && run.stderr.contains(&format!("after {} of 5000", grids.len())),
        "{}",
        run.stderr
    );
    assert_eq!(BTreeSet::from_iter(&grids).len(), grids.len());
}

#[test]
fn a_request_that_is_not_met_says_why_and_writes_nothing() {
    let sandbox = Sandbox::new();
    for (arguments, code, reason) in [
        ("consecutive-loop --size 5x5", 2, "the smallest is 6x6"),
        ("star-battle --size 6x6 --stars 2", 2, "2 stars a row do not fit"),
        ("masyu --digits 3", 2, "has no `digits`"),
        ("masyu --size big", 2, "such as 10x8"),
        ("masyu --paper", 2, "for Ondulo alone"),
        ("masyu --technique black-perl", 2, "did you mean `black-pearl`"),
        ("masyu --size 40 --symmetry mirror --timeout 0.001", 3, "or leave out --symmetry"),
        ("masyu --rooms rectangles", 2, "no rooms"),
        ("ondulo --technique mirror", 2, "takes no --rooms or --technique"),
        ("ondulo --size 9", 2, "always 8x8"),
        ("masyu --size 40 --difficulty expert --timeout 0.001", 3, "time ran out"),
    ] {
        let before = sandbox.read("pond.toml");
        let run = sandbox.run(&format!("generate {arguments} -o pond.toml"));
        assert!(run.code == code && run.stdout.is_empty() && run.stderr.contains(reason), "{run}");
        assert_eq!(sandbox.read("pond.toml"), before);
    }
}
