//! Puts the rooms of a map side by side, so that only those with positions in one layer can touch.

use super::MapRoom;
use crate::level::{Geometry, Material, Rect, Shape, Vec2};

/// The air on each side of a group of rooms, and the thickness of the hazard beyond that.
const GAP: f64 = 1024.0;
/// How far the hazard reaches above the highest room. No jump goes over it.
const HEADROOM: f64 = 4096.0;

/// The origin of each room. It adds a hazard to `geometry` between each two groups of rooms.
pub(super) fn place(rooms: &[MapRoom], geometry: &mut Geometry) -> Vec<Vec2> {
    let mut groups: Vec<(Vec<usize>, Rect)> = Vec::new();
    for (index, room) in rooms.iter().enumerate() {
        let marks = (room.items.iter().chain(&room.exit).map(|it| it.mark))
            .chain(room.doors.iter().map(|it| it.mark));
        let shapes = room.geometry.parts.iter().map(|it| it.shape.bounds());
        let own = (marks
            .map(|it| it.outer)
            .chain(shapes)
            .chain(room.outlines()))
        .reduce(Rect::union);
        let bounds = (own.unwrap_or_default()).shifted(room.position.unwrap_or_default());
        let is_with = |other: &MapRoom| {
            room.position.is_some() && other.position.is_some() && room.layer == other.layer
        };
        match groups.iter_mut().find(|it| is_with(&rooms[it.0[0]])) {
            Some((members, whole)) => {
                members.push(index);
                *whole = whole.union(bounds);
            }
            None => groups.push((vec![index], bounds)),
        }
    }
    let all = groups
        .iter()
        .map(|it| it.1)
        .reduce(Rect::union)
        .unwrap_or_default();
    let (mut origins, mut right) = (vec![Vec2::ZERO; rooms.len()], None);
    for (members, bounds) in groups {
        let shift = right.map_or(0.0, |right: f64| {
            let top_left = Vec2::new(right + GAP, all.min.y - HEADROOM);
            let wall = Rect::between(top_left, Vec2::new(right + 2.0 * GAP, all.max.y));
            geometry.add(Shape::of(wall), Material::Hazard);
            ((right + 3.0 * GAP - bounds.min.x) / GAP).ceil() * GAP
        });
        for room in members {
            origins[room] = rooms[room].position.unwrap_or_default() + Vec2::new(shift, 0.0);
        }
        right = Some(bounds.max.x + shift);
    }
    origins
}
