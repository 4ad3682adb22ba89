//! A game of each kind of answer, to its end.

use crate::terminal::{DOWN, Home, LEFT, RIGHT, Terminal, UP};
use crate::{NURIKABE, at, cell};

/// Plays once with `keys` and once with `mouse`, and gives the first game's last screen.
fn solve(genre: &str, grid: &str, keys: &str, mouse: impl Fn(&mut Terminal)) -> String {
    let home = Home::with(&format!("genre = '{genre}'\ngrid = '''\n{grid}\n'''\n"));
    let mut game = home.play("puzzle.toml");
    let screen = game.press(keys).expect("Solved!").screen();
    assert!(game.quit().contains("Solved!"));
    let mut game = home.play("puzzle.toml --restart");
    assert!(!game.screen().contains("Solved!"));
    mouse(&mut game);
    assert_eq!(game.expect("Solved!").screen(), screen);
    screen
}

#[test]
fn shading() {
    let keys = format!("{RIGHT}x{RIGHT} {DOWN} {DOWN} {LEFT} {LEFT} ");
    insta::assert_snapshot!(solve("nurikabe", "4 . .\n. . .\n. . .", &keys, |game| {
        game.drag(2, &[cell(2, 2)]).drag(0, &[cell(1, 3), cell(3, 3), cell(3, 1)]);
    }));
}

#[test]
fn objects() {
    let keys = format!("{RIGHT} {DOWN}{LEFT} {RIGHT}{RIGHT} {DOWN}{LEFT} ");
    insta::assert_snapshot!(solve("akari", ". . .\n. 4 .\n. . .", &keys, |game| {
        for (row, col) in [(1, 2), (2, 1), (2, 3), (3, 2)] {
            game.drag(0, &[cell(row, col)]);
        }
    }));
}

#[test]
fn digits() {
    let keys = format!("{DOWN}{RIGHT}n2n1{RIGHT}92{DOWN}1{LEFT}3");
    insta::assert_snapshot!(solve("kakuro", "# 4\\ 3\\\n\\3 . .\n\\4 . .", &keys, |game| {
        // These cells are narrow too, as no sum has two digits.
        for (row, col, digit) in [(2, 2, "1"), (2, 3, "2"), (3, 2, "3"), (3, 3, "1")] {
            game.drag(0, &[cell(row, col)]).press(digit);
        }
    }));
}

#[test]
fn numbers_of_two_digits() {
    let keys = format!("{DOWN}10");
    insta::assert_snapshot!(solve("fillomino", "10 10 10 10 10\n. 10 10 10 10", &keys, |game| {
        game.drag(0, &[cell(1, 1), cell(2, 1)]);
    }));
}

#[test]
fn a_loop_through_cells() {
    insta::assert_snapshot!(solve("masyu", "b . .\n. . .\n. . b", "ddssaaw\x1b[1;2A", |game| {
        game.drag(0, &[cell(1, 1), cell(1, 3), cell(3, 3), cell(3, 1), cell(1, 1)]);
    }));
}

#[test]
fn a_loop_and_shading() {
    let keys = format!("dsaw{RIGHT}{RIGHT} ");
    insta::assert_snapshot!(solve("yajilin", ". . .\n. . 1^", &keys, |game| {
        game.drag(0, &[cell(1, 1), cell(1, 2), cell(2, 2), cell(2, 1), cell(1, 1)]);
        game.drag(0, &[cell(1, 3)]);
    }));
}

#[test]
fn a_loop_along_the_grid() {
    let keys = format!("wasD{RIGHT}wds");
    insta::assert_snapshot!(solve("slitherlink", "3 3\n1 1", &keys, |game| {
        game.drag(0, &[at(0, 0), at(0, 4), at(2, 4), at(2, 0)]).drag(0, &[at(1, 0)]);
    }));
}

#[test]
fn a_partition() {
    let keys = format!("{RIGHT}d{DOWN}d{UP}");
    insta::assert_snapshot!(solve("shikaku", "4 . .\n. . 2", &keys, |game| {
        game.drag(0, &[cell(1, 1), cell(2, 2)]);
    }));
}

#[test]
fn broken_rules_show_until_undone_or_switched_off() {
    let home = Home::with(NURIKABE);
    let mut game = home.play("puzzle.toml");
    game.drag(0, &[cell(2, 2), cell(2, 3), cell(3, 3), cell(3, 2)]).expect("!█!");
    insta::assert_snapshot!(game.screen());
    game.press("e").expect_no("!█!").press("e").expect("!█!");
    game.press("u").expect_no("█").press("r").expect("!█!");
}

#[test]
fn hints_point_at_a_mistake_and_then_solve_the_puzzle() {
    let home = Home::with("genre = 'nurikabe'\ngrid = '''\n. . .\n. 1 .\n. . .\n'''");
    let mut game = home.play("puzzle.toml");
    game.press(&format!("{DOWN}{DOWN}{RIGHT}{RIGHT}xeh")).expect("!×!");
    game.press("u").expect_no("×");
    while !game.screen().contains("Solved!") {
        game.press("h").expect("plays it").expect("{").press("h").expect_no("plays it");
    }
}

#[test]
fn candidates_in_a_branch() {
    let home = Home::with("genre = 'fillomino'\ngrid = '. . . 4 . . .'\n");
    let mut game = home.play("puzzle.toml");
    game.press(&format!("p12{RIGHT}1234")).expect("r1c2: maybe 1 2 3 4").expect("₁₂[₁₂…]");
    game.press(&format!("pb{RIGHT}4{LEFT}")).expect("branch 1").expect("'4'");
    game.press("B").expect("The branch is dropped.").expect_no("'4'");
}
