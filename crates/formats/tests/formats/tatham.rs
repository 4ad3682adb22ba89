use quadrille_formats::{is_link, read};

use crate::{value, warnings};

const SITE: &str = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js";

#[test]
fn each_game_is_read_from_a_link_an_id_and_a_save() {
    for (page, game, genre, parameters, body, grid) in [
        ("filling", "Filling", "fillomino", "3x2", "a3c2", ". 3 ./. . 2"),
        ("filling", "Filling", "fillomino", "3x2", "030002", ". 3 ./. . 2"),
        ("galaxies", "Galaxies", "galaxies", "3x2dn", "gC", "+ . v/. . ."),
        ("lightup", "Light Up", "akari", "3x2b20s4d0", "B1c0", "# 1 ./. . 0"),
        ("loopy", "Loopy", "slitherlink", "3x2t0de", "3d0", "3 . ./. . 0"),
        ("pearl", "Pearl", "masyu", "3x2dt", "BWd", "b w ./. . ."),
        ("rect", "Rectangles", "shikaku", "7x2", "12_2l", "12 2 . . . . ./. . . . . . ."),
    ] {
        let line = |key: &str, value: &str| format!("{key:8}:{}:{value}\r\n", value.len());
        let lines = [
            ("SAVEFILE", "Puzzles"),
            ("GAME", game),
            ("PARAMS", "9x9"),
            ("CPARAMS", parameters),
            ("DESC", body),
        ];
        for (text, told) in [
            (format!("{SITE}/{page}.html#{parameters}:{body}"), None),
            (format!("<{SITE}/{page}.html#{parameters}%3A{body}>"), Some("tapa")),
            (format!("sgtpuzzles:{page}:{parameters}:{body}"), None),
            (format!("{parameters}:{body}\n"), Some(genre)),
            (lines.map(|(key, value)| line(key, value)).concat(), None),
        ] {
            let input = read(&text, None, told).unwrap_or_else(|error| panic!("{text}: {error}"));
            assert_eq!([value(&input, "genre"), value(&input, "grid")], [genre, grid], "{text}");
            assert_eq!(warnings(&input), "");
        }
    }
}

#[test]
fn what_holds_no_square_puzzle_is_refused_by_name() {
    for (text, genre, words) in [
        ("3x2:BWd".to_owned(), None, "--genre"),
        ("3x2:BWd".to_owned(), Some("tapa"), "has no tapa"),
        ("3x2:BWc".to_owned(), Some("masyu"), "5 cells for a grid of 6, so it was cut short"),
        ("3x2:BW...".to_owned(), Some("masyu"), "cut short"),
        ("3x2:BWe".to_owned(), Some("masyu"), "7 cells for a grid of 6"),
        ("3x2:B1d".to_owned(), Some("masyu"), "`1` means nothing"),
        ("3x2:yy".to_owned(), Some("galaxies"), "after its grid is full"),
        ("999x999:a".to_owned(), Some("masyu"), "256"),
        (format!("{SITE}/loopy.html#3x2t2:f"), None, "honeycomb"),
        (format!("{SITE}/pearl.html#6x6dt%23123456"), None, "random seed"),
        (format!("{SITE}/net.html#3x2:abcdef"), None, "`net` is not a game"),
        (format!("{SITE}/pearl.html"), None, "holds no puzzle"),
    ] {
        assert!(is_link(&text), "{text}");
        let error = read(&text, None, genre).unwrap_err().to_string();
        assert!(error.contains(words), "{text}: {error}");
    }
    let played = "SAVEFILE:1:x\nGAME    :5:Pearl\nCPARAMS :3:3x2\nDESC    :3:BWd\nMOVE    :3:F12\n";
    assert!(read(&played.repeat(2), None, None).unwrap_err().to_string().contains("second save"));
    assert!(warnings(&read(played, None, None).unwrap()).contains("moves were left out"));
}
