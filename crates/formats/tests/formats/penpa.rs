//! Penpa+ links. The drawings are made here, on a board of 3 rows and 4 columns.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::bufread::{DeflateDecoder, DeflateEncoder};
use quadrille_core::{Document, ReadError};
use quadrille_formats::{Format, Input, ReadOptions, is_link, read_link, write_penpa};
use serde_json::{Value, json};

use crate::{value, warnings};

/// The canvas has two more cells on every side.
const WIDTH: usize = 8;
const AREA: usize = 7 * WIDTH;

/// The number of a cell, with rows and columns from 1.
fn cell(row: usize, col: usize) -> String {
    ((row + 1) * WIDTH + col + 1).to_string()
}

/// The key of a line between two corners, each named by the cell to its upper left.
fn border(from: (usize, usize), to: (usize, usize)) -> String {
    let corner = |(row, col)| AREA + (row + 1) * WIDTH + col + 1;
    format!("{},{}", corner(from), corner(to))
}

fn numbers(clues: &[(usize, usize, &str)]) -> Value {
    clues.iter().map(|&(row, col, text)| (cell(row, col), json!([text, 1, "1"]))).collect()
}

fn shaded(cells: &[(usize, usize)], colour: u32) -> Value {
    cells.iter().map(|&(row, col)| (cell(row, col), json!(colour))).collect()
}

fn pack(text: &str) -> String {
    let mut bytes = Vec::new();
    DeflateEncoder::new(text.as_bytes(), Compression::fast()).read_to_end(&mut bytes).unwrap();
    STANDARD.encode(bytes)
}

fn unpack(data: &str) -> String {
    let mut text = String::new();
    DeflateDecoder::new(&STANDARD.decode(data).unwrap()[..]).read_to_string(&mut text).unwrap();
    text
}

#[derive(Clone)]
struct Page {
    lines: Vec<String>,
    check: Option<Value>,
}

impl Page {
    fn new(question: Value) -> Page {
        let mut lines = vec![String::new(); 19];
        lines[0] = "square,4,3,38,0,1,1,190,152,0,0,0,0,0,0,Title: ,Author: ,,,OFF,false".into();
        lines[3] = question.to_string();
        lines[5] = "[18,1,1,1,5,1,1,1,5,1,1,1]".into();
        Page { lines, check: None }
    }

    fn line(mut self, index: usize, text: impl ToString) -> Page {
        self.lines[index] = text.to_string();
        self
    }

    fn heading(mut self, old: &str, new: &str) -> Page {
        self.lines[0] = self.lines[0].replacen(old, new, 1);
        self
    }

    fn tagged(self, tag: &str) -> Page {
        self.line(17, json!([tag]))
    }

    fn checked(self, check: Value) -> Page {
        Page { check: Some(check), ..self }
    }

    fn link(&self) -> String {
        let puzzle = pack(&self.lines.join("\n").replace('z', "zZ"));
        let check = self.check.as_ref().map(|check| format!("&a={}", pack(&check.to_string())));
        format!("https://example.org/penpa-edit/#m=edit&p={puzzle}{}", check.unwrap_or_default())
    }

    fn read(&self, genre: &str) -> Result<Input, ReadError> {
        ReadOptions::new().with_genre(genre).read_line(Format::Links, &self.link())
    }

    fn get(&self, genre: &str, key: &str) -> String {
        value(&self.read(genre).unwrap(), key)
    }
}

#[track_caller]
fn assert_refused(read: Result<Input, ReadError>, cause: &str) {
    let error = read.expect_err(cause);
    let problem = &error.problems()[0];
    let said = format!("{} {}", problem.message(), problem.help().unwrap_or_default());
    assert!(said.contains(cause), "{said}");
}

fn nurikabe() -> Page {
    Page::new(json!({ "number": numbers(&[(1, 1, "2"), (3, 4, "3")]) }))
}

const NURIKABE: &str = "2 . . ./. . . ./. . . 3";

fn wall_down_the_middle() -> Value {
    json!({ border((0, 2), (3, 2)): 2 })
}

#[test]
fn a_link_reads_the_same_however_it_is_pasted() {
    let titled = |number| nurikabe().tagged("nurikabe").heading("Title: ", &format!("{number}"));
    let mut links = (0..).map(|number: u32| titled(number).link());
    let link = links.find(|link| link.contains('+')).unwrap();
    let encoded = |text: &str| {
        percent_encoding::utf8_percent_encode(text, percent_encoding::NON_ALPHANUMERIC).to_string()
    };
    for pasted in [
        link.replace('#', "?"),
        link.replace('&', "&amp;"),
        link.replace('+', " "),
        link.replace('+', "%2B"),
        link.replace("example.org/penpa-edit/", "example.org/play.html"),
        link.replace("https://", ""),
        link.trim_end_matches('=').to_owned(),
        format!("<{link}>"),
        format!("{link}."),
        format!("{link}&q=1  # Sunday"),
        encoded(&link),
        format!("https://example.org/go?url={}&id=7", encoded(&encoded(&link))),
    ] {
        assert!(is_link(&pasted), "{pasted}");
        assert_eq!(value(&read_link(&pasted).expect(&pasted), "grid"), NURIKABE);
    }
    assert!(!is_link("penpa-edit/sunday.txt"));
    assert_refused(read_link(&format!("{link} {link}")), "several Penpa+ links");
    assert_refused(read_link(&format!("{link} is fun")), "stands alone");
}

#[test]
fn a_link_that_is_cut_anywhere_says_so() {
    let link = nurikabe().tagged("nurikabe").checked(json!([["19"], [], [], [], [], []])).link();
    let (puzzle, check) = (link.find("p=").unwrap(), link.find("&a=").unwrap());
    let data_end = |end: usize| link[..end].trim_end_matches('=').len() - 1;
    for end in (puzzle..data_end(check)).chain(check + 3..data_end(link.len())) {
        assert_refused(read_link(&link[..end]), "cut short");
        assert_refused(read_link(&format!("{}...", &link[..end])), "cut short");
    }
}

#[test]
fn a_puzz_link_address_inside_is_read_as_itself() {
    let site = "https://example.org/penpa-edit/#m=edit&p=";
    let input = read_link(&format!("{site}https://puzz.link/p?nurikabe/4/3/2p3")).unwrap();
    assert_eq!(value(&input, "grid"), NURIKABE);
    assert_refused(read_link(&site.repeat(10_000)), "several Penpa+ links");
}

#[test]
fn sizes_are_bounded() {
    for bomb in ["0".repeat(5 << 20), "z8".repeat(1 << 20)] {
        assert_refused(read_link(&format!("x#m=edit&p={}", pack(&bomb))), "limit of 4 MiB");
    }
    assert_refused(nurikabe().heading("4,3", "4,99999999").read("nurikabe"), "256×256");
    assert_refused(nurikabe().line(5, "[18,9999]").read("nurikabe"), "not on its grid");
    assert_refused(nurikabe().line(5, "[18,-19]").read("nurikabe"), "damaged");
    assert_refused(nurikabe().line(3, "[".repeat(9999)).read("nurikabe"), "damaged");
}

#[test]
fn other_grids_are_refused_by_name() {
    assert_refused(nurikabe().heading("square", "hex").read("nurikabe"), "hexagonal");
    assert_refused(nurikabe().heading("square", "pyramid").read("nurikabe"), "`pyramid`");
    assert_refused(nurikabe().heading("38,0", "38,45").read("nurikabe"), "tilted");
    let notched = "[18,1,1,6,1,1,1,5,1,1,1]";
    assert_refused(nurikabe().line(5, notched).read("nurikabe"), "lacks r1c4");
    let lits = Page::new(json!({ "lineE": wall_down_the_middle() })).line(5, notched);
    assert_eq!(lits.get("lits", "regions"), "1 1 2 #/1 1 2 2/1 1 2 2");
    assert_refused(nurikabe().read("snail"), "does not read `snail`");
}

#[test]
fn whatever_the_genre_does_not_use_is_refused_by_name() {
    let middle = cell(2, 2);
    for (key, drawn, name) in [
        ("thermo", json!([[27, 28]]), "a thermometer at r2c2"),
        ("killercages", json!([[], [27]]), "a cage"),
        ("sparkles", json!({ "27": 1 }), "`sparkles`"),
        ("surface", json!({ &middle: 1 }), "a shaded cell at r2c2"),
        ("surface", json!({ &middle: 7 }), "a coloured cell at r2c2"),
        ("symbol", json!({ &middle: [1, "circle_L", 1] }), "a circle at r2c2"),
        ("line", json!({ "27,28": 2 }), "a line at r2c2-r2c3"),
        ("line", json!({ "27,36": 2 }), "slanted"),
        ("lineE", wall_down_the_middle(), "a border at r1c2-r1c3"),
        ("deletelineE", json!({ border((1, 1), (1, 2)): 1 }), "an erased grid line"),
        ("number", numbers(&[(2, 2, "A")]), "the text `A` at r2c2"),
        ("number", numbers(&[(0, 2, "3")]), "the number `3` outside the board"),
        ("number", json!({ &middle: ["3", 6, "1"] }), "the circled number `3`"),
        ("number", json!({ &middle: ["13", 1, "4"] }), "the Tapa clue `13`"),
        ("number", json!({ "18": ["1", 1, "1"], "27": ["3", 10, "1"] }), "coloured number `3`"),
        ("numberS", json!({ "332": ["3", 1] }), "in a corner of r2c2"),
    ] {
        assert_refused(Page::new(json!({ key: drawn })).read("nurikabe"), name);
    }
    let picture = format!("false,{}", pack(r#"{"url":"https://example.org/a.png"}"#));
    assert_refused(nurikabe().heading("false", &picture).read("nurikabe"), "background picture");
    let leftovers = json!({ "thermo": [[]], "number": numbers(&[(1, 1, ""), (2, 2, "3")]) });
    assert_eq!(Page::new(leftovers).get("nurikabe", "grid"), ". . . ./. 3 . ./. . . .");
}

#[test]
fn a_turned_board_reads_as_it_is_shown() {
    let page = Page::new(json!({ "number": { cell(1, 1): ["1_2", 1, "2"] } }));
    assert_eq!(page.get("yajilin", "grid"), "1> . . ./. . . ./. . . .");
    let turned = page.clone().heading("38,0", "38,90");
    assert_eq!(turned.get("yajilin", "grid"), ". . 1v/. . ./. . ./. . .");
    let mirrored = page.heading("38,0,1", "38,0,-1");
    assert_eq!(mirrored.get("yajilin", "grid"), ". . . 1</. . . ./. . . .");
}

#[test]
fn a_custom_colour_decides_a_pearl() {
    let pearl = Page::new(json!({ "symbol": { "18": [1, "circle_L", 1] } })).line(13, 1);
    let coloured = |colour| pearl.clone().line(14, json!({ "symbol": { "18": colour } }));
    assert!(coloured("rgba(0, 0, 0, 1)").get("masyu", "grid").starts_with('b'));
    assert_refused(coloured("#ff0000").read("masyu"), "a coloured circle at r1c1");
}

#[test]
fn shading_in_the_question_is_a_hole_only_where_that_is_clear() {
    let page = |borders| Page::new(json!({ "surface": shaded(&[(1, 1)], 4), "lineE": borders }));
    let fenced = page(json!({ border((0, 1), (1, 1)): 2, border((1, 0), (1, 1)): 2 }));
    let input = fenced.read("lits").unwrap();
    assert_eq!(value(&input, "regions"), "# 1 1 1/1 1 1 1/1 1 1 1");
    assert!(warnings(&input).contains("read as holes"));
    assert_refused(page(json!({})).read("lits"), "no border to show that it is a hole");
    assert_refused(fenced.read("star-battle"), "a shaded cell at r1c1");
    assert_refused(fenced.read("heyawacky"), "a shaded cell at r1c1");
    let grey = Page::new(json!({ "surface": shaded(&[(1, 1)], 8) }));
    assert_refused(grey.read("yajilin"), "a blank clue or a given");
    assert!(warnings(&grey.read("heyawacky").unwrap()).contains("were left out"));
}

#[test]
fn a_star_count_comes_from_the_margin() {
    let star = json!({ cell(0, 4): [2, "star", 2] });
    let page =
        |text, symbol| Page::new(json!({ "number": numbers(&[(0, 3, text)]), "symbol": symbol }));
    assert_eq!(page("2", star).get("star-battle", "stars"), "2");
    assert_eq!(page("3★", json!({})).get("star-battle", "stars"), "3");
    assert_refused(page("2", json!({})).read("star-battle"), "`2` outside the board");
    let told = ReadOptions::new().with_genre("star-battle").with_stars(5);
    assert_eq!(value(&told.read(&Page::new(json!({})).link()).unwrap(), "stars"), "5");
}

#[test]
fn a_tag_is_trusted_only_if_the_drawing_fits_it() {
    let untold = |page: Page| read_link(&page.link());
    assert_eq!(value(&untold(nurikabe().tagged("nurikabe")).unwrap(), "genre"), "nurikabe");
    assert_refused(untold(nurikabe()), "`--genre`; the drawing fits fillomino, nurikabe");
    assert_refused(untold(nurikabe().tagged("masyu")), "the number `2` at r1c1");
    assert_refused(untold(nurikabe().tagged("shikaku")), "areas do not add up");
    assert_refused(untold(nurikabe().tagged("tapa")), "not drawn as Tapa clues");
    let tapa = Page::new(json!({ "number": { "18": ["3", 1, "4"] } }));
    assert_refused(untold(tapa.tagged("nurikabe")), "are drawn as Tapa clues");
    let rooms = Page::new(json!({ "lineE": wall_down_the_middle() }));
    assert_refused(untold(rooms.tagged("heyawake")), "like a LITS");
    assert_refused(untold(nurikabe().tagged("cave")), "`cave`");
    assert_refused(untold(nurikabe().line(17, json!(["nurikabe", "snake"]))), "mix their rules");
    let titled = |title| nurikabe().tagged("shikaku").heading("Title: ", title);
    assert_refused(untold(titled("Title: Fillomino 3")), "speak of Fillomino");
    assert_eq!(value(&untold(titled("Title: Shikaku 3")).unwrap(), "genre"), "shikaku");
    let looped = nurikabe().tagged("nurikabe").checked(json!([[], ["27,28,1"], [], [], [], []]));
    assert_refused(untold(looped), "another kind of mark");

    let overruled = nurikabe().tagged("nurikabe").read("fillomino").unwrap();
    assert_eq!(value(&overruled, "genre"), "fillomino");
    assert!(warnings(&overruled).contains("tagged `nurikabe`"));
}

#[test]
fn texts_are_read_as_a_browser_shows_them_and_rules_get_a_warning() {
    let with = |texts| nurikabe().heading("Title: ,Author: ,,", texts).read("nurikabe").unwrap();
    let input = with("Title: <b>Fizz</b>%2C 1 < 2,Author: A &amp; B,http://x/a,b,No 2x2%2Da%2Fb");
    let texts = ["title", "author", "source", "notes"].map(|key| value(&input, key));
    assert_eq!(texts, ["Fizz, 1 < 2", "A & B", "http://x/a,b", "No 2x2/a=b"]);
    assert!(warnings(&input).contains("may describe a variant"));
    let plain = with(",,,Standard Nurikabe rules apply.");
    assert_eq!(value(&plain, "notes"), "Standard Nurikabe rules apply.");
    assert_eq!(warnings(&plain), "");
    assert_ne!(warnings(&with(",,,Standard Fillomino rules.")), "");
    assert_ne!(warnings(&with(",,,<img src%2F'rules.png'>")), "");
}

#[test]
fn an_answer_layer_is_the_solution_only_when_it_is_finished() {
    let sea = [(1, 2), (2, 2), (3, 1), (3, 2), (1, 3), (1, 4), (2, 3)];
    let drawn = |cells| nurikabe().line(4, json!({ "surface": shaded(cells, 1) }));
    assert_eq!(drawn(&sea).get("nurikabe", "solution"), ". # # #/. # # ./# # . .");
    for count in 1..sea.len() {
        let input = drawn(&sea[..count]).read("nurikabe").unwrap();
        assert_eq!(value(&input, "solution"), "");
        assert_eq!(input.attempt().unwrap().lines().count(), count);
        assert!(warnings(&input).contains("kept as an attempt"));
    }
    let other = nurikabe().line(4, json!({ "line": { "27,28": 3 } })).read("nurikabe").unwrap();
    assert!(warnings(&other).contains("answer layer is left out"));
}

#[test]
fn an_answer_check_is_the_solution_unless_it_lacks_a_kind_of_mark() {
    let wrong = nurikabe().checked(json!([[[19, 1], [20, 2]], [], [], [], [], []]));
    assert_eq!(wrong.get("nurikabe", "solution"), ". # . ./. . . ./. . . .");
    assert_eq!(wrong.read("nurikabe").unwrap().attempt(), None);
    let either = (nurikabe().heading("false", "true"))
        .line(16, json!({ "sol_or_surface": true, "sol_or_circle": true }))
        .checked(json!([["19"], ["20"]]));
    assert_eq!(either.get("nurikabe", "solution"), ". # . ./. . . ./. . . .");

    let yajilin = Page::new(json!({ "number": numbers(&[(2, 2, "?"), (2, 4, "?")]) }));
    let ring = ["18,19", "19,20", "20,28", "28,36", "35,36", "34,35", "26,34", "18,26"];
    let lines =
        yajilin.clone().checked(json!([[], ring.map(|it| format!("{it},1")), [], [], [], []]));
    assert_eq!(lines.get("yajilin", "solution"), "┌ ─ ┐ #/│ . │ ./└ ─ ┘ #");
    let inner = format!("{},1", border((0, 2), (1, 2)));
    for (genre, page) in [
        ("yajilin", yajilin.checked(json!([["21"], [], [], [], [], []]))),
        ("fillomino", nurikabe().checked(json!([[], [], [], [], ["19,2"], []]))),
        ("slitherlink", nurikabe().checked(json!([[], [], [inner], [], [], []]))),
    ] {
        let input = page.read(genre).unwrap();
        assert_eq!((value(&input, "solution"), input.attempt().is_some()), (String::new(), true));
        assert!(warnings(&input).contains("answer check is not a finished solution"), "{genre}");
    }
}

fn written(toml: &str) -> Result<String, String> {
    let link = write_penpa(&Document::parse(toml).unwrap());
    link.map(|link| link.url().to_owned()).map_err(|error| error.to_string())
}

#[test]
fn a_written_link_has_the_check_that_penpa_makes_and_keeps_text_as_text() {
    let title = r#"<img src=x> zS, "line" &amp; %2C"#;
    let link = written(&format!(
        "genre = 'fillomino'\ntitle = '{title}'\nauthor = \"a\\nb\"\n\
         grid = ['2 . . .', '. . . .', '. . . 10']\n\
         solution = ['2 2 10 10', '10 10 10 10', '10 10 10 10']"
    ));
    let link = link.unwrap();
    let (puzzle, check) = link.split_once("#m=solve&p=").unwrap().1.split_once("&a=").unwrap();
    assert!(unpack(check).starts_with(r#"[[],[],[],[],["19,2","20,10","#));
    assert!(!unpack(puzzle).contains('<') && unpack(puzzle).split('\n').count() == 19);
    let input = read_link(&link).unwrap();
    assert_eq!([value(&input, "title"), value(&input, "author")], [title, "a/b"]);
    assert_eq!(value(&input, "notes"), "");
}

#[test]
fn holes_walls_and_choices_of_rule_come_back() {
    for (toml, key, kept) in [
        ("genre = 'tapa'\ngrid = ['? .', '. .']", "allow_zero", ""),
        ("genre = 'tapa'\ngrid = ['1 .', '. .']\nallow_zero = true", "allow_zero", "true"),
        ("genre = 'heyawacky'\nregions = '1 2'\ngrid = '. .'\nreentry = true", "reentry", "true"),
        ("genre = 'lits'\nregions = ['1 1', '1 1']\nwalls = ['r1c1-r1c2']", "walls", "r1c1-r1c2"),
        ("genre = 'lits'\nregions = ['1 #', '1 1']", "regions", "1 #/1 1"),
        ("genre = 'star-battle'\nstars = 3\nregions = ['1 #', '2 2']", "regions", "1 #/2 2"),
        ("genre = 'kakuro'\ngrid = ['# 0\\', '\\3 3']", "grid", "# 0\\/\\3 3"),
        ("genre = 'tapa'\ngrid = '0 .'\nsolution = '. .'", "solution", ". ."),
    ] {
        let input = read_link(&written(toml).unwrap()).expect(toml);
        assert_eq!((value(&input, key), warnings(&input)), (kept.to_owned(), String::new()));
    }
}

#[test]
fn what_penpa_cannot_hold_is_named() {
    let wide = format!("genre = 'masyu'\ngrid = '{}'", ". ".repeat(101));
    for (toml, why) in [
        ("genre = 'snail'", "no genre `snail`"),
        (&wide, "stops at 100×100"),
        ("genre = 'tapa'\ngrid = '1,12 .'", "`1,12` at r1c1"),
        ("genre = 'lits'\nregions = '1 1'\nwalls = ['r1c1-r1c2']", "in several pieces"),
        ("genre = 'star-battle'\nstars = 1\nregions = ['1 2', '2 1']", "r1c1 and r2c2 belong"),
        ("genre = 'lits'\nregions = ['1 #', '1 #']", "all holes"),
    ] {
        let error = written(toml).unwrap_err();
        assert!(error.contains(why), "{error}");
    }
}
