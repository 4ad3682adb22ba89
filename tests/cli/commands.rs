//! Each command on ordinary input.

use insta::assert_snapshot;
use serde_json::json;

use crate::sandbox::{POND, POND_SOLUTION, Sandbox, record};

#[test]
fn solve_draws_the_solution() {
    assert_snapshot!(Sandbox::new().run("solve pond.toml"));
}

#[test]
fn solve_prints_json() {
    let lines = ["2 . .", "9 .", "2 q"].map(|grid| record("nurikabe", grid)).concat();
    assert_snapshot!(Sandbox::new().pipe("solve - --json", &lines));
}

#[test]
fn solve_gives_a_second_solution() {
    let run = Sandbox::new().pipe("solve - --json", &record("nurikabe", ". 2 ."));
    let mut both = [run.column("solution").concat(), run.column("other").concat()];
    both.sort();
    assert_eq!((run.code, both), (0, ["# . .", ". . #"].map(String::from)));
}

#[test]
fn solve_never_reads_the_solution() {
    for solution in ["not even a layer", "# # # # #\n# # # # #\n# # # # #\n# # # # #"] {
        let run =
            Sandbox::new().pipe("solve - --json", &format!("{POND}solution = '''{solution}'''"));
        assert_eq!((run.code, run.column("solution")), (0, vec![POND_SOLUTION.to_owned()]));
    }
}

#[test]
fn solve_counts_up_to_the_number_asked_for() {
    // A bulb in each row and column of an open 3×3 room.
    let room = record("akari", ". . .\n. . .\n. . .");
    for (most, count) in [(1, 1), (4, 4), (6, 6), (100, 6)] {
        let object = Sandbox::new().pipe(&format!("solve - --json --count {most}"), &room).object();
        assert_eq!((&object["count"], &object["verdict"]), (&json!(count), &json!("multiple")));
    }
    let says = |arguments| Sandbox::new().pipe(arguments, &room).stdout;
    assert!(says("solve - --count 4").contains("at least 4 solutions"));
    assert!(says("solve - --count 7").contains("exactly 6 solutions"));
}

#[test]
fn check_tells_solved_from_unfinished_from_wrong() {
    let check = |attempt| {
        let run = Sandbox::new().pipe("check pond.toml - --json", attempt);
        (run.column("status").concat(), run.code)
    };
    assert_eq!(check(POND_SOLUTION), ("solved".into(), 0));
    assert_eq!(check("r1c2 #"), ("unfinished".into(), 1));
    assert_eq!(check("r3c2 #\nr3c3 #\nr4c2 #\nr4c3 #"), ("wrong".into(), 1));
}

#[test]
fn check_draws_what_is_at_fault() {
    assert_snapshot!(Sandbox::new().pipe("check pond.toml -", "r3c2 #\nr3c3 #\nr4c2 #\nr4c3 #"));
}

#[test]
fn check_points_into_an_attempt_that_cannot_be_read() {
    let sandbox = Sandbox::new();
    assert_snapshot!(sandbox.write("mine.txt", "r1c2 #\nr9c9 #\n").run("check pond.toml mine.txt"));
}

#[test]
fn check_takes_the_files_solution_or_a_saved_game() {
    let sandbox = Sandbox::new();
    sandbox.write("solved.toml", format!("{POND}solution = '''{POND_SOLUTION}'''"));
    sandbox.write("game.toml", format!("{POND}[game]\nformat = 1\nmoves = ['r1c2 #']"));
    sandbox.write("other.jsonl", record("nurikabe", "2 . ."));
    let status =
        |arguments: &str| sandbox.run(&format!("check --json {arguments}")).column("status");
    assert_eq!(status("solved.toml"), ["solved"]);
    assert_eq!(status("game.toml"), ["unfinished"]);
    assert_eq!(status("solved.toml game.toml"), ["unfinished"]);
    assert_eq!(status("pond.toml solved.toml"), ["solved"]);
    for (arguments, says) in
        [("pond.toml", "nothing to check"), ("other.jsonl game.toml", "another puzzle")]
    {
        let run = sandbox.run(&format!("check {arguments}"));
        assert!(run.code == 2 && run.stderr.contains(says), "{run}");
    }
}

#[test]
fn show_draws_in_ascii() {
    assert_snapshot!(Sandbox::new().run("show pond.toml --ascii --solution --coordinates"));
}

#[test]
fn show_writes_svg() {
    let sandbox = Sandbox::new();
    let picture = sandbox.run("show pond.toml --svg").stdout;
    assert!(picture.starts_with("<svg") && picture.contains("Pond"));
    assert_eq!(sandbox.run("show pond.toml --output pond.svg").stdout, "");
    assert_eq!(sandbox.read("pond.svg"), picture);
    assert_ne!(sandbox.run("show pond.toml --svg --solution").stdout, picture);
}

#[test]
fn colour_is_used_only_when_asked_for_off_a_terminal() {
    let is_coloured = |arguments| Sandbox::new().run(arguments).stdout.contains('\x1b');
    assert!(is_coloured("solve pond.toml --color always"));
    assert!(!is_coloured("solve pond.toml") && !is_coloured("solve pond.toml --color never"));
    assert!(!is_coloured("solve pond.toml --color always --json"));
}

#[test]
fn convert_formats_and_keeps_the_metadata() {
    let untidy =
        "Genre = 'Nurikabe'\nauthor = 'A. Setter'\ngrid = ['10 - -', '- - ?']\n[meta]\nissue = 7";
    assert_snapshot!(Sandbox::new().pipe("convert - --to toml", untidy));
}

#[test]
fn convert_keeps_the_puzzle_in_every_format() {
    let sandbox = Sandbox::new();
    for format in ["toml", "json", "link"] {
        let converted = sandbox.run(&format!("convert pond.toml --to {format}")).stdout;
        assert_eq!(sandbox.pipe("solve - --json", &converted).column("solution"), [POND_SOLUTION]);
    }
}

#[test]
fn genres_are_listed() {
    assert_snapshot!(Sandbox::new().run("genres"));
}

#[test]
fn rules_draw_their_example() {
    assert_snapshot!(Sandbox::new().run("rules light-up"));
}

#[test]
fn every_genre_has_rules_whose_example_verifies() {
    let sandbox = Sandbox::new();
    for genre in sandbox.run("genres --json").column("genre") {
        let text = sandbox.run(&format!("rules {genre} --ascii")).stdout;
        assert!(text.is_ascii() && text.contains("Solution") && !text.contains("```"), "{text}");
        let example = sandbox.run(&format!("rules {genre} --json")).column("example").concat();
        assert_eq!(sandbox.pipe("verify - --strict", &example).code, 0, "{genre}");
    }
}

#[test]
fn each_technique_has_an_example_that_uses_it_and_can_be_played() {
    let (sandbox, mut examples) = (Sandbox::new(), 0);
    for genre in sandbox.run("genres --json").column("genre") {
        let listed = sandbox.run(&format!("techniques {genre} --json")).object();
        for technique in listed["techniques"].as_array().unwrap() {
            let example = &technique["example"];
            assert_eq!(example["step"]["name"], technique["name"], "{genre}");
            let moves = [&example["moves"], &example["step"]["moves"]];
            let moves = moves.iter().flat_map(|moves| moves.as_array().unwrap());
            let moves: String = moves.map(|it| format!("{}\n", it.as_str().unwrap())).collect();
            sandbox.write("example.json", example["puzzle"].to_string());
            let status = sandbox.pipe("check --json example.json -", &moves).column("status");
            assert!(status == ["unfinished"] || status == ["solved"], "{technique}");
            examples += 1;
        }
        let text = sandbox.run(&format!("techniques {genre} --ascii")).stdout;
        assert!(text.is_ascii() && text.lines().all(|line| line.len() <= 80), "{text}");
    }
    assert!(examples > 0);
}

#[test]
fn techniques_are_listed_and_then_drawn() {
    let text = Sandbox::new().run("techniques ondulo").stdout;
    assert_snapshot!(text.split("\n2. ").next().unwrap());
}

#[test]
fn completions_and_the_manual_cover_commands_flags_and_genres() {
    for arguments in ["completions bash", "completions zsh", "completions fish"] {
        let script = Sandbox::new().run(arguments).stdout;
        assert!(["verify", "redundant", "star-battle"].iter().all(|word| script.contains(word)));
    }
    let page = Sandbox::new().run("man").stdout;
    assert!(
        ["QUADRILLE VERIFY", "redundant", "EXIT STATUS"].iter().all(|word| page.contains(word))
    );
}

#[test]
fn bad_usage_is_exit_code_2() {
    for arguments in [
        "",
        "solve",
        "solve pond.toml --timeout 0",
        "solve pond.toml --timeout nan",
        "solve pond.toml --jobs 0",
        "solve pond.toml --count 0",
        "solve pond.toml --genre sudoku",
        "convert pond.toml",
        "rules sudoku",
        "techniques sudoku",
    ] {
        let run = Sandbox::new().run(arguments);
        assert!(run.code == 2 && run.stdout.is_empty() && !run.stderr.is_empty(), "{arguments}");
    }
}
