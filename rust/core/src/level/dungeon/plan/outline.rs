//! Lists a dungeon's rooms as a tree, before they have positions: a main path from the start to the
//! exit, and short branches that each end in something worth finding.

use super::{RoleCounts, stage_of};
use crate::level::dungeon::kit::Kit;
use crate::level::dungeon::{DoorKind, ItemKind, RoomRole};
use crate::random::Random;

/// The share of the fights that are on branches, if those have room for them.
const SHARE_ON_BRANCHES: f64 = 0.35;
const MAX_FIGHTS_ON_A_BRANCH: usize = 2;
/// The chance that a treasure is locked with a key that is found later, so that going back pays.
const LOCKED_TREASURE: f64 = 0.4;

/// One room that is to be placed.
#[derive(Clone, Debug)]
pub(super) struct Step {
    pub role: RoomRole,
    /// The index of the step that it should be joined to.
    pub parent: usize,
    /// Whether another room of the same region will do, if there is no space beside that one.
    pub may_move: bool,
    /// The door from its parent.
    pub door: DoorKind,
    pub region: usize,
    /// An ordinary door may join any two rooms of one section. A section ends at each lock, at each
    /// gate and after each room of `role_order`. It is `None` for a room that takes no further door.
    pub section: Option<usize>,
    pub is_on_main_path: bool,
}

pub(super) struct Outline {
    /// Each comes after its parent.
    pub steps: Vec<Step>,
    pub items: Vec<(ItemKind, usize)>,
}

/// The rooms of a branch, and the index on the main path of the room that it leaves.
struct Branch {
    from: usize,
    roles: Vec<RoomRole>,
}

impl Outline {
    pub fn new(kit: &Kit, counts: &RoleCounts, random: &mut Random) -> Self {
        let items = order_items(kit, random);
        let (rests, mut ends): (Vec<_>, Vec<_>) =
            (counts.free.iter().cloned()).partition(|it| *it == RoomRole::Rest);
        random.shuffle(&mut ends);
        ends.splice(0..0, vec![RoomRole::Item; items.len()]);
        let mut branches: Vec<_> = ends.into_iter().map(|end| vec![end]).collect();
        let mut fights = counts.fights;
        let spare = fights - items.len().saturating_sub(1);
        for _ in 0..(spare as f64 * SHARE_ON_BRANCHES).round() as usize {
            let weight = |it: &Vec<RoomRole>| match it[it.len() - 1] {
                _ if it.len() > MAX_FIGHTS_ON_A_BRANCH => 0.0,
                RoomRole::Shop | RoomRole::Secret => 0.0,
                RoomRole::Item => 3.0,
                _ => 1.0,
            };
            if let Some(branch) = random.weighted(&branches.iter().map(weight).collect::<Vec<_>>())
            {
                branches[branch].insert(0, RoomRole::Fight);
                fights -= 1;
            }
        }
        let mut unordered = vec![RoomRole::Fight; fights];
        spread(&mut unordered, rests);
        let mut path: Vec<_> = unordered.into_iter().map(|it| (it, false)).collect();
        spread(
            &mut path,
            kit.settings
                .role_order
                .iter()
                .map(|it| (it.clone(), true))
                .collect(),
        );
        let path = main_path(path, &items, random);
        let branches = hang(branches, &path, items.len(), random);
        let mut outline = Self {
            steps: Vec::new(),
            items,
        };
        outline.merge(path, &branches, random);
        outline
    }

    pub fn stage_of(&self, step: &Step) -> usize {
        stage_of(&self.items, step.region)
    }

    /// A branch is placed soon after the room that it leaves, while there is still space around that.
    fn merge(&mut self, path: Vec<Step>, branches: &[Branch], random: &mut Random) {
        let mut previous = 0;
        for (number, step) in path.into_iter().enumerate() {
            let parent = std::mem::replace(&mut previous, self.steps.len());
            self.steps.push(Step { parent, ..step });
            for branch in branches.iter().filter(|it| it.from + 1 == number) {
                self.add_branch(parent, &branch.roles, random);
            }
        }
    }

    fn add_branch(&mut self, mut parent: usize, roles: &[RoomRole], random: &mut Random) {
        let Step {
            region, section, ..
        } = self.steps[parent];
        for (number, role) in roles.iter().enumerate() {
            let is_key = |&it: &usize| self.items[it].0 == ItemKind::Key;
            let key = (region..self.items.len()).find(is_key);
            let key = key.filter(|_| *role == RoomRole::Treasure && random.chance(LOCKED_TREASURE));
            self.steps.push(Step {
                role: role.clone(),
                parent,
                may_move: number == 0,
                door: match role {
                    RoomRole::Secret => DoorKind::Secret,
                    _ => key.map_or(DoorKind::Open, DoorKind::Locked),
                },
                region: key.map_or(region, |it| it + 1),
                section: section.filter(|_| *role == RoomRole::Fight),
                is_on_main_path: false,
            });
            parent = self.steps.len() - 1;
        }
    }
}

/// The keys and the upgrades each keep their own order.
fn order_items(kit: &Kit, random: &mut Random) -> Vec<(ItemKind, usize)> {
    let mut items: Vec<_> = kit
        .gates
        .iter()
        .map(|it| (ItemKind::Upgrade(it.upgrade), 0))
        .collect();
    let mut first = 0;
    for key in 0..kit.settings.keys.len() {
        let (keys_left, places) = (kit.settings.keys.len() - key, items.len() - first);
        first += random.between(0, places.div_ceil(keys_left) as i32) as usize;
        items.insert(first, (ItemKind::Key, key));
        first += 1;
    }
    items
}

/// Puts `extra` into `list` in their order, at even distances.
fn spread<T>(list: &mut Vec<T>, extra: Vec<T>) {
    let (length, count) = (list.len(), extra.len());
    for (number, item) in extra.into_iter().enumerate() {
        list.insert(((number + 1) * length).div_ceil(count + 1) + number, item);
    }
}

/// Adds the start, the locks, the gates and the exit. Each role says whether it is in `role_order`.
fn main_path(
    mut roles: Vec<(RoomRole, bool)>,
    items: &[(ItemKind, usize)],
    random: &mut Random,
) -> Vec<Step> {
    roles.insert(0, (RoomRole::Start, false));
    // The last region may be only the exit. Each other one needs a room for its item's branch.
    let mut lengths = vec![1; items.len()];
    lengths.push(0);
    let offset = random.between(0, 1) as usize * items.len();
    for extra in 0..roles.len() - items.len() {
        lengths[(extra + offset) % (items.len() + 1)] += 1;
    }
    lengths[items.len()] += 1;
    roles.push((RoomRole::Exit, false));
    let (mut roles, mut path, mut section) = (roles.into_iter(), Vec::new(), 0);
    for (region, length) in lengths.into_iter().enumerate() {
        let step = |role, region, door, section| Step {
            role,
            parent: 0,
            may_move: false,
            door,
            region,
            section,
            is_on_main_path: true,
        };
        let mut door = DoorKind::Open;
        if let Some(item) = region.checked_sub(1) {
            section += 1;
            match items[item].0 {
                ItemKind::Key => door = DoorKind::Locked(item),
                ItemKind::Upgrade(_) => path.push(step(RoomRole::Gate, item, door, None)),
            }
        }
        for (role, is_ordered) in roles.by_ref().take(length) {
            let own_section = (role != RoomRole::Exit).then_some(section);
            path.push(step(
                role,
                region,
                std::mem::replace(&mut door, DoorKind::Open),
                own_section,
            ));
            section += usize::from(is_ordered);
        }
    }
    path
}

/// Chooses where each branch leaves the main path. The first branches are those of the items.
fn hang(
    branches: Vec<Vec<RoomRole>>,
    path: &[Step],
    item_count: usize,
    random: &mut Random,
) -> Vec<Branch> {
    let mut loads = vec![0.0; path.len()];
    let hang_one = |(number, roles)| {
        let weight = |(step, load): (&Step, &f64)| {
            let suits = step.section.is_some() && (number >= item_count || step.region == number);
            // The start has few branches, so that the first minutes are simple.
            let busy = 1.0 + load + f64::from(step.role == RoomRole::Start);
            f64::from(suits) / (busy * busy * busy * busy)
        };
        let weights: Vec<_> = path.iter().zip(&loads).map(weight).collect();
        let from = random.weighted(&weights).unwrap_or(0);
        loads[from] += 1.0;
        Branch { from, roles }
    };
    branches.into_iter().enumerate().map(hang_one).collect()
}
