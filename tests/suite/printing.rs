//! The rules for players, and what a picture needs in order to be solved from paper.

use quadrille::engine::Limits;
use quadrille::jobs::{self, BookletOptions, DrawOptions, PrintError, Source};
use quadrille::{AnyGenre, Language, PuzzleFile};

fn svg(text: &str, options: DrawOptions) -> String {
    let drawn = jobs::draw(&Source::new("a.toml", text), &options.with_svg(true), &Limits::none());
    drawn.unwrap().picture().unwrap().to_owned()
}

fn solved_in_grey(id: &str) -> String {
    let example = AnyGenre::named(id).unwrap().example().unwrap();
    svg(example, DrawOptions::new().with_solution(true).with_mono(true))
}

#[test]
fn every_genre_has_its_rules_in_both_languages_and_in_its_manual() {
    for genre in AnyGenre::all() {
        let [english, french] =
            [Language::English, Language::French].map(|it| genre.player_rules(it, None));
        let manual = genre.rules_text().split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(english.len() >= 2 && english.len() == french.len(), "{english:?}");
        for (english, french) in english.iter().zip(&french) {
            assert!(english != french && !english.contains('`'), "{english}");
            // Ondulo's manual is longer than its rules.
            assert!(manual.contains(english) || genre.info().id() == "ondulo", "{english}");
        }
    }
}

#[test]
fn a_puzzle_gets_the_rules_of_its_own_variant() {
    for (usual, variant, words) in [
        (
            "genre = 'heyawacky'\nregions = '1 2'\ngrid = '. .'",
            "\nreentry = true",
            "two different regions",
        ),
        ("genre = 'double-back'\nregions = '1 1'", "\nwalls = ['r1c1-r1c2']", "new visit"),
        ("genre = 'tapa'\ngrid = '? .'", "\nallow_zero = true", "may also be 0"),
    ] {
        let has_rule = |text: &str| {
            let file = PuzzleFile::parse(text).unwrap();
            file.genre()
                .player_rules(Language::English, Some(file.puzzle()))
                .concat()
                .contains(words)
        };
        assert!(!has_rule(usual) && has_rule(&format!("{usual}{variant}")), "{variant}");
    }
}

#[test]
fn a_picture_of_ondulo_has_its_modules_its_signals_and_a_legend() {
    let picture = svg(AnyGenre::named("ondulo").unwrap().example().unwrap(), DrawOptions::new());
    assert_eq!(picture.matches("<g transform").count(), 4);
    for words in
        ["To place", "T5↔B1\u{a0}violet", "T8\u{a0}returns\u{a0}yellow", ">violet<", ">white<"]
    {
        assert!(picture.contains(words), "{words}");
    }
}

#[test]
fn a_snail_that_starts_inside_still_has_its_arrow_and_its_digits() {
    let text = "genre = 'snail'\ndigits = 2\ngrid = ['. . .', '. . .', '. . .']\npath = ['3 4 5', '2 1 6', '9 8 7']";
    let drawn = jobs::draw(&Source::new("a.toml", text), &DrawOptions::new(), &Limits::none());
    let picture = drawn.as_ref().unwrap().picture().unwrap();
    assert!(picture.contains('←') && picture.contains("1-2"), "{picture}");
}

#[test]
fn masyus_loop_lies_over_its_white_pearls() {
    let picture = solved_in_grey("masyu");
    let last_white_pearl = picture.rfind(r##"r="13" fill="#fff""##).unwrap();
    assert!(picture[last_white_pearl..].contains(r#"stroke-width="6""#));
}

#[test]
fn in_grey_what_lies_together_differs_in_tone() {
    for (id, over, under) in [
        (
            "double-back",
            r##"stroke="#000" stroke-width="6""##,
            r##"stroke="#8a8a8a" stroke-width="3""##,
        ),
        ("lits", r##"stroke="#000" stroke-width="3""##, r##"z" fill="#a5a5a5""##),
        ("kakuro", r##"fill="#000">20<"##, r##"z" fill="#d6d6d6""##),
    ] {
        let picture = solved_in_grey(id);
        assert!(picture.contains(over) && picture.contains(under), "{picture}");
    }
}

#[test]
fn a_wave_is_a_solid_line_in_grey() {
    let picture = solved_in_grey("ondulo");
    assert_eq!(picture.matches(r##"stroke="#000" stroke-width="2.2""##).count(), 7);
}

#[test]
fn the_library_binds_no_puzzle_that_fails() {
    let (limits, options) = (Limits::none(), BookletOptions::new());
    let source = Source::new("two.toml", "genre = 'nurikabe'\ngrid = '. 2 .'");
    let puzzles = [jobs::printable(&source, &limits).unwrap()];
    assert_eq!(
        jobs::booklet(&puzzles, &options, &limits),
        Err(PrintError::Unverified(vec!["two.toml".into()]))
    );
    assert_eq!(jobs::booklet(&[], &options, &limits), Err(PrintError::Empty));
}
