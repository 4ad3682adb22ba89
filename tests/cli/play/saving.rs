//! No game is lost, and no other file is touched.

use std::fs;

use crate::NURIKABE;
use crate::terminal::{DOWN, Home, RIGHT};

const MOVE: &str = r#"moves = ["r1c2 x"]"#;

fn one_move() -> String {
    format!("{RIGHT}x")
}

#[test]
fn the_same_puzzle_resumes_with_its_undo_and_redo() {
    let home = Home::with(NURIKABE);
    let printed = home.play("puzzle.toml").press(&format!("{RIGHT}x{RIGHT} u")).quit();
    assert!(printed.contains("To resume: quadrille play"), "{printed}");
    assert_eq!(home.read("puzzle.toml"), NURIKABE);
    let mut game = home.play("puzzle.toml");
    game.expect("Resumed").expect("×").press("r").expect("█").press("uu").expect_no("×");
}

#[test]
fn every_way_out_saves_and_restores_the_terminal() {
    for way in ["Ctrl-C", "Ctrl-C in the help", "TERM", "HUP", "INT"] {
        let home = Home::with(NURIKABE);
        let mut game = home.play("puzzle.toml --save game.toml");
        game.press(&one_move()).expect("×");
        // What was saved after the move must not be what passes the test.
        fs::remove_file(home.path("game.toml")).unwrap();
        let (code, printed) = match way {
            "Ctrl-C" => game.press("\x03").finish(),
            "Ctrl-C in the help" => game.press("?\x03").finish(),
            signal => game.signal(signal).finish(),
        };
        assert_eq!((code, printed.trim()), (0, "Saved. To resume: quadrille play game.toml"));
        assert!(home.read("game.toml").contains(MOVE), "{way}");
    }
}

#[test]
fn a_game_is_saved_while_it_is_played() {
    let home = Home::with(NURIKABE);
    home.play("puzzle.toml --save game.toml").press(&one_move()).expect("×").signal("KILL");
    home.play("game.toml").expect("×").press(&format!("{DOWN}x")).quit();
    assert!(home.read("game.toml").contains(r#""r1c2 x", "r2c1 x""#));
}

#[test]
fn no_other_file_is_overwritten() {
    let home = Home::with(NURIKABE);
    fs::write(home.path("notes.txt"), "shopping").unwrap();
    let other = "genre = 'akari'\ngrid = '. .'\n[game]\nformat = 1\n";
    fs::write(home.path("other.toml"), other).unwrap();
    for (name, text) in
        [("puzzle.toml", NURIKABE), ("notes.txt", "shopping"), ("other.toml", other)]
    {
        let (code, printed) = home.start(&format!("puzzle.toml --restart --save {name}")).finish();
        assert!(code == 2 && printed.contains("left alone"), "{printed}");
        assert_eq!(home.read(name), text);
    }
}

#[test]
fn a_game_that_cannot_be_saved_goes_elsewhere() {
    let home = Home::with(NURIKABE);
    let mut game = home.play("puzzle.toml --save missing/game.toml");
    let (code, printed) = game.press(&one_move()).expect("Cannot write").press("q").finish();
    assert_eq!(code, 2);
    let rescued = printed.split_whitespace().last().unwrap();
    assert!(fs::read_to_string(rescued).unwrap().contains(MOVE));
}

#[test]
fn a_damaged_or_newer_game_is_refused_and_kept() {
    for (table, cause) in [("format = 2", "newer"), ("format = 1\nmoves = ['r9c9 #']", "r9c9")] {
        let text = format!("{NURIKABE}[game]\n{table}\n");
        let home = Home::with(&text);
        let (code, printed) = home.start("puzzle.toml").finish();
        assert!(code == 2 && printed.contains(cause), "{printed}");
        assert_eq!(home.read("puzzle.toml"), text);
    }
}

#[test]
fn saved_games_of_format_1_still_open() {
    let fixture = |text: &str| Home::with(text);
    let shading = fixture(include_str!("../../fixtures/format-1/saved-games/shading.toml"));
    shading.play("puzzle.toml").expect("Resumed").press("r").expect("Solved!");
    let lines = fixture(include_str!("../../fixtures/format-1/saved-games/loop.toml"));
    lines.play("puzzle.toml").expect("×").press("a").expect("Solved!");
    let digits = fixture(include_str!("../../fixtures/format-1/saved-games/digits.toml"));
    digits.play("puzzle.toml").expect("≠2").press(&format!("{DOWN}{RIGHT}1")).expect("Solved!");
    let ondulo = fixture(include_str!("../../fixtures/format-1/saved-games/ondulo.toml"));
    ondulo.play("puzzle.toml").expect("practice").expect("Cost 4").expect("T6 L3 blue");
}

#[test]
fn two_windows_on_one_puzzle_each_keep_their_moves() {
    for arguments in ["puzzle.toml", "puzzle.toml --save game.toml"] {
        let home = Home::with(NURIKABE);
        let (mut first, mut second) = (home.play(arguments), home.play(arguments));
        first.press(&one_move()).expect("×");
        second.press(&format!("{DOWN}x")).expect("Another window");
        let printed = [second.resize(200, 24).quit(), first.resize(200, 24).quit()];
        let [second, first] = printed.each_ref().map(|it| it.split_whitespace().last().unwrap());
        assert!(home.read(first).contains(MOVE) && printed[0].contains(first), "{printed:?}");
        assert!(home.read(second).contains(r#"moves = ["r2c1 x"]"#), "{printed:?}");
    }
}

#[test]
fn a_window_that_was_left_behind_adds_a_file_only_if_its_moves_would_be_lost() {
    for (later, is_copied) in [("puzzle.toml", false), ("puzzle.toml --restart", true)] {
        let home = Home::with(NURIKABE);
        let mut idle = home.play("puzzle.toml --save game.toml");
        idle.press(&one_move()).expect("×");
        home.play(&format!("{later} --save game.toml")).press(&format!("{DOWN}x")).quit();
        idle.quit();
        assert!(home.read("game.toml").contains("r2c1 x"));
        let copy = fs::read_to_string(home.path("game-2.toml"));
        assert_eq!(copy.is_ok_and(|copy| copy.contains(MOVE)), is_copied);
        assert_eq!(home.path("game-2.toml").exists(), is_copied);
    }
}

#[test]
fn a_game_that_was_saved_past_the_limit_opens_and_is_saved_within_it() {
    let turns = "  \"r2c1 x\",\n  \"r2c1 .\",\n".repeat(200_000);
    let game = format!("[game]\nformat = 1\n\nmoves = [\n  \"r1c2 x\",\n{turns}]\n\nundone = []\n");
    let home = Home::with(&format!("{NURIKABE}\n{game}"));
    home.play("puzzle.toml").expect("×").quit();
    assert!(home.read("puzzle.toml").len() < 1 << 20);
    home.play("puzzle.toml").expect("×").press("u").expect_no("Resumed").quit();
}

#[test]
fn a_game_under_the_name_of_json_is_json() {
    let home = Home::with(NURIKABE);
    home.play("puzzle.toml --save game.json").press(&one_move()).quit();
    home.play("game.json").expect("×").quit();
    assert!(home.read("game.json").contains(r#""moves":["r1c2 x"]"#));
}

#[test]
fn a_pzprv3_file_starts_from_its_marks_and_is_not_written_to() {
    let (home, file) = (Home::with(NURIKABE), "pzprv3\nnurikabe\n2\n3\n2 + .\n. . .\n");
    fs::write(home.path("marked.txt"), file).unwrap();
    home.play("marked.txt").expect("×").press(&format!("{DOWN} ")).expect("█").quit();
    home.play("marked.txt").expect("Resumed").expect("×").expect("█").quit();
    home.play("marked.txt --restart").expect_no("×").quit();
    assert_eq!(home.read("marked.txt"), file);
}
