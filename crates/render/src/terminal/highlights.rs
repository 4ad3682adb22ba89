//! Highlights: a pair of brackets round a place, and a tint behind it.

use std::collections::HashSet;

use quadrille_core::scene::{Highlight, Item, Scene};
use quadrille_grid::Place;

use super::picture::{Glyph, Picture, Role, Style};
use crate::{palette, visible};

pub(super) fn brackets(why: Highlight) -> [Glyph; 2] {
    let letters = match why {
        Highlight::Fault => ['!', '!'],
        Highlight::Difference => ['~', '~'],
        Highlight::Reason => ['(', ')'],
        Highlight::Conclusion => ['{', '}'],
        Highlight::Unfinished => [':', ':'],
        Highlight::Trial => ['\'', '\''],
        _ => ['[', ']'],
    };
    let (strong, pale) = palette::highlight(why);
    letters.map(|letter| Glyph { letter, style: Style::bold(strong, pale), role: Role::Text })
}

pub(super) fn draw(scene: &Scene, picture: &mut Picture) {
    let mut drawn = HashSet::new();
    for item in visible(scene) {
        if let Item::Highlight(place, why) = *item
            && drawn.insert((place, why))
        {
            tint(picture, place, why);
            if picture.layout.cell_width >= 3 {
                bracket(picture, place, why);
            }
        }
    }
}

fn tint(picture: &mut Picture, place: Place, why: Highlight) {
    let (strong, pale) = palette::highlight(why);
    let has_brackets = picture.layout.cell_width >= 3;
    let (xs, y) = picture.layout.span(place.centre());
    let light = [palette::PAPER, palette::LIT].into_iter().chain(palette::HEAT);
    for glyph in picture.run(xs, y) {
        if light.clone().any(|paper| glyph.style.paper == Some(paper.ansi)) {
            glyph.style.paper = Some(pale.ansi);
        } else if !has_brackets && glyph.role == Role::Fill {
            glyph.style = Style::bold(strong, strong);
        } else if !has_brackets {
            glyph.style = Style::bold(palette::PAPER, strong);
        }
    }
}

/// Puts each bracket as near to the place as it can stand without hiding anything.
fn bracket(picture: &mut Picture, place: Place, why: Highlight) {
    let (xs, y) = picture.layout.span(place.centre());
    let (middle, _) = picture.layout.position(place.centre());
    let role = |x: usize| picture.get(x, y).map(|glyph| glyph.role);
    // Beside a number, a cell's fill is all that shows it to be filled.
    let is_free = |x: usize| match role(x) {
        Some(Role::Fill) => role(middle) != Some(Role::Text),
        role => role.is_some_and(|role| role != Role::Text),
    };
    let outside = [xs.start.wrapping_sub(1), xs.end];
    let inside = [xs.start, xs.end - 1];
    let spots = [0, 1].map(|side| match place {
        Place::Edge(edge) if edge.is_vertical() => Some(outside[side]).filter(|&x| is_free(x)),
        _ if is_free(inside[side]) => Some(inside[side]),
        _ => Some(outside[side]).filter(|&x| role(x).is_some()),
    });
    let spots = if spots == [None; 2] { [Some(middle), None] } else { spots };
    for (spot, glyph) in spots.into_iter().zip(brackets(why)) {
        if let Some(x) = spot {
            *picture.at(x, y) = glyph;
        }
    }
}
