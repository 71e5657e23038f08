//! Finds a place for a door between two rooms that touch.

use std::ops::Range;

use super::{PlannedRoom, Source};
use crate::level::dungeon::TileRect;
use crate::level::dungeon::doorway::{Doorway, Side};
use crate::level::dungeon::kit::Kit;
use crate::level::dungeon::scale::FLOOR_ROWS;
use crate::random::Random;

/// The chance that a door in a wall is above the floor of its screen.
const RAISED: f64 = 0.4;
const TRIES: usize = 3;

/// The side of `a` that `b` touches.
pub(super) fn shared_side(a: TileRect, b: TileRect) -> Option<Side> {
    let sides = [Side::Left, Side::Right, Side::Top, Side::Bottom];
    sides
        .into_iter()
        .find(|side| a.shifted(side.step().0, side.step().1).overlaps(b))
}

/// The two halves of a door in the `side` of `a`.
pub(super) fn find(
    kit: &Kit,
    [a, b]: [&PlannedRoom; 2],
    side: Side,
    is_drop: bool,
    random: &mut Random,
) -> Option<[Doorway; 2]> {
    let marked = [(a, side), (b, side.opposite())]
        .into_iter()
        .find_map(|(room, side)| {
            let doorways = room
                .source
                .template(kit)?
                .doorways
                .iter()
                .filter(|it| it.side == side);
            Some(
                doorways
                    .map(|it| span(it.opening.shifted(room.rect.x, room.rect.y), side))
                    .collect(),
            )
        });
    let mut spans: Vec<_> = marked.unwrap_or_else(|| {
        (0..TRIES)
            .map(|_| random_span(kit, [a.rect, b.rect], side, is_drop, random))
            .collect()
    });
    random.shuffle(&mut spans);
    spans.into_iter().find_map(|span| {
        Some([
            half(kit, a, side, span.clone(), is_drop)?,
            half(kit, b, side.opposite(), span, is_drop)?,
        ])
    })
}

/// The rows or columns that `rect` covers along a side.
fn span(rect: TileRect, side: Side) -> Range<i32> {
    if side.is_wall() {
        rect.rows()
    } else {
        rect.columns()
    }
}

fn random_span(
    kit: &Kit,
    rects: [TileRect; 2],
    side: Side,
    is_drop: bool,
    random: &mut Random,
) -> Range<i32> {
    let (scale, [a, b]) = (&kit.scale, rects.map(|it| span(it, side)));
    let screen = if side.is_wall() {
        kit.screen.1
    } else {
        kit.screen.0
    };
    let (first, end) = (a.start.max(b.start), a.end.min(b.end));
    let first = first + screen * random.between(0, (end - first) / screen - 1);
    if side.is_wall() {
        let highest = (screen - FLOOR_ROWS - scale.door_rows() - 2).min(4 * scale.rise);
        let is_raised = highest >= 2 && random.chance(RAISED);
        let floor = first + screen - FLOOR_ROWS - i32::from(is_raised) * random.between(2, highest);
        return floor - scale.door_rows()..floor;
    }
    let width = match is_drop {
        true => scale.gap.clamp(scale.body_columns, scale.body_columns + 2),
        false => scale.hole_columns(),
    };
    let inset = scale.porch() + 3;
    let x = first + random.between(inset, screen - inset - width);
    x..x + width
}

/// The doorway of `room` that covers `along`, if it can have one there.
fn half(
    kit: &Kit,
    room: &PlannedRoom,
    side: Side,
    along: Range<i32>,
    is_drop: bool,
) -> Option<Doorway> {
    let corner = span(room.rect, side).start;
    let along = along.start - corner..along.end - corner;
    if let Some(template) = room.source.template(kit) {
        let only = match room.source {
            Source::Gate(stage) if room.doorways.is_empty() => Some(kit.gates[stage].entrance),
            _ => None,
        };
        let fits = |&(index, it): &(usize, &Doorway)| {
            let own = span(it.opening, side);
            let is_aligned = own.end == along.end && (side.is_wall() || own == along);
            it.side == side
                && is_aligned
                && !room.doorways.contains(it)
                && only.is_none_or(|it| it == index)
        };
        return template
            .doorways
            .iter()
            .enumerate()
            .find(fits)
            .map(|it| *it.1);
    }
    let TileRect { width, height, .. } = room.rect;
    let (opening, limits) = match side {
        Side::Left => (TileRect::new(0..1, along.clone()), 1..height - 1),
        Side::Right => (
            TileRect::new(width - 1..width, along.clone()),
            1..height - 1,
        ),
        Side::Top => (TileRect::new(along.clone(), 0..1), 1..width - 1),
        Side::Bottom => (
            TileRect::new(along.clone(), height - FLOOR_ROWS..height),
            3..width - 3,
        ),
    };
    let doorway = Doorway {
        side,
        opening,
        is_drop,
    };
    // A door in a wall also needs its floor, and the rows that carry it.
    let space = |it: &Doorway| {
        it.clearance(&kit.scale)
            .grown(0, i32::from(it.side.is_wall()))
    };
    let is_free = room
        .doorways
        .iter()
        .all(|it| !space(it).overlaps(space(&doorway)));
    (limits.start <= along.start && along.end <= limits.end && is_free).then_some(doorway)
}
