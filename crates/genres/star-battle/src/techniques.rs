use quadrille_core::checks::rule;
use quadrille_engine::teach::{Form, NamedTechnique, Techniques};

use crate::bands::{self, Share};
use crate::units::best;
use crate::{StarBattle, crowding, pairs};

const RULES: &[&str] = &[rule::COUNT, rule::ADJACENT];

const JUST_ENOUGH_ROOM: NamedTechnique = NamedTechnique::new(
    "just-enough-room",
    "Just enough room",
    10,
    "A row, column or region with only as many free cells as it lacks stars takes them all.",
)
.saying("{subject} has no other free cell, so {moves}");

const CROWDING: NamedTechnique = NamedTechnique::new(
    "crowding",
    "Crowding",
    14,
    "Stars may not touch. List the ways to place the stars of a small region, or of a line with few free cells. A cell that all of them use has a star, and one that all of them touch has none.",
)
.saying("[the region at {region}][{lines}] still needs {count} {count|star|stars}, and stars may not touch. Wherever {count|it goes|they go}, {moves}")
.using(RULES);

const REGIONS_IN_LINES: NamedTechnique = NamedTechnique::new(
    "regions-in-lines",
    "Regions inside lines",
    13,
    "If the free cells of two regions lie in two rows, those regions have all the stars of those rows. The same goes for any number, and for columns.",
)
.saying("the {regions|region|regions} at {regions} must put {count} {count|star|stars} in {lines}, which {lines|needs|need} no more, so no other region can put one there")
.using(&[rule::COUNT]);

const LINES_IN_REGIONS: NamedTechnique = NamedTechnique::new(
    "lines-in-regions",
    "Lines inside regions",
    14,
    "If the free cells of two rows lie in two regions, those rows take all the stars of those regions. The same goes for any number, and for columns.",
)
.saying("{lines} must get {count} {count|star|stars} from the {regions|region|regions} at {regions}, which then {regions|has|have} none left for anywhere else")
.using(&[rule::COUNT]);

const BLOCKING_STAR: NamedTechnique = NamedTechnique::new(
    "blocking-star",
    "Blocking star",
    22,
    "A star empties the cells round it, and any row, column or region that it finishes. It cannot go where that leaves a row, column or region no way to place its stars without touching or overfilling another.",
)
.saying("{tried} would leave [the region at {region}][{lines}] no way to place its stars, so none goes there")
.using(RULES);

const BLOCKS: NamedTechnique = NamedTechnique::new(
    "blocks",
    "2×2 blocks",
    24,
    "A 2×2 block has room for one star. If two lines side by side lack four stars, and four blocks cover their free cells, each block has a star.",
)
.saying("{lines} still need {count} {count|star|stars}, and their free cells fit in {count} {count|block|blocks}, at {blocks}. Each block has one star, so {moves}")
.using(RULES);

pub(crate) const TOO_FEW_BLOCKS: &str = "{lines} still need {count} stars, and a block has room for one. After {tried}, too few blocks would cover their free cells, so none goes there";
pub(crate) const BLOCKS_IN_A_REGION: &str = "{lines} still need {count} {count|star|stars}, and their free cells fit in {count} {count|block|blocks}, at {blocks}. Each block has one star, and {taken} then {taken|finishes|finish} the region at {region}, so {moves}";

const OVERFLOW: NamedTechnique = NamedTechnique::new(
    "overflow",
    "Overflow",
    26,
    "A region must put in some lines the stars for which it has no room outside them. If such stars are all that the lines lack, no region has any more there.",
)
.saying("for lack of room elsewhere, the {regions|region|regions} at {regions} must put {shares} of {regions|its|their} stars in {lines}. That fills {lines|it|them}, so {moves}")
.using(RULES);

const SHORT_SUPPLY: NamedTechnique = NamedTechnique::new(
    "short-supply",
    "Short supply",
    32,
    "Add up the most stars that each region can put in some lines. If that is just what the lines lack, each region puts in its most.",
)
.saying("{lines} still {lines|needs|need} {count} {count|star|stars}, and the {regions|region|regions} at {regions} can give at most {shares}. All are needed, so {moves}")
.using(RULES);

/// For what the constraints of `teach` give and no finder does, so it costs more than they all do.
pub(crate) fn of(puzzle: &StarBattle) -> Techniques<'_> {
    Techniques::new()
        .levels([4.5, 5.8, 8.0])
        .form(&JUST_ENOUGH_ROOM, Form::rule(rule::COUNT).counting().filling())
        .finder(&CROWDING, best(puzzle, crowding::shared))
        .finder(&REGIONS_IN_LINES, best(puzzle, bands::finder(Share::Confined)))
        .finder(&LINES_IN_REGIONS, best(puzzle, bands::finder(Share::Meeting)))
        .finder(&BLOCKING_STAR, best(puzzle, crowding::blocking))
        .finder(&BLOCKS, best(puzzle, pairs::blocks))
        .finder(&BLOCKS, best(puzzle, pairs::too_few_blocks))
        .finder(&OVERFLOW, best(puzzle, bands::finder(Share::Least)))
        .finder(&SHORT_SUPPLY, best(puzzle, bands::finder(Share::Most)))
}
