//! Files of several puzzles, and links as they come in an email.

use std::io::Read;

use quadrille_formats::{ReadOptions, read, read_link, write_link};

use crate::{value, warnings};

const LINK: &str = "https://puzz.link/p?nurikabe/3/2/g2j";
const GRID: &str = ". 2 ./. . .";

/// Each puzzle's line, and its grid or its error.
fn puzzles(text: &str) -> Vec<(usize, String)> {
    let options = ReadOptions::new();
    let parts = options.split(text.as_bytes()).map(Result::unwrap);
    let grid = |part| {
        options
            .read_part(part)
            .map_or_else(|it| it.to_string(), |it| value(&it, "grid") + &warnings(&it))
    };
    parts.collect::<Vec<_>>().iter().map(|part| (part.line().unwrap_or(0), grid(part))).collect()
}

#[test]
fn links_are_found_among_prose() {
    for line in [
        format!("- Easy: {LINK}"),
        format!("Try {LINK}. It is short."),
        format!("> [Sunday]({LINK}), for you"),
        format!("<a href=\"{LINK}\">here</a>"),
        format!("新作です{LINK}どうぞ"),
        format!("(see {})", LINK.trim_start_matches("https://")),
        format!("{LINK} (easy)"),
        format!("#2 **{LINK}**"),
        format!("[{LINK}]({LINK})"),
        "It is nurikabe/3/2/g2j, I think".to_owned(),
    ] {
        let email = format!(
            "Hello,\r\n\r\n{line}\r\n>\r\n--\r\nAnn\r\nBest\r\nAnna\r\nLyon\r\n06 12 34 56 78\r\n01 23 45 67 89\r\n# old: {LINK}\r\nhttps://example.com/ann\r\nhttps://swaroopg92.github.io/penpa-edit/\r\n"
        );
        assert_eq!(puzzles(&email), [(3, GRID.to_owned())], "{line}");
        assert_eq!(value(&read(&email, None, None).unwrap(), "grid"), GRID);
    }
    assert_eq!(
        puzzles(&format!("{LINK} and {LINK}\nThanks!")),
        [(1, GRID.into()), (1, GRID.into())]
    );
    for line in [
        format!("{LINK},{LINK}/"),
        format!("一：{LINK}、二：{LINK}/"),
        format!("A {LINK}; B nurikabe/3/2/g2j"),
    ] {
        assert_eq!(puzzles(&line), [(1, GRID.into()), (1, GRID.into())], "{line}");
    }
    assert!(
        puzzles(&format!("Week 1\n{LINK}\nnurikab/3/2/g2j Monday"))[1].1.contains("did you mean")
    );
    let last_is_a_clue = "See https://puzz.link/p?nurikabe/3/1/1g. and tell me";
    assert_eq!(puzzles(last_is_a_clue), [(1, "1 . ?".into())]);
}

#[test]
fn in_a_list_of_links_a_line_that_is_none_is_an_error() {
    let found = puzzles(&format!("{LINK}\nnurikabe 3 2 g2j\n{LINK} # again\n"));
    assert_eq!([&found[0], &found[2]], [&(1, GRID.into()), &(3, GRID.into())]);
    assert!(found[1].1.contains("is not a genre"), "{found:?}");
}

#[test]
fn a_link_that_was_cut_is_not_read_as_a_whole_one() {
    for link in [
        "nurikabe/8/7/h3k2l1k3q2l1h...",
        "nurikabe/8/7/h3k2l1k3q2l1h…",
        "nurikabe/8/7/h3k2...g1o4",
        "nurikabe/3/2/g2i...",
        "mashu/6/6/02a06...",
        "lits/6/6/a8...",
        "yajilin/5/5/a1...",
    ] {
        let link = format!("https://puzz.link/p?{link}");
        assert!(read_link(&link).unwrap_err().to_string().contains("cut short"), "{link}");
        assert!(puzzles(&format!("Hi,\nsee {link} please"))[0].1.contains("cut short"), "{link}");
    }
    assert_eq!(value(&read_link("nurikabe/3/2/g2g.../").unwrap(), "grid"), ". 2 ./? ? ?");
    assert!(read_link("nurikabe/3/2/g2").unwrap().notes()[0].message().contains("cut short"));
    let galaxies = puzzles("Hi,\n> see galaxies:7x7:ehrqvib\n> fpuizch\n");
    assert!(galaxies[0].1.contains("broken over two lines"), "{galaxies:?}");
    let wrapped = puzzles("Hi,\nhttps://puzz.link/p?nurikabe/3/2/g2\nh1g\n");
    assert!(wrapped[0].1.contains("broken over two lines"), "{wrapped:?}");
}

#[test]
fn a_blank_yajilin_clue_is_written_as_a_grey_cell() {
    for link in ["yajilin/b/3/3/d+d", "yajilin/3/3/d0.d"] {
        let written = write_link(read_link(link).unwrap().document()).unwrap();
        assert_eq!(written.url(), "https://puzz.link/p?yajilin/b/3/3/d+d");
    }
}

#[test]
fn an_array_and_a_page_of_blocks_hold_several_puzzles() {
    let array = "[\n {\"grid\": \"1 .\"},\n 7,\n {\n  \"grid\": \"2 .\"\n }\n]";
    let found = puzzles(array);
    assert_eq!([&found[0], &found[2]], [&(2, "1 .".into()), &(4, "2 .".into())]);
    assert!(found[1].0 == 3 && found[1].1.contains("object"), "{found:?}");
    assert!(puzzles("[\n{\"grid\": 1},\n]")[0].1.starts_with("line 3, column 1: the JSON array"));
    assert!(read(array, None, None).unwrap_err().to_string().contains("several"));
    assert_eq!(
        puzzles("```json\n[{\"grid\": \"1\"},\n{\"grid\": \"2\"}]\n```\n"),
        [(2, "1".into()), (3, "2".into())]
    );
    let unmarked = "puzzle tapa\nsize 1\nproblem\n-\n";
    assert!(puzzles(&unmarked.repeat(2))[0].1.contains("`puzzle` is given twice"));
    assert_eq!(puzzles(&format!("{unmarked}begin\n{unmarked}")).len(), 2);
    let block = "begin\npuzzle tapa\nsize 1\nproblem\n-\nend\n";
    assert_eq!(puzzles(&block.repeat(2)), [(1, "-".into()), (7, "-".into())]);
}

#[test]
fn what_is_known_and_not_read_is_refused_by_name() {
    for (bytes, words) in [
        (&b"http://www.kanpen.net/nurikabe.html?problem=2/2/1_./._./"[..], "Kanpen"),
        (b"<?xml version=\"1.0\"?>\n<puzzle type=\"nurikabe\"></puzzle>", "Kanpen"),
        (b"661W2c6ZwmK-0x_p", "SBN"),
        (b"https://tinyurl.com/2abcd", "shortened URL"),
        (b"Hello,\nhere it is: bit.ly/2abcd\n", "shortened URL"),
        (b"https://sudokupad.app/abcd", "SudokuPad"),
        (b"%PDF-1.7\n", "PDF"),
        (b"\xd0\xcf\x11\xe0\0", "old Office file"),
    ] {
        let error = ReadOptions::new().with_genre("star-battle").read_bytes(bytes).unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn a_link_in_a_heading_does_not_take_the_place_of_the_grid() {
    for (genre, key, grid) in [
        ("masyu", "grid", "b..\n...\n..b"),
        ("lits", "regions", "AABB\nAABB\nCCCC"),
        ("tapa", "grid", ". 1,3\n1 ."),
        ("lits", "regions", "AA AA BB\nAA AA BB"),
        ("lits", "regions", "red red blue blue\nred red blue blue"),
        ("nurikabe", "grid", "2../.../..1"),
    ] {
        for heading in
            [format!("Based on {LINK}"), "From https://www.janko.at/Raetsel/1.htm".into()]
        {
            // In two reads, as from a pipe.
            let heading = heading + "\n";
            let options = ReadOptions::new().with_genre(genre);
            let part = options.split(heading.as_bytes().chain(grid.as_bytes())).next().unwrap();
            assert_eq!(
                value(&options.read_part(&part.unwrap()).unwrap(), key),
                grid.replace('\n', "/")
            );
        }
    }
}

#[test]
fn a_link_in_prose_of_another_genre_than_was_named_gets_a_warning() {
    assert!(
        warnings(&read(&format!("See {LINK}"), None, Some("tapa")).unwrap()).contains("nurikabe")
    );
    let broken = puzzles("Hi,\nhttps://example.com/penpa-edit/#m=solve&p=abcd\n&a=efgh\n");
    assert!(broken[0].1.contains("broken over two lines"), "{broken:?}");
}
