//! What the HTML reports say, and to whom.

use serde_json::json;

use crate::sandbox::Sandbox;

fn sent(author: &str, title: &str, grid: &str) -> String {
    format!("{}\n", json!({ "genre": "nurikabe", "author": author, "title": title, "grid": grid }))
}

#[test]
fn the_report_has_authors_ratings_and_plain_words() {
    let sandbox = Sandbox::new();
    let lines =
        [sent("Ann <b>", "One", "2 . ."), sent("Bo", "Two", ". 2 ."), sent("Bo", "Bad", "q .")];
    sandbox.pipe("verify - --report report.html", &lines.concat());
    let page = sandbox.read("report.html");
    for words in [
        "Nurikabe · by Ann &lt;b&gt; · easy (rating",
        "more than one solution",
        "cannot be read",
        "<code>q</code>",
    ] {
        assert!(page.contains(words), "{words}: {page}");
    }
    for jargon in ["`", "unique", "multiple", "invalid"] {
        assert!(!page.contains(jargon), "{jargon}: {page}");
    }
}

#[test]
fn each_author_gets_a_safely_named_page_of_their_own() {
    let sandbox = Sandbox::new();
    let lines = [
        sent("Ann Lee", "Alpha", "2 . ."),
        sent("../ann/lee", "Beta", "3 . ."),
        sent(" ann  LEE", "Gamma", ". 2 ."),
        sent("山田", "Delta", "4 . . ."),
    ];
    sandbox.write("in.jsonl", lines.concat());
    assert_eq!(sandbox.run("verify in.jsonl pond.toml --report-per-author out/replies").code, 1);
    let expected = [
        ("by-ann-lee-2.html", &["Alpha", "Gamma"][..]),
        ("by-ann-lee.html", &["Beta"]),
        ("by-山田.html", &["Delta"]),
        ("unsigned-pond.html", &["Pond"]),
    ];
    assert_eq!(sandbox.list("out/replies"), expected.map(|(name, _)| name));
    for (name, titles) in expected {
        let page = sandbox.read(&format!("out/replies/{name}"));
        let all = ["Alpha", "Beta", "Gamma", "Delta", "Pond"];
        assert_eq!(all.into_iter().filter(|it| page.contains(it)).collect::<Vec<_>>(), titles);
        assert!(page.contains("<svg"), "{name}");
    }
    assert_eq!(sandbox.run("verify pond.toml --report-per-author pond.toml").code, 2);
}

#[test]
fn a_puzzle_that_two_authors_sent_is_shown_to_neither() {
    let sandbox = Sandbox::new();
    sandbox
        .write("first.jsonl", sent("Ann", "Alpha", "2 . ."))
        .write("second.jsonl", sent("Bo", "Beta", ". . 2"));
    sandbox.write("third.jsonl", sent("Cy", "Gamma", "3 . .") + &sent("Cy", "Again", ". . 3"));
    sandbox.run(
        "verify first.jsonl second.jsonl third.jsonl --report all.html --report-per-author out",
    );
    for (name, others) in [("ann", ["second.jsonl", "Beta"]), ("bo", ["first.jsonl", "Alpha"])] {
        let page = sandbox.read(&format!("out/by-{name}.html"));
        assert!(
            page.contains("someone else sent the same puzzle") && !page.contains("<svg"),
            "{page}"
        );
        assert!(others.iter().all(|other| !page.contains(other)), "{page}");
    }
    let page = sandbox.read("out/by-cy.html");
    assert!(page.contains("repeats another of your puzzles") && page.contains("<svg"), "{page}");
    assert!(sandbox.read("all.html").contains("the same puzzle as first.jsonl"));
}
