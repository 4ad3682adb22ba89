use quadrille_core::{ClueFormat, Reader};
use quadrille_formats::{Input, read};

use crate::{underlined, value, warnings};

fn bare(genre: &str, extension: &str, text: &str) -> Input {
    read(text, Some(extension), Some(genre)).unwrap()
}

#[test]
fn a_row_of_empty_fields_is_a_row() {
    for (extension, text) in [
        ("csv", ",,\r\n4,,3\r\n,,\r\n"),
        ("csv", ";;\r4;;3\r;;\r\r"),
        ("csv", "sep=;\n;;\n4;;3\n;;"),
        ("csv", "\"\",\"\",\"\"\n\"4\",\"\",\" 3 \"\n\"\",\"\",\"\"\n"),
        ("csv", ",,\n4.0,,=\"3\"\n,,\n"),
        ("csv", ",,\n\n4,,3\n\n,,\n\n"),
        ("csv", ",.,.,.,\n,4,.,3,\n,.,.,.,\n"),
        ("tsv", "\t\t\n4\t\t3\n\t\t\n"),
        ("txt", "\t\t\n4\t\t3\n\t\t\n"),
        ("txt", ". , . , .\n4 , . , 3\n. , . , .\n"),
    ] {
        let input = bare("nurikabe", extension, text);
        assert_eq!(value(&input, "grid"), ". . ./4 . 3/. . .", "{text:?}");
        assert_eq!(input.size_note(), Some("the grid was read as 3×3: 3 columns and 3 rows"));
        assert_eq!(warnings(&input), "");
    }
}

#[test]
fn typed_text_needs_no_note() {
    for (genre, text) in [
        ("tapa", ". 1,3\n1,1 .\n"),
        ("tapa", "\t.\t1,3\n\t1,1\t.\n"),
        ("masyu", "wwb\n..W\n"),
        ("kakuro", "# 4\\\n\\4 .\n"),
    ] {
        let input = bare(genre, "txt", text);
        assert_eq!(
            (value(&input, "grid"), warnings(&input)),
            (text.trim().replace('\n', "/"), String::new())
        );
    }
}

#[test]
fn a_title_is_kept_and_mentioned() {
    for (extension, text, title) in [
        ("csv", "Sunday puzzle;\n4;\n;\n", "Sunday puzzle"),
        ("csv", "\"Pond; small, hard\",\n4,\n,\n", "Pond; small, hard"),
        ("csv", "Pond, no 2\n\n4;\n;\n", "Pond, no 2"),
        ("csv", "Title,Pond\n,\nBy me,\n4,\n,\n", "Pond"),
        ("csv", "4,\n,\nBy me,\n", "By me"),
        ("tsv", "2026-03-01\t\n4\t\n\t\n", "2026-03-01"),
        ("csv", "ぬりかべ,\n4,\n,\n", "ぬりかべ"),
        ("txt", "Puzzle 12\n4 .\n. .\n", "Puzzle 12"),
        ("txt", "No. 1\n\n4 .\n. .\n", "No. 1"),
    ] {
        let input = bare("nurikabe", extension, text);
        assert_eq!([value(&input, "title"), value(&input, "grid")], [title, "4 ./. ."], "{text:?}");
        assert!(warnings(&input).contains(title) || text.starts_with("Title"), "{text:?}");
        assert!(input.size_note().unwrap().contains("2×2"), "{text:?}");
    }
}

#[test]
fn a_slip_in_the_first_row_is_an_error_and_not_a_title() {
    for (extension, text, fault) in [
        ("csv", "q,\n,4\n", "q"),
        ("csv", "four,3\n,4\n", "four"),
        ("csv", ",\"1 2\"\n,4\n", "\"1 2\""),
        ("csv", "1,3,\n,4\n,\n", ""),
        ("txt", "four . .\n. . 4\n", "four"),
        ("txt", "..qq.\n....4\n", "q"),
    ] {
        let input = bare("nurikabe", extension, text);
        let mut reader = Reader::new(input.document());
        let grid = reader.grid(&ClueFormat::AMOUNTS);
        assert_eq!(underlined(&reader.finish(grid).unwrap_err())[0], (1, fault), "{text:?}");
    }
}

#[test]
fn clues_with_commas_and_backslashes_survive() {
    for (genre, text, grid) in [
        ("tapa", "\"1,3\",\n,\"1, 1\"\n", "1,3 ./. 1,1"),
        ("tapa", "1,3;\n;1,1\n", "1,3 ./. 1,1"),
        ("tapa", "\"1\n3\",\n,\"1\r\n1\r\n1\"\n", "1,3 ./. 1,1,1"),
        ("tapa", "1 3,\n,1 1 1\n", "1,3 ./. 1,1,1"),
        ("kakuro", "#,4\\\n\"3 \\ 4\",\n", "# 4\\/3\\4 ."),
    ] {
        assert_eq!(value(&bare(genre, "csv", text), "grid"), grid);
    }
}

#[test]
fn a_genre_with_regions_reads_labels() {
    for (extension, text) in [
        ("txt", "a a -\nA - -\n"),
        ("txt", "Sunday morning puzzle\na a -\nA - -\n"),
        ("csv", "Sunday,,,\n,,,\n,a,a,-\n,A,-,-\n,,,\n"),
    ] {
        assert_eq!(value(&bare("lits", extension, text), "regions"), "a a -/A - -", "{text:?}");
    }
    assert_eq!(value(&bare("lits", "csv", "1,1.0\n#REF!,#\n"), "regions"), "1 1/. #");
    let input = bare("lits", "txt", "red red\nblue red\n");
    assert_eq!(value(&input, "regions"), "red red/blue red");
    assert_eq!(value(&bare("lits", "txt", "aaab\nabbb\n"), "regions"), "aaab/abbb");
}

#[test]
fn heyawacky_has_its_numbers_below_its_regions() {
    for (extension, text, grid) in [
        ("txt", "a b\na b\n\n1 0\n. .\n", "1 0/. ."),
        ("txt", "a b\na b\n. .\n. 1\n", ". ./. 1"),
        ("csv", "a,b\na,b\n,\n,\n,1\n", ". ./. 1"),
        ("csv", "a,b\na,b\n,\n1,0\n,\n", "1 0/. ."),
        ("txt", "a b\na b\n", ". . /. ."),
    ] {
        let input = bare("heyawacky", extension, text);
        assert_eq!(
            [value(&input, "regions"), value(&input, "grid")],
            ["a b/a b", grid],
            "{text:?}"
        );
    }
}

#[test]
fn the_number_of_stars_is_never_a_mere_guess() {
    let grid = "1 1 1 1 2 2 2 2\n".repeat(8);
    for heading in ["stars = 2", "Stars: 2", "No. 7 Star Battle, 2 stars", "Sunday (2★)"] {
        assert_eq!(value(&bare("star-battle", "txt", &format!("{heading}\n{grid}")), "stars"), "2");
    }
    let error = read(&grid, None, Some("star-battle")).unwrap_err();
    assert!(error.to_string().contains("stars = 2"));
    let small = bare("star-battle", "txt", "1 2\n1 2\n");
    assert!(value(&small, "stars") == "1" && warnings(&small).contains("`stars`"));
}

#[test]
fn a_blank_line_inside_a_sheet_is_mentioned() {
    assert!(
        warnings(&bare("nurikabe", "tsv", "4\t\n\n\t1\n\t\n"))
            .contains("line 3, column 1: the blank")
    );
}

#[test]
fn a_huge_sheet_is_refused() {
    for text in [",".repeat(1_000_000), ",\n".repeat(1_000_000), ". .\n".repeat(500_000)] {
        assert!(
            read(&text, Some("csv"), Some("tapa")).unwrap_err().to_string().contains("256×256")
        );
    }
}

#[test]
fn coordinates_round_a_grid_are_not_cells() {
    for (extension, text) in [
        ("csv", ",0,1,2\n0,4,,\n1,,,\n2,,,1\n"),
        ("csv", "Pond\n,A,B,C\n1,4,,\n2,,,\n3,,,1\n"),
        ("md", "Pond\n\n| A | B | C |\n|---|:-:|---|\n| 4 | | |\n| | | |\n| | | 1 |\n"),
        ("md", "| | c1 | c2 | c3 |\n|-|-|-|-|\n| r1 | 4 | | |\n| r2 | | | |\n| r3 | | | 1 |\n"),
    ] {
        let input = bare("nurikabe", extension, text);
        assert_eq!(value(&input, "grid"), "4 . ./. . ./. . 1", "{text:?}");
        assert!(warnings(&input).contains("coordinates"), "{text:?}");
    }
    let labels = bare("lits", "md", "| A | B | C |\n|---|---|---|\n| A | B | C |\n| A | B | C |\n");
    assert_eq!(value(&labels, "regions"), "A B C/A B C/A B C");
    assert_eq!(value(&bare("fillomino", "csv", "1,2,3\n,,\n,,\n"), "grid"), "1 2 3/. . ./. . .");
    assert!(warnings(&bare("nurikabe", "csv", "Pond,\n,\n4,\n")).contains("below the heading"));
}

#[test]
fn a_rule_or_a_size_is_not_a_row() {
    for (extension, text) in [
        ("md", "| 2 |   |   |\n| - | - | - |\n|   |   | 1 |\n"),
        ("md", "|2|||\n|-|-|-|\n|||1|\n"),
        ("csv", "3x2,,\n2,,\n,,1\n"),
        ("txt", "[[2,,\"\"],\n[,,1]]"),
    ] {
        assert_eq!(value(&bare("nurikabe", extension, text), "grid"), "2 . ./. . 1", "{text:?}");
    }
    assert_eq!(value(&bare("nurikabe", "md", "| 2 | - |\n| - | - |\n"), "grid"), "2 -/- -");
    assert_eq!(value(&bare("slitherlink", "txt", "2|1\n-|-\n2|3\n"), "grid"), "2 1/- -/2 3");
    let clues = bare("fillomino", "csv", "3,4,,\n,,,\n,,,\n,,1,\n");
    assert!(
        value(&clues, "grid").starts_with("3 4 . ./") && warnings(&clues).contains("like a size")
    );
    let akari = bare("akari", "txt", "3x3\n...\n.4.\n...\n");
    assert!(value(&akari, "grid") == ".../.4./..." && warnings(&akari).contains("as the size"));
    assert_eq!(value(&bare("lits", "txt", "Sunday puzzle\nAAB/AAB/CCC"), "regions"), "AAB/AAB/CCC");
    let table = "| 2 |   |\n|---|---|\n|   | 1 |\n\n";
    assert!(value(&bare("nurikabe", "md", &table.repeat(2)), "grid").contains("---"));
    let square = bare("nurikabe", "md", "|  |  |\n|---|---|\n| 1 | |\n");
    assert!(warnings(&square).contains("empty header"));
    let spaces = read(r#"["2  ", "  3", " 1 "]"#, None, Some("fillomino")).unwrap_err();
    assert!(spaces.to_string().contains("spaces for their empty cells"));
}
