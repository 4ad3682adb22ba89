//! The sentences and figures of a verdict, for the terminal.

use quadrille::Judgement;
use quadrille::engine::Verdict;
use quadrille::jobs::Verified;

use crate::output::Look;

/// The lines under the puzzle's verdict. Figures that neither mark anything nor show two solutions
/// are for the report alone.
pub(super) fn text(verified: &Verified, look: Look) -> String {
    let inner = Look { width: look.width.saturating_sub(2), ..look };
    let is_argument = |sentence| verified.why().iter().any(|why| why == sentence);
    let line = |it| if is_argument(it) { inner.paragraph("", it) } else { format!("{it}\n") };
    let mut text: String = verified.sentences().map(line).collect();
    if verified.judgement() == Judgement::Solver(Verdict::Timeout) {
        text += "A longer --timeout may settle it.\n";
    }
    let legend = verified.figures().first().map(|figure| look.legend(figure)).unwrap_or_default();
    if !legend.is_empty() || verified.judgement() == Judgement::Solver(Verdict::Multiple) {
        let terminal = look.terminal.with_coordinates(true).with_max_width(inner.width);
        text += &(Look { terminal, ..look }.side_by_side(verified.figures()) + &legend + "\n");
    }
    let indented = |line: &str| if line.is_empty() { "\n".into() } else { format!("  {line}\n") };
    text.lines().map(indented).collect()
}
