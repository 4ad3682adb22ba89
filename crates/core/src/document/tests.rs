use quadrille_grid::{Grid, Size};

use super::*;

fn parsed(text: &str) -> Document {
    Document::parse(text).unwrap()
}

fn entries(document: &Document) -> Vec<(String, Value)> {
    document.iter().map(|(key, value)| (key.to_owned(), value.clone())).collect()
}

fn places(text: &str) -> Vec<(usize, usize)> {
    let error = Document::parse(text).unwrap_err();
    let locations = error.problems().iter().filter_map(Problem::location);
    locations.map(|at| (at.line(), at.column())).collect()
}

#[test]
fn the_formatter_keeps_every_comment_with_its_key() {
    let typed = parsed(
        r#"# For the March issue.
Grid = [
  "12 . ?", # the hard row
  ". 3 .",
]
# Ask before changing it.
title = "No # comment" # working title
extra = 0x10
date = 2026-03-01
GENRE = "Nurikabe"

# Our own records.
[meta] # private
fee = 12.5 # euros
[meta.rights]
# Signed.
print = true
# The end.
"#,
    );
    let mut puzzle = Document::new("nurikabe");
    puzzle.set("grid", Value::Layer("12 . ?\n. 3 .".to_owned()));
    let expected = r#"# For the March issue.
genre = "nurikabe"
# Ask before changing it.
title = "No # comment" # working title
date = 2026-03-01

# the hard row
grid = '''
12 . ?
 . 3 .
'''

extra = 16

# Our own records.
[meta] # private
fee = 12.5 # euros

[meta.rights]
# Signed.
print = true

# The end.
"#;
    assert_eq!(typed.rewritten(puzzle.clone(), None).to_toml(), expected);
    assert_eq!(parsed(expected).rewritten(puzzle, None).to_toml(), expected);
}

#[test]
fn comments_in_lists_of_tables_and_on_removed_keys_survive() {
    let mut document = parsed("a = 1 # one\nb = 2 # two\n[[c]] # three\n# four\nd = 1\n[[c]]\n");
    document.remove("b");
    let written = document.to_toml();
    for comment in ["# one", "# two", "# three", "# four"] {
        assert_eq!(written.matches(comment).count(), 1, "{comment} in {written}");
    }
    assert_eq!(entries(&parsed(&written)), entries(&document));
}

#[test]
fn every_kind_of_value_comes_back_from_toml() {
    let document = parsed(
        r#"
"odd key" = "it's \"quoted\" \\ \t"
lines = "one\ntwo '''\n"
ends = "one\n'"
when = [1979-05-27T07:32:00Z, 07:32:00]
numbers = [-3, 1e300, 0.1, -inf]
mixed = [[], [1, "a"], { "a.b" = { c = [] } }]
[meta]
"" = 1
[meta."x y".empty]
"#,
    );
    assert_eq!(entries(&parsed(&document.to_toml())), entries(&document));
}

#[test]
fn control_characters_are_written_as_escapes() {
    let mut document = parsed("a = 1 # \u{9b}31m\n");
    let title = "\u{1b}[2J\u{9b}\u{7f}\u{202e}\r\n</text>";
    document.set("title", title);
    for written in [document.to_toml(), document.to_json()] {
        assert!(written.chars().all(|letter| matches!(letter, ' '..='~' | '\n')), "{written}");
        assert_eq!(parsed(&written).text("title").unwrap(), title);
    }
}

#[test]
fn json_that_toml_cannot_hold_still_makes_a_valid_file() {
    let document = parsed(r#"{"solution":null,"x":1,"x":2,"big":18446744073709551615}"#);
    assert_eq!(document.to_toml(), "# solution = null\nx = 2\nbig = \"18446744073709551615\"\n");
}

#[test]
fn a_long_header_is_not_repeated() {
    let tables: String = (0..100).map(|index| format!("t{index} = {{}}\n")).collect();
    let text = format!("[{}]\n{tables}", "k".repeat(1000));
    assert_eq!(parsed(&text).to_toml(), text);
}

#[test]
fn a_number_as_a_title_keeps_its_digits() {
    for typed in ["1.10", "1.0", "1e3", "-0", "7", "2.5", "123456789012345678901234"] {
        for text in [format!("id = {typed}"), format!(r#"{{"title":"\\\"1","id":{typed}}}"#)] {
            let document = parsed(&text);
            for read in [parsed(&document.to_json()), parsed(&document.to_toml()), document] {
                assert_eq!(read.text("id").unwrap(), typed, "{text}");
            }
        }
    }
    assert_eq!(parsed("id = 1_2").text("id").unwrap(), "1_2");
}

#[test]
fn other_numbers_are_written_as_they_were_typed() {
    let json =
        r#"{"meta":{"v":[1.10,1.1,{"e":1E+3}],"z":-0,"pi":3.14159265358979323846,"t":true}}"#;
    let document = parsed(json);
    assert_eq!(document.to_json(), json);
    let pi = document.get("meta").and_then(|meta| meta.get("pi"));
    assert!(matches!(pi, Some(Value::Float(_))));
    assert_eq!(parsed(&document.to_toml()).to_json(), json.replace("-0", "0"));
    let long = parsed(r#"{"meta":{"n":[-123456789012345678901234]}}"#);
    assert_eq!(long.to_toml(), "[meta]\nn = [\"-123456789012345678901234\"]\n");
    assert_eq!(parsed("a = [+1.50, inf]").to_json(), r#"{"a":[1.5,"inf"]}"#);
}

#[test]
fn a_comment_stays_with_its_table_in_a_list() {
    let typed = "a = 1\n# first\n[[m]]\nb = 1 # one\nc = 2\n\n# second\n[[m]]\n# on b\nb = 3\nc = 4 # four\n\n[meta]\n";
    let expected = "a = 1\n\nm = [\n  # first\n  { b = 1, c = 2 }, # one\n  # second\n  # on b\n  { b = 3, c = 4 }, # four\n]\n\n[meta]\n";
    assert_eq!(parsed(typed).to_toml(), expected);
    assert_eq!(parsed(expected).to_toml(), expected);
}

#[test]
fn only_the_moves_of_a_saved_game_may_pass_the_limit() {
    let turn = "r1c1 x; ".repeat(100) + "r1c1 #";
    let turns = |bytes: usize| (0..bytes / turn.len()).map(|_| turn.as_str()).collect::<Value>();
    let with = |table: &str, bytes| {
        let mut document = parsed("title = 'Long'\n[meta]\nmoves = [1]");
        let lists = [("moves", turns(bytes)), ("undone", turns(2000))];
        document.set(table, Value::Table(lists.map(|(key, list)| (key.to_owned(), list)).into()));
        document
    };
    let game = with("game", Document::MAX_BYTES);
    assert!(entries(&parsed(&game.to_toml())) == entries(&game));
    assert!(Document::parse(&with("other", Document::MAX_BYTES).to_toml()).is_err());
    assert!(Document::parse(&with("game", Document::MAX_GAME_BYTES).to_toml()).is_err());
}

#[test]
fn one_column_of_long_tokens_is_written_as_lists() {
    let mut document = Document::default();
    document.set_grid("grid", &Grid::from_fn(Size::new(2, 1).unwrap(), |_| Some(12)));
    assert_eq!(document.to_toml(), "grid = [\n  [\"12\"],\n  [\"12\"],\n]\n");
}

#[test]
fn backslashes_in_triple_double_quotes_are_read_as_meant() {
    let grid = |typed: &str| {
        let document = parsed(&format!("grid = \"\"\"{typed}\"\"\"\ntitle = \"a\\tb\""));
        assert_eq!(document.text("title").unwrap(), "a\tb");
        document.text("grid").unwrap().trim().to_owned()
    };
    assert_eq!(grid("\n# 4\\ 6\\\n\\3 . .\n"), "# 4\\ 6\\\n\\3 . .");
    // Valid TOML, which would join the two rows.
    assert_eq!(grid("\n# 4\\\n# .\n"), "# 4\\\n# .");
    assert_eq!(grid("\\\n# 4\\\\\n\\\\3 .\n"), "# 4\\\n\\3 .");
    assert_eq!(grid("\n# 4\\\\\n\\3 .\n"), "# 4\\\n\\3 .");
    assert_eq!(grid("1\\n2"), "1\n2");
}

#[test]
fn backslashes_elsewhere_get_advice() {
    for text in [r#"grid = ["\3 . ."]"#, "grid = \"\"\"\n\\3 4\\\"\"\"\n", r#"{"grid":"\3 ."}"#] {
        let message = Document::parse(text).unwrap_err().to_string();
        assert!(message.contains("'''") || message.contains(r"`\\`"), "{message}");
    }
}

#[test]
fn every_malformed_line_is_reported() {
    assert_eq!(places("genre = tapa\ntitle = \"fine\"\nauthor = “A”\n"), [(1, 9), (3, 10)]);
    assert_eq!(places("grid = \"\n. 1\n. .\n\"\n"), [(1, 9)]);
    assert_eq!(places("{\n\"é\": ]}"), [(2, 6)]);
}

#[test]
fn any_line_end_will_do() {
    for end in ["\n", "\r\n", "\r"] {
        assert_eq!(parsed(&"a = '''\n1\n2'''\n".replace('\n', end)).text("a").unwrap(), "1\n2");
        assert_eq!(places(&"a = 1\n\nb = ?\n".replace('\n', end)), [(3, 5)]);
    }
}

#[test]
fn limits_are_refused() {
    let message = Document::parse(&" ".repeat(Document::MAX_BYTES + 1)).unwrap_err().to_string();
    assert!(message.contains("4 MiB"), "{message}");
    for start in ["a = ", "{\"a\": "] {
        assert!(Document::parse(&(start.to_owned() + &"[".repeat(100_000))).is_err());
    }
}
