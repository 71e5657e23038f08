//! Gives each room of an outline its size and its place, next to its parent. When a room has no
//! space, the last few rooms are taken back and placed again.

use rustc_hash::FxHashMap;

use super::outline::{Outline, Step};
use super::{Plan, PlannedRoom, Source, doors};
use crate::Error;
use crate::level::Cell;
use crate::level::dungeon::doorway::{Doorway, Side};
use crate::level::dungeon::kit::Kit;
use crate::level::dungeon::{DoorKind, RoomRole, TileRect};
use crate::random::Random;

/// Walking is quicker than climbing, so most doors are in walls.
const SIDES: [(Side, f64); 4] = [
    (Side::Left, 1.0),
    (Side::Right, 1.3),
    (Side::Top, 0.7),
    (Side::Bottom, 0.8),
];
/// The best of this many places is taken, and so many are tried to find them.
const CHOICES: usize = 3;
const TRIES: usize = 32;
/// How many other parents a branch tries.
const OTHER_PARENTS: usize = 8;
const FAILURES_PER_ROOM: usize = 4;

pub(super) fn place(kit: &Kit, outline: &Outline, random: &mut Random) -> Result<Plan, Error> {
    let mut placer = Placer {
        kit,
        outline,
        plan: Plan::default(),
        owners: FxHashMap::default(),
    };
    let (mut failures, mut furthest, mut streak) = (0, 0, 0);
    while let Some(step) = outline.steps.get(placer.plan.rooms.len()) {
        let number = placer.plan.rooms.len();
        if placer.add(step, random).is_some() {
            continue;
        }
        (failures, streak) = (failures + 1, if number > furthest { 1 } else { streak + 1 });
        furthest = furthest.max(number);
        if failures > 40 + FAILURES_PER_ROOM * furthest {
            return Err(placer.explain(&outline.steps[furthest]));
        }
        (0..random.between(1, streak + 1)).for_each(|_| placer.take_back());
    }
    placer.plan.items.clone_from(&outline.items);
    Ok(placer.plan)
}

struct Placer<'p> {
    kit: &'p Kit,
    outline: &'p Outline,
    plan: Plan,
    /// The room that covers each screen.
    owners: FxHashMap<(i32, i32), usize>,
}

impl Placer<'_> {
    fn add(&mut self, step: &Step, random: &mut Random) -> Option<()> {
        if self.plan.rooms.is_empty() {
            let room = self.draft(step, random)?;
            self.push(room);
            return Some(());
        }
        let region = self.outline.steps[step.parent].region;
        let others = (0..self.plan.rooms.len()).rev().filter(|&it| {
            let other = &self.outline.steps[it];
            // A room that can get loops must stay in its section, or one could lead around its end.
            let suits = other
                .section
                .is_some_and(|it| step.section.is_none_or(|own| own == it));
            step.may_move && it != step.parent && other.region == region && suits
        });
        let mut parents = [step.parent].into_iter().chain(others.take(OTHER_PARENTS));
        let (parent, (room, halves)) =
            parents.find_map(|it| Some((it, self.best_beside(it, step, random)?)))?;
        self.push(room);
        self.plan
            .join([parent, self.plan.rooms.len() - 1], halves, step.door);
        Some(())
    }

    fn push(&mut self, room: PlannedRoom) {
        for Cell { x, y } in self.screens(room.rect).cells() {
            self.owners.insert((x, y), self.plan.rooms.len());
        }
        self.plan.rooms.push(room);
    }

    fn take_back(&mut self) {
        let Some(room) = self.plan.rooms.pop() else {
            return;
        };
        for Cell { x, y } in self.screens(room.rect).cells() {
            self.owners.remove(&(x, y));
        }
        if let Some(door) = self.plan.doors.pop() {
            let parent = &mut self.plan.rooms[door.rooms[0]];
            parent.doorways.pop();
            parent.doors.pop();
        }
    }

    fn best_beside(
        &self,
        parent: usize,
        step: &Step,
        random: &mut Random,
    ) -> Option<(PlannedRoom, [Doorway; 2])> {
        let found = (0..TRIES).filter_map(|_| {
            let (room, halves) = self.try_beside(parent, step, random)?;
            Some((self.score(&room, step) + 2.0 * random.unit(), room, halves))
        });
        let best = found.take(CHOICES).max_by(|a, b| a.0.total_cmp(&b.0))?;
        Some((best.1, best.2))
    }

    fn try_beside(
        &self,
        parent: usize,
        step: &Step,
        random: &mut Random,
    ) -> Option<(PlannedRoom, [Doorway; 2])> {
        let parent = &self.plan.rooms[parent];
        let mut room = self.draft(step, random)?;
        let in_floors = match (&step.role, step.door) {
            (_, DoorKind::Open) if room.source != Source::Generated => 1.0,
            // A hole would spoil a course of jumps, or the middle of a small room.
            (role, DoorKind::Open) if [role, &parent.role].contains(&&RoomRole::Challenge) => 0.03,
            (_, DoorKind::Open) if step.section.is_none() => 0.3,
            (_, DoorKind::Open) => 0.8,
            // Only a door in a wall can be closed without becoming a floor.
            _ => 0.0,
        };
        let weights = SIDES.map(|(side, weight)| {
            if side.is_wall() {
                weight
            } else {
                weight * in_floors
            }
        });
        let side = SIDES[random.weighted(&weights)?].0;
        let (old, new) = (self.screens(parent.rect), self.screens(room.rect));
        let (x, y) = (
            old.x + random.between(1 - new.width, old.width - 1),
            old.y + random.between(1 - new.height, old.height - 1),
        );
        let (x, y) = match side {
            Side::Left => (old.x - new.width, y),
            Side::Right => (old.right(), y),
            Side::Top => (x, old.y - new.height),
            Side::Bottom => (x, old.bottom()),
        };
        let new = new.shifted(x, y);
        if new.cells().any(|it| self.is_taken(it)) || !self.leaves_a_way_on(new, step) {
            return None;
        }
        room.rect = room
            .rect
            .shifted(x * self.kit.screen.0, y * self.kit.screen.1);
        room.depth = parent.depth + 1;
        let halves = doors::find(self.kit, [parent, &room], side, false, random)?;
        Some((room, halves))
    }

    /// A room for `step`, at the origin.
    fn draft(&self, step: &Step, random: &mut Random) -> Option<PlannedRoom> {
        let (kit, settings) = (self.kit, &self.kit.settings);
        let must_be_template = matches!(step.role, RoomRole::Custom(_))
            || (settings.template_share == 1.0 && !kit.templates.is_empty());
        let wants_template = must_be_template
            || (!kit.templates.is_empty() && random.chance(settings.template_share));
        let template = wants_template
            .then(|| random.weighted(&self.template_weights(step)))
            .flatten();
        let source = match template {
            _ if step.role == RoomRole::Gate => Source::Gate(self.outline.stage_of(step)),
            Some(index) => Source::Template(index),
            None => (!must_be_template).then_some(Source::Generated)?,
        };
        let (width, height) = match source.template(kit) {
            Some(template) => template.size(),
            None => {
                let weight = |&(size, weight): &(_, f64)| weight * liking(&step.role, size);
                let weights: Vec<_> = settings.room_sizes.iter().map(weight).collect();
                let (columns, rows) = settings.room_sizes[random.weighted(&weights)?].0;
                (columns * kit.screen.0, rows * kit.screen.1)
            }
        };
        Some(PlannedRoom {
            rect: TileRect::new(0..width, 0..height),
            role: step.role.clone(),
            region: step.region,
            depth: 0,
            source,
            doorways: Vec::new(),
            doors: Vec::new(),
        })
    }

    /// A template that has been used is much less likely than a fresh one.
    fn template_weights(&self, step: &Step) -> Vec<f64> {
        let mut uses = vec![1.0; self.kit.templates.len()];
        for room in &self.plan.rooms {
            if let Source::Template(index) = room.source {
                uses[index] += 1.0;
            }
        }
        let is_passage = step.section.is_some() && step.role != RoomRole::Start;
        let weight = |(index, uses): (usize, f64)| {
            let template = &self.kit.templates[index];
            let suits = template.suits(&step.role)
                && self.kit.first_stages[index] <= self.outline.stage_of(step)
                && template.doorways.len() > usize::from(is_passage);
            f64::from(suits) * template.weight / (uses * uses * uses)
        };
        uses.into_iter().enumerate().map(weight).collect()
    }

    /// Rooms that touch can be joined by loops. A large room touches more, and must not win by that.
    fn score(&self, room: &PlannedRoom, step: &Step) -> f64 {
        let screens = self.screens(room.rect);
        let around = screens
            .grown(1, 0)
            .cells()
            .chain(screens.grown(0, 1).cells());
        let mut touched: Vec<_> = around
            .filter_map(|it| self.owners.get(&(it.x, it.y)))
            .collect();
        touched.sort_unstable();
        touched.dedup();
        let worth = |&&room: &&usize| match step.section.and(self.outline.steps[room].section) {
            Some(_) => 1.0,
            None => 0.3,
        };
        let size = 0.15 * f64::from(screens.width * screens.height);
        let most = if step.section.is_some() { 3.0 } else { 0.6 };
        touched.iter().map(worth).sum::<f64>().min(most) - size
    }

    /// Whether the end of the main path still has a straight way out, once `new` is taken.
    fn leaves_a_way_on(&self, new: TileRect, step: &Step) -> bool {
        const LENGTH: i32 = 12;
        let placed = &self.outline.steps[..self.plan.rooms.len()];
        let last = placed
            .iter()
            .rposition(|it| it.is_on_main_path)
            .unwrap_or(0);
        let (end, role) = match step.is_on_main_path {
            true => (new, &step.role),
            false => (self.screens(self.plan.rooms[last].rect), &placed[last].role),
        };
        let is_free = |cell| end.contains(cell) || !(new.contains(cell) || self.is_taken(cell));
        let has_way = |Cell { x, y }, (across, down): (i32, i32)| {
            (1..=LENGTH).all(|it| {
                is_free(Cell {
                    x: x + it * across,
                    y: y + it * down,
                })
            })
        };
        *role == RoomRole::Exit
            || end
                .cells()
                .any(|cell| SIDES.iter().any(|it| has_way(cell, it.0.step())))
    }

    fn is_taken(&self, screen: Cell) -> bool {
        self.owners.contains_key(&(screen.x, screen.y))
    }

    fn screens(&self, rect: TileRect) -> TileRect {
        let (columns, rows) = self.kit.screen;
        TileRect::new(
            rect.x / columns..rect.right() / columns,
            rect.y / rows..rect.bottom() / rows,
        )
    }

    fn explain(&self, step: &Step) -> Error {
        let role = step.role.name();
        let has_template = self.template_weights(step).iter().any(|&it| it > 0.0);
        let is_template =
            matches!(step.role, RoomRole::Custom(_)) || self.kit.settings.template_share == 1.0;
        Error::Impossible(
            match (is_template && !self.kit.templates.is_empty(), has_template) {
                (true, false) if step.role != RoomRole::Gate => format!(
                    "templates: none can be a \"{role}\" room here. It needs that role, enough doors, and no upgrade that is found later"
                ),
                (true, _) => format!(
                    "templates: no \"{role}\" room fits beside the others. Give the templates more doors, at the same heights, or lower template_share"
                ),
                (false, _) => format!(
                    "there is no space for a \"{role}\" room beside the others. Raise room_count, or lower the numbers in roles"
                ),
            },
        )
    }
}

/// How well a size in screens suits a role. Quiet rooms are small, and a challenge needs length.
fn liking(role: &RoomRole, (width, height): (i32, i32)) -> f64 {
    let area = f64::from(width * height);
    match role {
        RoomRole::Fight => 1.0,
        RoomRole::Challenge if height == 1 && width > 1 => 3.0,
        RoomRole::Challenge | RoomRole::Item | RoomRole::Exit => 1.0 / area,
        _ => 1.0 / (area * area * area * area),
    }
}
