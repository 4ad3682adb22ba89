//! Writes the advisor's opening book. It takes about ten minutes and 2 GiB.
//!
//! ```text
//! cargo run --release -p quadrille-ondulo --example opening_book > book.txt
//! mv book.txt crates/genres/ondulo/src/advisor/
//! ```

use quadrille_ondulo::{Advice, Advisor, Colour, Knowledge, Module, Shape};

/// With this many fields or fewer, the advisor looks ahead as far by itself.
const FEW_FIELDS: u64 = 100_000;

fn main() {
    for (slot, &white) in Shape::ALL.iter().enumerate() {
        let mut colours = [Colour::Red, Colour::Blue, Colour::Yellow, Colour::White];
        colours[slot..].rotate_right(1);
        write_lines(white, &Knowledge::new(Module::each_shape(colours)));
    }
}

/// Writes the line of this position, then those of the positions that its probe can lead to.
fn write_lines(white: Shape, knowledge: &Knowledge) {
    let Some(Advice::Probe(port)) = Advisor::unhurried().advise(knowledge) else { return };
    let signals: String = knowledge.signals().iter().map(|signal| format!("{signal};")).collect();
    println!("{white};{signals}{port}");
    for (signal, fields) in knowledge.outcomes(port) {
        if fields > FEW_FIELDS {
            write_lines(white, &knowledge.with_signals([signal]));
        }
    }
}
