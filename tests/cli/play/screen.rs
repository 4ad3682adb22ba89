//! Sizes, colours, the help and the menu.

use crate::NURIKABE;
use crate::terminal::{DOWN, Home, RIGHT};

#[test]
fn a_large_board_scrolls_under_keys_and_the_mouse() {
    let mut rows = vec![". ".repeat(60); 40];
    rows[39] = ". ".repeat(59) + "77";
    let home = Home::with(&format!("genre = 'nurikabe'\ngrid = '''\n{}\n'''", rows.join("\n")));
    let mut game = home.play("puzzle.toml --save game.toml");
    assert!(game.screen().contains("more →↓") && !game.screen().contains("77"));
    game.press(&"\x1b[6~\x1b[F".repeat(5)).expect("r40c60").expect("[77]").expect("more ↑←");
    game.press("\x1b[D ")
        .expect("[█]")
        .press("\x1b[A")
        .expect("███")
        .click_on("███")
        .expect_no("█");
    game.press(&"\x1b[<64;9;9M".repeat(30)).expect("more ↓←").quit();
    assert!(home.read("game.toml").contains(r#"["r40c59 #", "r40c59 ."]"#));
}

#[test]
fn the_game_outlives_any_size_of_terminal() {
    let home = Home::with(NURIKABE);
    let mut game = home.play("puzzle.toml");
    game.resize(18, 4).expect("Too small").press(&format!("{RIGHT}x"));
    game.resize(24, 8).expect("[×]").press(&format!("{DOWN}{DOWN}")).expect("r3c2");
    insta::assert_snapshot!(game.screen());
    game.resize(200, 60).expect("r redo").expect("×").quit();
}

#[test]
fn without_colour_or_unicode_none_is_written() {
    let home = Home::with(NURIKABE);
    let mut game = home.play("puzzle.toml --color never --ascii");
    game.press(&format!("{RIGHT} {RIGHT} {DOWN} \x1b[D ")).expect("!#!");
    game.press("?").expect("Keys").press("?").expect("!#!").press("m").expect("Quadrille").quit();
    assert!(game.transcript.is_ascii());
    let transcript = String::from_utf8_lossy(&game.transcript).into_owned();
    let ends =
        transcript.split("\x1b[").skip(1).map(|code| code.chars().find(char::is_ascii_alphabetic));
    assert!(!ends.collect::<Vec<_>>().contains(&Some('m')));

    let mut game = home.play("puzzle.toml");
    assert!(String::from_utf8_lossy(&game.expect("█").transcript).contains("48;5;"));
}

#[test]
fn a_title_stays_text() {
    let home = Home::with(&NURIKABE.replace("'Pond'", r#""\u001b]0;x\u0007\u202e池""#));
    home.play("puzzle.toml").expect(r"\u{1b}]0;x\u{7}\u{202e}池").expect("r1c1");
}

#[test]
fn the_help_has_the_rules_and_the_keys() {
    let home = Home::with(NURIKABE);
    let mut game = home.play("puzzle.toml");
    game.click_on("? help").expect("2×2").expect("mark empty");
    game.press(&DOWN.repeat(20)).expect("save and quit").press("\x1b").expect("[4]");
}

#[test]
fn the_help_leaves_out_the_file_format_but_not_a_rule_that_the_file_sets() {
    for (key, is_told) in [("", false), ("allow_zero = true", true)] {
        let home = Home::with(&format!("genre = 'tapa'\ngrid = '? . .'\n{key}"));
        let help = home.play("puzzle.toml").press("?").expect("Keys").screen();
        assert!(!help.contains("In grid"), "{help}");
        assert_eq!(help.contains("In this puzzle a lone ? may also be 0"), is_told, "{help}");
    }
}

#[test]
fn a_kakuro_of_ten_by_ten_fits_the_usual_terminal() {
    let rows =
        format!("# {}\n", r"45\ ".repeat(9)) + &format!("\\45 {}\n", ". ".repeat(9)).repeat(9);
    let home = Home::with(&format!("genre = 'kakuro'\ngrid = '''\n{rows}'''"));
    let screen = home.play("puzzle.toml").expect("u undo").screen();
    assert!(!screen.contains("more") && screen.matches("45").count() == 18, "{screen}");
}

#[test]
fn the_menu_makes_a_puzzle_and_offers_it_again() {
    let home = Home::with("");
    let mut game = home.play("");
    game.expect("field of the day").click_on("Slitherlink").expect("> Slitherlink");
    game.press("-\r").expect("wasd").press("w").expect("━");
    game.press("m").expect("> Resume Slitherlink").press("\r").expect("Resumed").expect("━").quit();
}

#[test]
fn a_seed_gives_the_same_puzzle_twice() {
    let screen = |seed| Home::with("").play(&format!("akari --size 6x5 --seed {seed}")).screen();
    let board = |seed| screen(seed).lines().skip(1).collect::<String>();
    assert_eq!(board(7), board(7));
    assert_ne!(board(7), board(8));
}

#[test]
fn what_cannot_be_played_is_refused_in_words() {
    let home = Home::with("genre = 'akari'\ngrid = '. q'");
    for (arguments, words) in [
        ("nurikabee", "did you mean `nurikabe`"),
        ("puzzle.toml", "puzzle.toml:2"),
        ("absent.toml", "absent.toml"),
        ("akari --daily", "Ondulo"),
        ("akari --json", "--json"),
    ] {
        let (code, printed) = home.start(arguments).finish();
        assert!(code == 2 && printed.contains(words), "{arguments}: {printed}");
    }
    let piped =
        std::process::Command::new(env!("CARGO_BIN_EXE_quadrille")).arg("play").output().unwrap();
    assert_eq!(piped.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&piped.stderr).contains("needs a terminal"));
}
