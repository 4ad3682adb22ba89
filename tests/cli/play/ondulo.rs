//! Ondulo: the reference game, and what a scored game may and may not do.

use crate::terminal::{DOWN, Home, LEFT, RIGHT, Terminal, UP};

const FIELD: &str = "genre = 'ondulo'
modules = [
  { shape = 'bar', colour = 'red', at = 'r2c2', facing = 'horizontal' },
  { shape = 'diamond', colour = 'blue', at = 'r3c6' },
  { shape = 'small-triangle', colour = 'yellow', at = 'r6c2', facing = 'bottom-left' },
  { shape = 'large-triangle', colour = 'white', at = 'r6c5', facing = 'top-left' },
]";

/// Where a cell is on the screen, counted from 1.
fn cell(row: usize, col: usize) -> (usize, usize) {
    (2 + 4 * col, 1 + 2 * row)
}

/// Where a port's name is on the screen.
fn label(port: &str) -> (usize, usize) {
    let number = port[1..].parse().unwrap();
    match &port[..1] {
        "T" => cell(0, number),
        "B" => cell(9, number),
        "L" => cell(number, 0),
        _ => cell(number, 9),
    }
}

fn place(game: &mut Terminal, keys: &str, row: usize, col: usize) {
    // A right click on an empty cell only moves the cursor.
    game.drag(2, &[cell(row, col)]).press(keys);
}

#[test]
fn the_reference_game_costs_11_and_scores_65() {
    let home = Home::with(FIELD);
    let mut game = home.play("puzzle.toml");
    game.press(&format!("{RIGHT}{UP}\r")).expect("Probe T2? Enter confirms");
    game.press("\r").expect("T2 T2 red, return");
    for port in ["T4", "L2", "T6", "T7", "B2", "L7", "T1", "L8", "R6", "R8"] {
        game.drag(0, &[label(port)]).expect(&format!("Probe {port}?"));
        game.drag(0, &[label(port)]).expect(&format!("{port}: the wave"));
    }
    game.drag(0, &[label("L3")]).expect("L3 is closed").expect("Cost 11");
    game.press("s").expect("Place all four modules first");
    place(&mut game, "1", 2, 2);
    place(&mut game, "2", 3, 6);
    place(&mut game, "3ttt", 6, 2);
    place(&mut game, "4", 6, 5);
    insta::assert_snapshot!("before_submitting", game.expect("triangle: r6c5").screen());
    game.press("s").expect("Enter confirm").press("\r");
    game.expect("Solved! Cost 11, performance 65%.").expect("Review");
    let screen = game.screen();
    assert!(screen.contains("5026112") && screen.contains("3408"), "{screen}");
    let board =
        screen.lines().map(|row| row.chars().take(41).collect::<String>().trim_end().to_owned());
    insta::assert_snapshot!("wave_paths", board.skip(1).take(19).collect::<Vec<_>>().join("\n"));
    game.press("\t").expect("2. T4 comes back red").expect("upright bar").press("\t");
    game.expect("SOLVED");
    assert!(game.quit().contains("performance 65%"));
}

#[test]
fn modules_move_turn_overlap_and_go() {
    let home = Home::with(FIELD);
    let mut game = home.play("puzzle.toml");
    game.press("12").expect("overlap").expect("!");
    game.press("34s").expect_no("to find");
    assert!(!game.screen().contains("confirm"));
    game.press("\x7f\x7f")
        .drag(0, &[cell(1, 1), cell(5, 8)])
        .expect("diamond: r5c7")
        .expect_no("overlap");
    game.drag(0, &[cell(1, 1)]).press("\x1b[1;2B").expect("bar: r2c1");
    game.drag(2, &[cell(4, 1)]).expect("bar: to find");
}

#[test]
fn a_wrong_submission_costs_2_and_neither_it_nor_a_probe_is_undone() {
    let home = Home::with(FIELD);
    let mut game = home.play("puzzle.toml");
    game.press(&format!("{LEFT}\rn")).expect("Cancelled").expect("Cost 0");
    game.press(&format!("{DOWN}\r\r")).expect("L2 L2 red");
    for (keys, row, col) in [("1", 1, 1), ("2", 1, 5), ("3", 4, 1), ("4", 4, 5)] {
        place(&mut game, keys, row, col);
    }
    game.press("s\r").expect("That is not the field").expect("Cost 3");
    game.press("uuuuu").expect("nothing to undo").expect("Cost 3").expect("L2 L2 red");
    game.press("g\r").expect("You gave up").expect("wrong submission");
}

#[test]
fn only_practice_has_the_advisor_and_it_stays_practice() {
    let home = Home::with(FIELD);
    home.play("puzzle.toml").expect("scored").press("h").expect("no hints").quit();
    let mut game = home.play("puzzle.toml --practice");
    game.press("h").expect("it splits").expect("30,696,960").expect("Bolder");
    game.press("h").expect("Enter confirm").press("\r").expect("Cost 1").quit();
    home.play("puzzle.toml").expect("practice").expect("Cost 1").quit();
}

#[test]
fn the_field_of_the_day_resumes_and_another_day_differs() {
    let home = Home::with("");
    let mut game = home.play("--daily 2026-03-14");
    game.expect("2026-03-14").press(&format!("{UP}\r\r")).expect("Cost 1").quit();
    home.play("ondulo --daily 2026-03-14").expect("Cost 1").quit();
    home.play("--daily 2026-03-15").expect("Cost 0").quit();
    home.play("--daily").expect("field of").quit();
}

#[test]
fn a_puzzle_that_is_not_made_in_time_ends_with_code_3() {
    for genre in ["ondulo", "masyu"] {
        let (code, printed) =
            Home::with("").start(&format!("{genre} --timeout 0.000000001")).finish();
        assert!(code == 3 && printed.contains("time ran out"), "{printed}");
    }
}
