use quadrille_core::Document;
use quadrille_formats::{is_link, read_link, write_link};

use crate::{underlined, value, warnings};

fn written(json: &str) -> Result<(String, usize), String> {
    let link = write_link(&Document::parse(json).unwrap()).map_err(|error| error.to_string())?;
    Ok((link.url().replace("https://puzz.link/p?", ""), link.warnings().len()))
}

#[test]
fn every_kind_of_clue_is_read_and_written() {
    for (query, key, layer) in [
        ("akari/4/2/61.cg", "grid", "1 . 1 #/2 . . ."),
        ("slither/2/1/0./", "grid", "0 ?"),
        ("nurikabe/7/1/f-10+100=000@000*0000./", "grid", "15 16 256 4096 8192 12240 ?"),
        ("shikaku/1/2/-10g", "grid", "16/."),
        ("fillomino/3/1/g2g", "grid", ". 2 ."),
        ("mashu/2/2/b9", "grid", "w ./b w"),
        ("yajilin/b/6/1/102.+810-4100a", "grid", "0^ ?v # 16< 256> ."),
        ("tapa/6/1/09a9bqd0./", "grid", "0 1,1,1,1 1,3 1,2,2 1,?,?,? ?"),
        ("tentaisho/3/2/4ej", "grid", "o > ./. . ."),
        ("kakuro/2/2/l3Kk-47", "grid", "# # 4\\/\\7 . ./# 3\\30 ."),
        ("lits/3/2/oc", "regions", "1 2 3/1 1 1"),
        ("starbattle/2/2/3/o0", "stars", "3"),
        ("heyawake/3/1/gg2", "grid", ". 2 ."),
        ("lits/2/2/g0", "walls", "r1c1-r1c2"),
        ("doubleback/2/2/g0", "walls", "r1c1-r1c2"),
        ("doubleback/2/2/ggg", "regions", "# 1/1 1"),
    ] {
        let input = read_link(query).unwrap();
        assert_eq!((value(&input, key), warnings(&input)), (layer.to_owned(), String::new()));
        assert_eq!(written(&input.document().to_json()), Ok((query.to_owned(), 0)));
    }
}

#[test]
fn every_spelling_of_a_link_is_the_same_puzzle() {
    for text in [
        "mashu/2/2/b9",
        "masyu_edit/2/2/b9/",
        " <http://pzv.jp/p.html?mashu_play/2/2/b9> ",
        "puzz.link/p?type=editor&a=b&mashu/2/2/b9&fbclid=x",
        "https://pzprxs.vercel.app/p?mashu%2F2%2F2%2Fb9",
        "https%253A%252F%252Fpuzz.link%252Fp%253Fmashu%252F2%252F2%252Fb9",
        "https://puzz.link/p?mashu/2/2/b9  # Monday",
        "https://puzz.link/p?type=player&pzprv3/mashu/2/2/1%20./2%201/0/0/0%200",
    ] {
        assert!(is_link(text), "{text}");
        let input = read_link(text).unwrap();
        assert_eq!(
            (value(&input, "grid"), warnings(&input)),
            ("w ./b w".to_owned(), String::new())
        );
    }
    for text in ["a.toml", "puzzles/2026/03/a.toml", "2026/03/01", "-", "tapa", "1 . 2"] {
        assert!(!is_link(text), "{text}");
    }
}

#[test]
fn what_a_link_leaves_open_is_settled() {
    for (query, key, expected) in [
        ("nurikabe/3/1/2", "grid", "2 . ."),
        ("nurikabe/2/1", "grid", ". ."),
        ("akari/2/1/g.", "grid", ". #"),
        ("fillomino/2/1/.1", "grid", ". 1"),
        ("tentaisho/1/1/f", "grid", "o"),
        ("yajilin/b/2/1/41", "grid", "1> ."),
        ("kakuro/1/1/k03", "grid", "# #/\\3 ."),
        ("lits/d/3/1/aab", "regions", "1 1 2"),
        ("tapa/2/1/.g", "allow_zero", "true"),
        ("tapa/2/1/a0g", "allow_zero", ""),
    ] {
        assert_eq!(value(&read_link(query).unwrap(), key), expected, "{query}");
    }
    assert!(warnings(&read_link("nurikabe/1/1/12").unwrap()).contains("`2` is ignored"));
    let dated = read_link("yajilin/4/1/0.01020.").unwrap();
    assert!(value(&dated, "grid") == "# # # #" && warnings(&dated).contains("no arrow"));
    assert!(warnings(&read_link("starbattle/2/2/1/g0").unwrap()).contains("r1c1-r1c2"));
}

#[test]
fn a_bad_link_is_refused_at_its_fault() {
    for (query, fault, words) in [
        ("sudoku/4/4/1", "sudoku", "`sudoku`"),
        ("nurikab/4/4/1", "nurikab", "did you mean `nurikabe`"),
        ("tapa/v:odd/1/1/g", "v:odd", "variant"),
        ("mashu/f/1/1/0", "f", "variant"),
        ("slither/f/1/1/0", "f", "variant"),
        ("yajilin/ob/1/1/a", "ob", "`o`"),
        ("fillomino/t/1/1/g", "t", "variant"),
        ("tapa/q/1/1/g", "q", "unknown"),
        ("fillomino/2/1/hg", "g", "given border"),
        ("tentaisho/2/1/ig", "g", "hole"),
        ("tentaisho/2/1/00", "0", "two centres"),
        ("yajilin/3/1/0.0.03", "03", "r1c3 has no arrow"),
        ("yajilin/3/1/0203a", "02", "r1c1 has no arrow"),
        ("yajilin/2/1/a03", "03", "r1c2 has no arrow"),
        ("nurikabe/2/1/g-1", "-1", "cut off"),
        ("nurikabe/2/1/!1", "!", "means nothing"),
        ("nurikabe/3/1/1 2", " ", "spaces"),
        ("nurikabe/1/1/*ffff", "*ffff", "65,536"),
        ("nurikabe/257/1/", "257/1", "256×256"),
        ("kakuro/256/1/", "256/1", "256×256"),
        ("nurikabe/99999999999999999999/1/", "99999999999999999999/1", "256×256"),
        ("nurikabe/0/1/", "0/1", "at least one"),
        ("starbattle/2/2/o0", "o0", "stars"),
        ("nurikabe/5", "", "size"),
    ] {
        let error = read_link(&format!("https://puzz.link/p?{query}")).unwrap_err();
        assert_eq!(underlined(&error), [(1, fault)], "{query}");
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn what_a_link_cannot_hold_is_an_error() {
    for (json, words) in [
        (r#"{"genre":"snail","grid":"."}"#, "snail"),
        (r##"{"genre":"lits","regions":"1 #"}"##, "hole at r1c2"),
        (r##"{"genre":"star-battle","stars":1,"regions":"# 1"}"##, "hole at r1c1"),
        (r#"{"genre":"kakuro","grid":"\\3 1 ."}"#, "given digit at r1c2"),
        (r#"{"genre":"kakuro","grid":"\\46 ."}"#, "`\\46` at r1c1"),
        (r#"{"genre":"tapa","grid":"1,6 ."}"#, "`1,6` at r1c1"),
        (r#"{"genre":"tapa","grid":"9 ."}"#, "`9` at r1c1"),
        (r#"{"genre":"yajilin","grid":"4096> ."}"#, "`4096>`"),
        (
            r#"{"genre":"heyawacky","reentry":true,"regions":"1 2 1\n1 1 1","grid":"...\n..."}"#,
            "reentry",
        ),
    ] {
        let message = written(json).unwrap_err();
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn a_link_that_differs_a_little_comes_with_a_warning() {
    for (json, query) in [
        (r#"{"genre":"tapa","grid":"? ."}"#, "tapa/2/1/.g"),
        (r#"{"genre":"kakuro","grid":"\\3 . ."}"#, "kakuro/2/1/l--3"),
        (r#"{"genre":"heyawacky","reentry":true,"regions":"1 2","grid":". ."}"#, "heyawake/2/1/gh"),
    ] {
        assert_eq!(written(json), Ok((query.to_owned(), 1)));
    }
}
