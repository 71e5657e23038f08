//! Adds doors between rooms that touch, so that the player need not always go back the same way.
//! None of them lets the player past a lock, a gate or a room of `role_order`.

use super::outline::Outline;
use super::{Plan, Source, doors};
use crate::level::dungeon::doorway::Side;
use crate::level::dungeon::kit::Kit;
use crate::level::dungeon::scale::FLOOR_ROWS;
use crate::level::dungeon::{DoorKind, ItemKind, RoomRole};
use crate::random::Random;

/// Within a section, a shortcut must save at least this many doors.
const LEAST_SAVED: usize = 3;
/// Of the doors that could be a drop or a shortcut, this share are.
const SPECIAL: f64 = 0.6;

pub(super) fn add(plan: &mut Plan, kit: &Kit, outline: &Outline, random: &mut Random) {
    let open = (0..plan.rooms.len()).filter_map(|it| Some((outline.steps[it].section?, it)));
    let mut open: Vec<_> = open.collect();
    open.sort_by_key(|&(section, room)| (section, plan.rooms[room].depth));
    for (number, &(later_section, later)) in open.iter().enumerate() {
        for &(section, earlier) in &open[..number] {
            let (a, b) = (&plan.rooms[earlier], &plan.rooms[later]);
            let Some(side) = doors::shared_side(a.rect, b.rect) else {
                continue;
            };
            if a.doors.iter().any(|it| b.doors.contains(it))
                || !random.chance(kit.settings.loop_chance)
            {
                continue;
            }
            if !side.is_wall() && [&a.role, &b.role].contains(&&RoomRole::Challenge) {
                continue;
            }
            let is_special = random.chance(SPECIAL);
            let rooms = if side == Side::Top {
                [later, earlier]
            } else {
                [earlier, later]
            };
            let kind = match (section == later_section, side.is_wall()) {
                (true, true)
                    if is_special && kit.settings.shortcuts && b.depth >= a.depth + LEAST_SAVED =>
                {
                    DoorKind::Shortcut
                }
                (true, false) if is_special && can_drop(plan, kit, rooms) => DoorKind::Drop,
                (true, _) => DoorKind::Open,
                (false, true)
                    if !is_special
                        && later_section == section + 1
                        && b.region == a.region + 1
                        && plan.items[a.region].0 == ItemKind::Key =>
                {
                    DoorKind::Locked(a.region)
                }
                (false, true) if kit.settings.shortcuts => DoorKind::Shortcut,
                (false, _) => continue,
            };
            let side = if side.is_wall() { side } else { Side::Bottom };
            let pair = rooms.map(|it| &plan.rooms[it]);
            if let Some(halves) = doors::find(kit, pair, side, kind == DoorKind::Drop, random) {
                plan.join(rooms, halves, kind);
            }
        }
    }
}

/// Whether the lower room is deep enough that nobody jumps back up, when they first come there.
fn can_drop(plan: &Plan, kit: &Kit, rooms: [usize; 2]) -> bool {
    let lower = &plan.rooms[rooms[1]];
    let stage = plan.stage_of(lower.region);
    kit.settings.drops
        && rooms
            .iter()
            .all(|&it| plan.rooms[it].source == Source::Generated)
        && kit.scale_from(stage).highest_jump + 2 * FLOOR_ROWS < lower.rect.height
        && !kit
            .profiles([stage])
            .iter()
            .any(|it| it.has_wall_jump() || (it.has_dash() && it.dash_in_eight_directions))
}
