//! What an editor is told.

use insta::assert_snapshot;
use serde_json::json;

use crate::sandbox::{POND, Sandbox, record};

/// One puzzle for each verdict.
fn submissions() -> Sandbox {
    let sandbox = Sandbox::new();
    let wrong = ". # # # #\n. # # . #\n. # # . .\n. # # # .";
    sandbox
        .write("in/ambiguous.toml", "genre = 'akari'\ngrid = '. . # . 1'\nsolution = '* . . * .'")
        .write("in/impossible.toml", "genre = 'akari'\ngrid = ['. 3 . .', '. . 0 .', '. . . 1']")
        .write("in/pond.toml", POND)
        .write("in/typos.toml", "genre = 'masyu'\ngrid = '''\n. w q\n. v .\n'''")
        .write(
            "in/wrong.toml",
            POND.replace("4 . . 3", "4 . . 2") + &format!("solution = '''{wrong}'''"),
        );
    sandbox
}

#[test]
fn the_diagnosis_counts_real_places_and_says_what_a_dropped_clue_leaves() {
    let sandbox = Sandbox::new();
    let run = sandbox.pipe("verify -", &record("masyu", ". . .\n. . .\n. . ."));
    assert!(run.stdout.contains("12 of 12 places"), "{run}");
    let run = sandbox.pipe("verify --redundant -", &record("akari", ". 2 ."));
    assert!(run.stdout.contains("r1c2 would become `#`"), "{run}");
}

#[test]
fn each_failure_is_explained() {
    assert_snapshot!(submissions().run("verify in"));
}

#[test]
fn each_failure_is_explained_in_json() {
    assert_snapshot!(submissions().run("verify in --json --diagnose"));
}

#[test]
fn ascii_reaches_the_sentences_too() {
    let text = submissions().run("verify in --ascii").stdout;
    assert!(text.is_ascii() && text.contains("The 2x2 square"), "{text}");
}

#[test]
fn json_has_no_diagnosis_unless_asked() {
    let run = submissions().run("verify in --json");
    assert_eq!(run.column("verdict"), ["multiple", "none", "unique", "invalid", "wrong-solution"]);
    assert!(!run.stdout.contains("\"ambiguous\"") && !run.stdout.contains("\"conflict\""));
    assert!(!run.stdout.contains("\"why\""));
}

#[test]
fn a_diagnosis_without_time_leaves_the_verdict() {
    let arguments = "verify in/ambiguous.toml in/impossible.toml --json --diagnose";
    let run = submissions().run(&format!("{arguments} --diagnose-timeout 0.000000001"));
    assert_eq!((run.code, run.column("verdict").join(" ")), (1, "multiple none".into()));
    assert!(run.column("notes").iter().all(|notes| notes.contains("cut short")), "{run}");
}

#[test]
fn the_report_says_why_there_is_no_solution() {
    let sandbox = Sandbox::new();
    sandbox.pipe("verify - --report why.html", &record("kakuro", "\\19 . ."));
    assert!(sandbox.read("why.html").contains("two cells cannot add up to 19"));
}

#[test]
fn redundant_clues_are_listed() {
    let run = Sandbox::new().pipe("verify - --redundant --json", &record("slitherlink", "4 1 0"));
    assert_eq!((run.code, &run.object()["redundant"]), (0, &json!(["r1c1", "r1c2", "r1c3"])));
    assert_snapshot!(Sandbox::new().pipe("verify - --redundant", &record("akari", "1 . . 0")));
}

#[test]
fn a_kakuros_two_sums_are_told_apart() {
    let run = Sandbox::new().pipe("verify - --redundant --json", &record("kakuro", "# 4\\\n\\4 ."));
    assert_eq!(run.object()["redundant"], json!(["r1c2 down", "r2c1 across"]));
}

#[test]
fn the_report_changes_nothing_in_the_terminal() {
    let says =
        |flags| submissions().run(&format!("verify in/pond.toml in/wrong.toml {flags}")).stdout;
    assert_eq!(says("--redundant --report report.html"), says("--redundant"));
}

#[test]
fn the_other_reading_is_noted() {
    let run = Sandbox::new().pipe("verify -", &record("tapa", "? . 0"));
    assert!(run.code == 1 && run.stdout.contains("`allow_zero = true`"), "{run}");
}

#[test]
fn a_turned_or_mirrored_duplicate_is_a_warning_that_strict_fails() {
    let grids = ["2 . .", "3 . . .", ". . 2", ".\n.\n.\n3"];
    let lines = grids.map(|grid| record("nurikabe", grid)).concat();
    assert_snapshot!(Sandbox::new().pipe("verify -", &lines));
    let strict = Sandbox::new().pipe("verify - --strict --json", &lines);
    assert_eq!((strict.code, strict.column("verdict")), (1, vec!["unique".to_owned(); 4]));
    assert_eq!(strict.column("warnings")[..2], ["null", "null"]);
    assert!(strict.column("warnings")[3].contains("<stdin>:2"));
}

#[test]
fn an_unknown_key_is_a_warning_with_a_suggestion() {
    assert_snapshot!(Sandbox::new().pipe("verify - --strict", &format!("auhtor = 'A'\n{POND}")));
}

#[test]
fn the_report_is_one_page_with_the_failures_first() {
    let sandbox = submissions();
    assert_eq!(sandbox.run("verify in --json --report report.html").code, 2);
    let page = sandbox.read("report.html");
    let at = |text| page.find(text).unwrap_or_else(|| panic!("the page lacks {text}"));
    assert!(at("5 puzzles") < at("in/ambiguous.toml") && at("in/wrong.toml") < at("in/pond.toml"));
    assert!(page.contains("<mark>q</mark>") && page.ends_with("</html>\n"));
    assert_eq!(page.matches("<svg").count(), 8);
    assert!(["<script", "src=", "<link", "url("].iter().all(|outside| !page.contains(outside)));
}

#[test]
fn users_text_stays_text() {
    const NASTY: &str = "</text><script>\u{1b}[31m\u{9b}2J\u{7}";
    let sandbox = Sandbox::new();
    let named = |grid: &str| json!({ "genre": "nurikabe", "id": NASTY, "title": NASTY, NASTY: 1, "grid": grid });
    let raw = "{\"genre\": \"nurikabe\", \"grid\": \"2 <script>\u{9b}\u{1b}\"}";
    let name = if cfg!(unix) { "in/<script>\u{1b}[0m.jsonl" } else { "in/a.jsonl" };
    sandbox.write(name, format!("{}\n{}\n{raw}\n", named("2 . ."), named(&format!("2 {NASTY}"))));
    sandbox.write("one.jsonl", named("2 . .").to_string());
    for arguments in [
        "verify in --report report.html",
        "verify in --json",
        "solve in",
        "convert in --to json",
        "convert in --to toml",
        "show one.jsonl",
        "show one.jsonl --output picture.svg",
    ] {
        let run = sandbox.run(arguments).to_string();
        assert!(
            !run.contains(|letter: char| letter.is_control() && letter != '\n'),
            "{arguments}: {run:?}"
        );
    }
    for page in [sandbox.read("report.html"), sandbox.read("picture.svg")] {
        assert!(
            page.contains("&lt;script") && !page.contains("<script") && !page.contains('\u{1b}')
        );
    }
    assert_eq!(sandbox.run("verify one.jsonl --json").object()["id"], NASTY);
}
