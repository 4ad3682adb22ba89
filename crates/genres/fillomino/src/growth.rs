//! Cells that a group needs in order to reach its size.

use quadrille_engine::teach::{Finding, Term};
use quadrille_grid::Cell;

use crate::groups::{Group, Groups};

/// One step follows a group for about this many cells at most.
const MOST_GROWTH: usize = 24;

const AVOIDING: &str =
    "{avoided or} would join the {number} at {group} to too many others, so {moves}";

/// Follows each group for as long as just one free cell touches it.
pub(crate) fn only_exits(groups: &Groups<'_>, found: &mut Vec<Finding>) {
    found.extend(groups.all_unfinished().filter_map(|group| follow(groups, &group, false)));
}

/// The same, where its other exits lead to too many of its own number.
pub(crate) fn exits_without_joining(groups: &Groups<'_>, found: &mut Vec<Finding>) {
    found.extend(groups.unfinished().filter_map(|group| follow(groups, &group, true)));
}

fn follow(groups: &Groups<'_>, group: &Group, avoids_joins: bool) -> Option<Finding> {
    let (mut grown, mut marks, mut avoided) = (group.clone(), Vec::new(), Vec::new());
    while grown.lacks() > 0 && grown.cells.len() < group.cells.len() + MOST_GROWTH {
        let is_open = |&cell: &Cell| {
            groups.is_free(cell) && groups.board.excluded(cell).all(|it| it != group.number)
        };
        let border = groups.border(&grown.cells);
        let (exits, joins): (Vec<Cell>, Vec<Cell>) = (border.iter().copied().filter(is_open))
            .partition(|&cell| !avoids_joins || groups.gain(&grown, cell).is_some());
        let [exit] = exits[..] else { break };
        let Some(gain) = groups.gain(&grown, exit) else { break };
        marks.extend(if joins.is_empty() {
            border
        } else {
            groups.grounds(&grown.cells, group.number)
        });
        avoided.extend(joins);
        grown.cells.extend(gain);
    }
    avoided.sort_unstable();
    avoided.dedup();
    (grown.cells.len() > group.cells.len() && avoided.is_empty() != avoids_joins).then(|| {
        let finding = groups.finding(group, &grown.cells).with("avoided", Term::Cells(avoided));
        let finding = finding.from_marks(marks).from_marks(grown.cells);
        if avoids_joins { finding.saying(AVOIDING) } else { finding }
    })
}

/// Finds the groups that can reach only as many cells as they need.
pub(crate) fn exact_rooms(groups: &Groups<'_>, found: &mut Vec<Finding>) {
    for group in groups.unfinished() {
        let room = groups.room(&group, &[]);
        if room.len() == group.number as usize {
            let finding = groups.finding(&group, &room);
            found.push(finding.from_marks(groups.grounds(&room, group.number)));
        }
    }
}

/// Finds the cells without which a group has too little room.
pub(crate) fn bottlenecks(groups: &Groups<'_>, found: &mut Vec<Finding>) {
    for group in groups.unfinished() {
        let (mut needed, mut marks, mut most) = (Vec::new(), Vec::new(), 0);
        // This is room enough, so no cell outside it is needed.
        for cell in groups.room(&group, &[]).into_iter().filter(|&cell| groups.is_free(cell)) {
            let room = groups.room(&group, &[cell]);
            if room.len() < group.number as usize {
                needed.push(cell);
                marks.extend(groups.grounds(&room, group.number));
                most = most.max(room.len());
            }
        }
        if !needed.is_empty() {
            let finding = groups.finding(&group, &needed).with("room", most as u32);
            found.push(finding.from_marks(marks).costing((most - group.cells.len()) as u32 / 2));
        }
    }
}
