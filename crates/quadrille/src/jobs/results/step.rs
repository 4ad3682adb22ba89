use quadrille_core::Scene;
use quadrille_core::scene::Highlight;
use quadrille_grid::Place;
use quadrille_tutor::Technique;
use serde::Serialize;

use crate::AnyMove;
use crate::jobs::figure::Figure;

/// Some moves in any genre, and why to make them.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct Step(Kind);

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "Step"))]
enum Kind {
    Deduction(#[cfg_attr(feature = "typescript", tsify(type = "Deduction"))] quadrille_tutor::Step),
    /// Where to look, without the moves.
    Nudge {
        #[serde(skip_serializing_if = "Option::is_none")]
        name: Option<String>,
        because: Vec<Place>,
        text: String,
    },
    #[cfg(feature = "ondulo")]
    Ondulo {
        #[serde(skip_serializing_if = "Option::is_none")]
        name: Option<&'static str>,
        moves: Vec<AnyMove>,
        because: Vec<Place>,
        rules: [&'static str; 1],
        text: String,
        #[serde(skip)]
        decided: Vec<Place>,
    },
}

impl From<quadrille_tutor::Step> for Step {
    fn from(step: quadrille_tutor::Step) -> Step {
        Step(Kind::Deduction(step))
    }
}

impl Step {
    #[cfg(feature = "ondulo")]
    pub(in crate::jobs) fn in_ondulo(
        name: Option<&'static str>,
        moves: Vec<AnyMove>,
        because: Vec<Place>,
        decided: Vec<Place>,
        text: String,
    ) -> Step {
        Step(Kind::Ondulo { name, moves, because, rules: ["signal"], text, decided })
    }

    /// This step without its moves, and with `text` in place of its argument.
    pub(in crate::jobs) fn as_nudge(&self, text: String) -> Step {
        let name = self.name().map(String::from);
        Step(Kind::Nudge { name, because: self.because().to_vec(), text })
    }

    /// The stable id of the technique or the single rule that makes it, if one does.
    /// [`techniques`](crate::jobs::techniques) lists a genre's techniques.
    pub fn name(&self) -> Option<&str> {
        match &self.0 {
            Kind::Deduction(step) => step.name(),
            Kind::Nudge { name, .. } => name.as_deref(),
            #[cfg(feature = "ondulo")]
            Kind::Ondulo { name, .. } => *name,
        }
    }

    /// The moves that it makes. A nudge has none.
    pub fn moves(&self) -> Vec<AnyMove> {
        match &self.0 {
            Kind::Deduction(step) => step.moves().iter().copied().map(AnyMove::from).collect(),
            Kind::Nudge { .. } => Vec::new(),
            #[cfg(feature = "ondulo")]
            Kind::Ondulo { moves, .. } => moves.clone(),
        }
    }

    /// The clues and the marked places that it rests on. In Ondulo they are ports.
    pub fn because(&self) -> &[Place] {
        match &self.0 {
            Kind::Deduction(step) => step.because(),
            Kind::Nudge { because, .. } => because,
            #[cfg(feature = "ondulo")]
            Kind::Ondulo { because, .. } => because,
        }
    }

    /// The argument and its conclusion, in sentences.
    pub fn text(&self) -> &str {
        match &self.0 {
            Kind::Deduction(step) => step.text(),
            Kind::Nudge { text, .. } => text,
            #[cfg(feature = "ondulo")]
            Kind::Ondulo { text, .. } => text,
        }
    }

    /// Whether it supposes something, and so is hard to follow without a picture.
    pub fn is_hard(&self) -> bool {
        matches!(&self.0, Kind::Deduction(step) if step.technique() >= Technique::Supposition)
    }

    /// `board` with this step marked on it.
    pub(in crate::jobs) fn marked_on(&self, board: Figure) -> Figure {
        let board = match &self.0 {
            Kind::Deduction(_) => board
                .with_legend(Highlight::Reason, "reason")
                .with_legend(Highlight::Conclusion, "conclusion"),
            _ => board,
        };
        let step = self.clone();
        board.with_overlay(move |scene| step.highlight(scene))
    }

    #[cfg(feature = "editor")]
    pub(crate) fn as_deduction(&self) -> Option<&quadrille_tutor::Step> {
        if let Kind::Deduction(step) = &self.0 { Some(step) } else { None }
    }

    pub(crate) fn highlight(&self, scene: &mut Scene) {
        match &self.0 {
            Kind::Deduction(step) => step.highlight(scene),
            Kind::Nudge { because, .. } => scene.highlight(because.clone(), Highlight::Reason),
            #[cfg(feature = "ondulo")]
            Kind::Ondulo { decided, .. } => scene.highlight(decided.clone(), Highlight::Conclusion),
        }
    }
}
