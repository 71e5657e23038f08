//! Works out how many rooms have each role.

use crate::Error;
use crate::level::dungeon::{DungeonSettings, RoomRole};

/// A role that the designer has not counted gets one room in every so many.
const ROOMS_FOR_ONE: [(RoomRole, i64); 5] = [
    (RoomRole::Secret, 16),
    (RoomRole::Shop, 20),
    (RoomRole::Rest, 16),
    (RoomRole::Challenge, 12),
    (RoomRole::Treasure, 9),
];

#[derive(Clone, Debug)]
pub(in crate::level::dungeon) struct RoleCounts {
    /// One role for each room that is not a fight, and whose place `role_order` does not fix. The
    /// start, the exit, the items' rooms and the gates are not among them.
    pub free: Vec<RoomRole>,
    /// The fights that `role_order` does not name.
    pub fights: usize,
}

impl RoleCounts {
    pub fn of(settings: &DungeonSettings) -> Result<Self, Error> {
        let (items, order) = (settings.item_count(), &settings.role_order);
        let beyond_order = |role: &RoomRole, count: i64| {
            let in_order = order.iter().filter(|&it| it == role).count();
            vec![role.clone(); (count as usize).saturating_sub(in_order)]
        };
        let given = settings
            .roles
            .iter()
            .flat_map(|(role, count)| beyond_order(role, *count));
        let mut free: Vec<_> = given.collect();
        // Every region needs a room from which its item and the next region can branch off.
        let hubs = items.saturating_sub(1);
        let needed = 2 + items + settings.upgrades.len() + hubs + order.len() + free.len();
        let Some(spare) = (settings.room_count as usize).checked_sub(needed) else {
            let expected =
                format!("at least {needed} for these keys, upgrades, roles and role_order");
            return Err(Error::invalid("room_count", expected, settings.room_count));
        };
        let unset =
            (ROOMS_FOR_ONE.iter()).filter(|it| settings.roles.iter().all(|given| given.0 != it.0));
        let has_rooms = |role: &RoomRole| {
            settings.template_share < 1.0
                || settings.templates.is_empty()
                || settings.templates.iter().any(|it| it.suits(role))
        };
        let usual: Vec<_> = (unset.filter(|it| has_rooms(&it.0)))
            .flat_map(|(role, rooms)| beyond_order(role, (settings.room_count + rooms / 2) / rooms))
            .collect();
        // At least half of the spare rooms stay fights. Treasure is the last to go.
        let kept = usual.len().min(spare / 2);
        free.extend_from_slice(&usual[usual.len() - kept..]);
        Ok(Self {
            free,
            fights: hubs + spare - kept,
        })
    }
}
