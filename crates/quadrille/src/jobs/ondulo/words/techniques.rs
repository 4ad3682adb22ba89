//! What each technique is called, and why it works.

use quadrille_ondulo::lesson::Technique;

/// Its title and its text.
pub(crate) fn described(technique: Technique) -> (&'static str, &'static str) {
    match technique {
        Technique::EmptyLine => (
            "Empty line",
            "A white wave that goes straight through met nothing, so its row or column is empty. \
             Only several white modules together could lead it round and back into line.",
        ),
        Technique::FlatFace => (
            "Flat face",
            "Only a flat face sends a wave back: a side of a bar, or a short side of a triangle. \
             A slope may have turned the wave first, so the face need not be in line with the port.",
        ),
        Technique::Slope => (
            "Slope",
            "A wave that leaves its line was turned by a diamond, or by the long side of a \
             triangle. If it turned just once, that was where the lines of its two ports cross.",
        ),
        Technique::MixedColour => (
            "Mixed colour",
            "The colour names the modules that a wave touched: violet is red and blue, orange red \
             and yellow, green blue and yellow, and black all three. White leaves no trace.",
        ),
        Technique::TwoReturns => (
            "Two returns off the bar",
            "The end of a bar is one cell wide, so a bar that sends back two parallel waves lies \
             across both. Beware of a white slope, which can turn a wave onto the bar unseen.",
        ),
        Technique::DiamondTip => (
            "The diamond's tip",
            "Two neighbouring waves that leave by opposite ends of one line met the two slopes on \
             either side of a diamond's tip. That gives its place.",
        ),
        Technique::RightAngle => (
            "The right angle",
            "A triangle has two flat faces, which meet at its right angle. If it sends waves \
             straight back to the top and to the left, its right angle is at the top left.",
        ),
        Technique::Hypotenuse => (
            "The hypotenuse",
            "Two parallel waves that one module turns the same way met one long slope, and only a \
             triangle has that. Its right angle is behind the slope.",
        ),
        Technique::Elimination => (
            "Elimination",
            "A module must give the signals of its colour, stay off the paths of the other waves \
             and leave room for the other boxes. Try each place, until only one is left.",
        ),
    }
}
