//! What is wrong with a puzzle, in a form that both the terminal and the report can show.

use maud::{Markup, PreEscaped, html};
use quadrille::engine::Verdict;
use quadrille::render::Svg;
use quadrille::scene::Highlight;
use quadrille::{Judgement, Scene};

use crate::output::Look;

#[derive(Debug, Default)]
pub(crate) struct Details {
    pub(crate) sentences: Vec<String>,
    /// Boards with their captions.
    pub(crate) figures: Vec<(&'static str, Scene)>,
    /// What the marked places in the figures mean.
    pub(crate) legend: Option<(Highlight, &'static str)>,
}

impl Details {
    /// The lines under the puzzle's verdict. Figures that neither mark anything nor show two
    /// solutions are for the report alone.
    pub(super) fn text(&self, judgement: Judgement, look: Look) -> String {
        if self.sentences.is_empty() {
            return String::new();
        }
        let terminal =
            look.terminal.with_coordinates(true).with_max_width(look.width.saturating_sub(2));
        let mut text = self.sentences.join("\n") + "\n";
        if self.legend.is_some() || judgement == Judgement::Solver(Verdict::Multiple) {
            let figures = self.figures.iter().map(|(caption, scene)| (*caption, scene));
            text += &terminal.side_by_side(figures);
            text.extend(self.legend.map(|legend| terminal.legend([legend]) + "\n"));
            text.push('\n');
        }
        let indented =
            |line: &str| if line.is_empty() { "\n".into() } else { format!("  {line}\n") };
        text.lines().map(indented).collect()
    }

    pub(super) fn html(&self) -> Markup {
        let svg = Svg::new().with_coordinates(true);
        html! {
            @for sentence in &self.sentences { p { (sentence) } }
            div.figures {
                @for (caption, scene) in &self.figures {
                    figure { (PreEscaped(svg.draw(scene))) figcaption { (caption) } }
                }
            }
            @if let Some((_, meaning)) = self.legend { p.legend { "Marked: " (meaning) "." } }
        }
    }
}
