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
