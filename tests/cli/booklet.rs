//! Booklets and pictures, read back with another PDF library.

use lopdf::{Document, Object};
use serde_json::json;

use crate::sandbox::{POND, Sandbox, record};

const PUZZLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../puzzles");

struct Pdf(Document);

impl Pdf {
    fn open(sandbox: &Sandbox, name: &str) -> Pdf {
        Pdf(Document::load(sandbox.path(name)).unwrap())
    }

    /// Runs `booklet`, which must succeed.
    fn booklet(sandbox: &Sandbox, arguments: &str) -> Pdf {
        let run = sandbox.run(&format!("booklet {arguments} -o book.pdf"));
        assert_eq!(run.code, 0, "{run}");
        Pdf::open(sandbox, "book.pdf")
    }

    /// The words of each page, with one space between them.
    fn pages(&self) -> Vec<String> {
        let text = |page| self.0.extract_text(&[page]).unwrap();
        let words = |text: String| text.split_whitespace().collect::<Vec<_>>().join(" ");
        self.0.get_pages().into_keys().map(text).map(words).collect()
    }

    fn size(&self, page: u32) -> [i32; 2] {
        let page = self.0.get_dictionary(self.0.get_pages()[&page]).unwrap();
        let sides = page.get(b"MediaBox").and_then(Object::as_array).unwrap();
        [2, 3].map(|index| sides[index].as_float().unwrap().round() as i32)
    }

    fn has_colour(&self) -> bool {
        let content = |page| self.0.get_and_decode_page_content(page).unwrap().operations;
        self.0.page_iter().flat_map(content).any(|it| it.operator.eq_ignore_ascii_case("rg"))
    }
}

/// A Nurikabe of one row, whose one island fills it.
fn strip(cells: usize, keys: serde_json::Value) -> String {
    let mut puzzle =
        json!({ "genre": "nurikabe", "grid": format!("{cells}{}", " .".repeat(cells - 1)) });
    puzzle.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    format!("{puzzle}\n")
}

#[test]
fn every_genre_is_printed_with_its_rules_and_numbered_solutions() {
    let sandbox = Sandbox::new();
    let run = sandbox.command("booklet -o book.pdf --json").arg(PUZZLES).output().unwrap();
    let objects = crate::sandbox::Run::from(run).objects();
    let (summary, puzzles) = objects.split_last().unwrap();
    let pdf = Pdf::open(&sandbox, "book.pdf");
    let pages = pdf.pages();
    assert_eq!(
        summary,
        &json!({ "output": "book.pdf", "puzzles": puzzles.len(), "pages": pages.len(), "warnings": [] })
    );
    assert!(pdf.has_colour() && pdf.size(1) == [595, 842]);
    for (page, number) in pages.iter().zip(1..).skip(1) {
        assert!(page.ends_with(&format!("Logic Puzzles {number}")), "{page}");
    }
    for genre in sandbox.run("genres --json").objects() {
        let [id, name] = ["genre", "name"].map(|key| genre[key].as_str().unwrap());
        let rules = sandbox.run(&format!("rules {id} --json")).object();
        let opening = format!("{name} • {}", rules["for_players"][0].as_str().unwrap());
        let page = pages.iter().position(|page| page.starts_with(&opening)).expect(id);
        assert!(pages[0].contains(&format!("{name} {}", page + 1)), "{id} in {}", pages[0]);
    }
    let solutions = pages.iter().position(|page| page.starts_with("Solutions")).unwrap();
    let (front, back) = (pages[1..solutions].join(" "), pages[solutions..].join(" "));
    for title in puzzles.iter().map(|puzzle| puzzle["title"].as_str().unwrap()) {
        let is_in_both = |number| {
            let heading = format!(" {number} {title} ");
            front.contains(&heading) && back.contains(&heading)
        };
        assert!((1..=puzzles.len()).any(is_in_both), "{title}");
    }
}

#[test]
fn fonts_are_embedded_in_part_and_the_bytes_never_vary() {
    let sandbox = Sandbox::new();
    let pdf = Pdf::booklet(&sandbox, "pond.toml");
    let dictionaries = || pdf.0.objects.values().filter_map(|object| object.as_dict().ok());
    let fonts: Vec<_> = dictionaries().filter(|it| it.has_type(b"FontDescriptor")).collect();
    assert!(fonts.len() == 2 && fonts.iter().all(|font| font.has(b"FontFile2")));
    let first = std::fs::read(sandbox.path("book.pdf")).unwrap();
    Pdf::booklet(&sandbox, "pond.toml --jobs 1");
    assert!(first.len() < 60_000 && first == std::fs::read(sandbox.path("book.pdf")).unwrap());
}

#[test]
fn every_puzzle_that_fails_is_named_and_nothing_is_written() {
    let sandbox = Sandbox::new();
    sandbox.write("two.jsonl", record("nurikabe", ". 2 .")).write("book.pdf", "%PDF-old");
    sandbox.write("none.jsonl", record("nurikabe", "5 .")).write("bad.toml", "grid = 7");
    sandbox.write("wrong.toml", format!("{POND}solution = '''\n{}'''", ". . . . .\n".repeat(4)));
    let run = sandbox.run("booklet two.jsonl pond.toml none.jsonl wrong.toml -o book.pdf");
    for named in ["two.jsonl:1: multiple", "none.jsonl:1: none", "(Pond): wrong-solution", "3 of 4"]
    {
        assert!(run.code == 1 && run.stderr.contains(named), "{named}: {run}");
    }
    for (arguments, code, says) in [
        ("pond.toml bad.toml -o book.pdf", 2, "bad.toml"),
        ("pond.toml -o book.pdf --timeout 0.000000001", 3, "timeout"),
        ("pond.toml", 2, "-o book.pdf"),
        ("pond.toml -o pond.toml", 2, ".pdf"),
        ("pond.toml -o book.pdf --per-page 0", 2, "1..=12"),
        ("pond.toml -o book.pdf --lang de", 2, "en, fr"),
    ] {
        let run = sandbox.run(&format!("booklet {arguments}"));
        assert!(run.code == code && run.stderr.contains(says), "{arguments}: {run}");
    }
    assert_eq!(sandbox.read("book.pdf"), "%PDF-old");
}

#[test]
fn an_input_is_never_overwritten_but_an_earlier_booklet_is() {
    let sandbox = Sandbox::new();
    sandbox.write("pond.txt", POND);
    let run = sandbox.run("booklet pond.txt -o pond.txt");
    assert!(run.code == 2 && sandbox.read("pond.txt") == POND, "{run}");
    sandbox.write("in/pond.toml", POND).write("in/book.pdf", "%PDF-old");
    assert_eq!(sandbox.run("booklet in -o in/book.pdf").code, 0);
    assert_eq!(Pdf::open(&sandbox, "in/book.pdf").pages().len(), 3);
}

#[test]
fn puzzles_are_sorted_and_shared_out_as_asked() {
    let sandbox = Sandbox::new();
    let akari = json!({ "genre": "akari", "grid": "1 .", "title": "Bee", "difficulty": "Hard" });
    let lines = [
        strip(2, json!({ "title": "Ant", "difficulty": "expert" })),
        format!("{akari}\n"),
        strip(3, json!({ "title": "Cat", "difficulty": "three stars" })),
    ];
    sandbox.write("in.jsonl", lines.concat());
    for (sort, order) in [
        ("input", ["1 Ant Expert", "2 Bee Hard", "3 Cat Easy"]),
        ("genre", ["1 Bee Hard", "2 Cat Easy", "3 Ant Expert"]),
        ("difficulty", ["1 Cat Easy", "2 Bee Hard", "3 Ant Expert"]),
    ] {
        let text = Pdf::booklet(&sandbox, &format!("in.jsonl --sort {sort}")).pages().concat();
        assert!(order.iter().all(|heading| text.contains(heading)), "{sort}: {text}");
        assert_eq!(text.contains("Akari (rules on page 2)"), sort != "genre");
    }
    sandbox.write(
        "many.jsonl",
        (1..=13).map(|n| strip(1 + n % 5, json!({ "author": "Zed" }))).collect::<String>(),
    );
    for most in 1..=12 {
        let pages =
            Pdf::booklet(&sandbox, &format!("many.jsonl --sort input --per-page {most}")).pages();
        let counts: Vec<usize> = pages[1..].iter().map(|it| it.matches("Zed").count()).collect();
        assert_eq!((counts.iter().max(), counts.iter().sum()), (Some(&most), 13));
    }
}

#[test]
fn a_wide_grid_gets_a_page_on_its_side_and_a_vast_one_a_warning() {
    let sandbox = Sandbox::new();
    let field = |cols: usize, rows: usize| {
        let row = " .".repeat(cols - 1);
        record("nurikabe", &format!("{}{row}{}", cols * rows, format!("\n.{row}").repeat(rows - 1)))
    };
    sandbox.write("wide.jsonl", field(36, 20)).write("vast.jsonl", field(80, 2));
    let pdf = Pdf::booklet(&sandbox, "wide.jsonl --paper letter --sort input");
    assert_eq!([pdf.size(2), pdf.size(3), pdf.size(4)], [[612, 792], [792, 612], [612, 792]]);
    let run = sandbox.run("booklet wide.jsonl vast.jsonl -o book.pdf");
    assert!(
        run.stderr.contains("vast.jsonl:1: even on") && !run.stderr.contains("wide.jsonl"),
        "{run}"
    );
}

#[test]
fn names_stay_text_and_one_that_no_font_has_is_reported() {
    let (sandbox, title) = (Sandbox::new(), "</text> Łódź & (a) long way round the pond, and back");
    // Unicode has no character at this place, so no machine has a font for it.
    sandbox.write("in.jsonl", strip(2, json!({ "title": title, "author": "A\u{378}\u{1b}" })));
    let run = sandbox.run("booklet in.jsonl -o book.pdf --per-page 12");
    assert!(run.stderr.contains(&format!("in.jsonl:1 ({title}): no installed font")), "{run}");
    let pages = Pdf::open(&sandbox, "book.pdf").pages();
    assert!(pages[1].contains(title) && pages[1].contains("by A\u{fffd}\\u{1b}"), "{}", pages[1]);
    let run = sandbox.pipe("show - -o a.png", &strip(2, json!({ "title": "\u{378}" })));
    assert!(run.code == 0 && run.stderr.contains("no installed font"), "{run}");
}

#[test]
fn french_in_black_and_white_has_no_english_and_no_colour() {
    let sandbox = Sandbox::new();
    sandbox.run("generate ondulo --seed 3 -o field.toml");
    let pdf = Pdf::booklet(&sandbox, "field.toml pond.toml --mono --lang fr --sort difficulty");
    let text = pdf.pages().join(" ");
    for french in [
        "Jeux de logique",
        "2 grilles",
        "Règles",
        "Exemple",
        "Facile",
        "À placer",
        "Signaux",
        "jaune",
    ] {
        assert!(text.contains(french), "{french}: {text}");
    }
    for english in [" the ", " by ", "Easy", "uzzle", "returns", " red", " Y ", " W ", "place "] {
        assert!(!text.replace("leur place ", "").contains(english), "{english}: {text}");
    }
    assert!(!pdf.has_colour());
}

#[test]
fn a_field_to_probe_is_printed_as_signals_that_settle_it() {
    let sandbox = Sandbox::new();
    sandbox.run("generate ondulo --seed 3 -o field.toml");
    let pages = Pdf::booklet(&sandbox, "field.toml --sort input").pages();
    let (_, signals) = pages[2].split_once("Signals: ").unwrap();
    let (signals, _) = signals.split_once(" Same").unwrap();
    let typed = |it: &str| it.replace('↔', " ").replace("returns", &it[..2]);
    let signals: Vec<String> = signals.split(", ").map(typed).collect();
    let mut paper = sandbox.run("convert field.toml --to json").object();
    for module in paper["modules"].as_array_mut().unwrap() {
        *module = json!({ "shape": module["shape"], "colour": module["colour"] });
    }
    let paper = json!({ "genre": "ondulo", "modules": paper["modules"], "signals": signals });
    assert_eq!(sandbox.pipe("verify - --json", &paper.to_string()).column("verdict"), ["unique"]);
}

#[test]
fn a_rule_that_only_one_puzzle_has_is_printed_with_it() {
    let sandbox = Sandbox::new();
    sandbox.write("in.jsonl", strip(2, json!({})) + &record("nurikabe", "? . 1"));
    let pages = Pdf::booklet(&sandbox, "in.jsonl --sort input").pages();
    assert_eq!([1, 2].map(|page| pages[page].matches("A question mark").count()), [0, 1]);
}

#[test]
fn the_solved_example_is_never_one_of_the_puzzles() {
    let sandbox = Sandbox::new();
    let mut examples = Vec::new();
    for genre in sandbox.run("genres --json").column("genre") {
        let example = sandbox.run(&format!("rules {genre} --json")).column("example").concat();
        sandbox.write(&format!("in/{genre}.toml"), example);
        examples.push(genre);
    }
    let run = sandbox.run("booklet in -o book.pdf");
    assert!(run.code == 0 && !run.stderr.contains("warning"), "{run}");
    assert_eq!(
        Pdf::open(&sandbox, "book.pdf").pages().concat().matches("Example").count(),
        examples.len()
    );

    // Fillomino's example is all text.
    let example =
        |input: &str| Pdf::booklet(&sandbox, &format!("{input} --sort input")).pages().remove(1);
    sandbox.write("other.jsonl", record("fillomino", "2 ."));
    assert_ne!(example("in/fillomino.toml"), example("other.jsonl"));
}

#[test]
fn show_writes_png_and_pdf() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run("show pond.toml --solution -o a.PNG").to_string(), "--- exit 0");
    let png = std::fs::read(sandbox.path("a.PNG")).unwrap();
    // Five cells of 10 mm at 300 to the inch, and the margins.
    assert_eq!((&png[..4], &png[16..20]), (&b"\x89PNG"[..], &716_u32.to_be_bytes()[..]));
    sandbox.run("show pond.toml -o a.pdf");
    assert_eq!(Pdf::open(&sandbox, "a.pdf").pages(), ["Pond 4 3 2"]);

    let run = sandbox.pipe("show - --solution -o b.pdf", &record("nurikabe", "5 ."));
    assert!(run.code == 1 && !sandbox.path("b.pdf").exists(), "{run}");
}
