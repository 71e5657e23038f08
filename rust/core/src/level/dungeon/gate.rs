//! Finds a gate for each upgrade: a room that every character can cross with the upgrade, and that
//! no inputs cross without it.

use super::doorway::Doorway;
use super::explorer::{Upgrades, profiles_with};
use super::gate_shape::{GateShape, Obstacle};
use super::room_bound::Claim;
use super::room_proof::{RoomProof, RoomView};
use super::scale::{FLOOR_ROWS, Scale};
use super::{DungeonSettings, RoomRole, Template};
use crate::Error;
use crate::level::MovementProfile;
use crate::level::design::JumpReach;
use crate::level::generator::fair_slack;
use crate::random::Random;

/// How many sizes of one obstacle are tried.
const MAX_SIZES: i32 = 12;
/// No obstacle is higher or longer than this many tiles.
const MAX_SIZE: i32 = 200;
/// The search for an order of the upgrades ends after this many gates could not be found.
const MAX_FAILURES: usize = 12;

#[derive(Clone, Debug)]
pub(super) struct Gate {
    /// The index of its upgrade.
    pub upgrade: usize,
    pub template: Template,
    /// The index of that template in the settings, unless it is generated.
    pub source: Option<usize>,
    /// The index of the doorway that the player comes to first.
    pub entrance: usize,
}

pub(super) struct GateFinder<'s> {
    pub settings: &'s DungeonSettings,
    /// The designer's templates, padded.
    pub templates: &'s [Template],
    pub scale: &'s Scale,
    pub screen: (i32, i32),
    pub random: &'s mut Random,
    /// Each upgrade that had no gate, with those that came before it.
    pub failures: Vec<(usize, Upgrades)>,
}

impl GateFinder<'_> {
    /// The gates, in the order in which the player meets them. That is the order of the settings if
    /// it can be. An earlier upgrade can make a later one useless, and then another order is taken.
    pub fn find_all(mut self) -> Result<Vec<Gate>, Error> {
        let gates = self.find_after(0).ok_or_else(|| self.explain_failure())?;
        let mut only_gates = self
            .templates
            .iter()
            .filter(|it| it.roles == [RoomRole::Gate]);
        match only_gates.find(|it| !gates.is_empty() && !self.suits_any(it, &gates)) {
            Some(template) => Err(Error::Impossible(format!(
                "{}: it is not a gate for any upgrade. With the upgrade, fair jumps must cross it in both directions. Without it, no inputs may cross it, or lead to a place with no way back",
                template.name
            ))),
            None => Ok(gates),
        }
    }

    fn explain_failure(&self) -> Error {
        let names = &self.settings.upgrades;
        let (upgrade, held) = self.failures.first().copied().unwrap_or_default();
        let held = (0..names.len()).filter(|it| held >> it & 1 == 1);
        let held: Vec<_> = held.map(|it| format!("\"{}\"", names[it])).collect();
        let with = match held.is_empty() {
            true => String::new(),
            false => format!(" who already has {}", held.join(" and ")),
        };
        Error::Impossible(format!(
            "upgrades: no gate can be built for \"{}\". It must let every character{with} go clearly higher or further than any can without it. Make it stronger, give it a template with the role \"gate\", or make it a key",
            names[upgrade]
        ))
    }

    /// Whether `template` could take the place of one of `gates`.
    fn suits_any(&self, template: &Template, gates: &[Gate]) -> bool {
        let mut held = 0;
        gates.iter().any(|gate| {
            let before = self.profiles([held]);
            held |= 1 << gate.upgrade;
            self.lets_through(template, &self.profiles([held, Upgrades::MAX]))
                && (0..2).any(|entrance| self.stops(template, entrance, &before))
        })
    }

    fn find_after(&mut self, held: Upgrades) -> Option<Vec<Gate>> {
        let mut left = (0..self.settings.upgrades.len())
            .filter(|it| held >> it & 1 == 0)
            .peekable();
        if left.peek().is_none() {
            return Some(Vec::new());
        }
        left.find_map(|upgrade| {
            (self.failures.len() < MAX_FAILURES).then_some(())?;
            let Some(gate) = self.find(upgrade, held) else {
                self.failures.push((upgrade, held));
                return None;
            };
            let mut gates = self.find_after(held | 1 << upgrade)?;
            let later = gates.iter().scan(held | 1 << upgrade, |set, gate| {
                *set |= 1 << gate.upgrade;
                Some(*set)
            });
            // Its own search has tried the last set, which has every upgrade.
            let between = later.take(gates.len().saturating_sub(1));
            if !self.lets_through(&gate.template, &self.profiles(between)) {
                self.failures.push((upgrade, held));
                return None;
            }
            gates.insert(0, gate);
            Some(gates)
        })
    }

    fn profiles(&self, sets: impl IntoIterator<Item = Upgrades>) -> Vec<MovementProfile> {
        profiles_with(&self.settings.characters, sets)
    }

    fn find(&mut self, upgrade: usize, held: Upgrades) -> Option<Gate> {
        let before = self.profiles([held]);
        let after = self.profiles([held | 1 << upgrade, Upgrades::MAX]);
        let mut choices: Vec<_> = (0..self.templates.len())
            .filter(|&it| self.templates[it].suits(&RoomRole::Gate))
            .flat_map(|it| [(it, 0), (it, 1)])
            .collect();
        self.random.shuffle(&mut choices);
        let own = choices.into_iter().find(|&(index, entrance)| {
            let template = &self.templates[index];
            self.lets_through(template, &after) && self.stops(template, entrance, &before)
        });
        let (template, source, entrance) = match own {
            Some((index, entrance)) => (self.templates[index].clone(), Some(index), entrance),
            None => {
                let entrance = usize::from(self.random.chance(0.4));
                (self.generate(entrance, &before, &after)?, None, entrance)
            }
        };
        Some(Gate {
            upgrade,
            template,
            source,
            entrance,
        })
    }

    fn generate(
        &mut self,
        entrance: usize,
        before: &[MovementProfile],
        after: &[MovementProfile],
    ) -> Option<Template> {
        let reaches: Vec<_> = before
            .iter()
            .map(JumpReach::of)
            .collect::<Result<_, _>>()
            .ok()?;
        let most = |size: fn(&JumpReach) -> i32| reaches.iter().map(size).max().unwrap_or(1);
        self.obstacles(before, after)
            .into_iter()
            .find_map(|obstacle| {
                let shape = GateShape {
                    obstacle,
                    scale: self.scale,
                    screen: self.screen,
                    jump_columns: most(|it| it.profile.tiles(it.distance(0))).min(MAX_SIZE),
                    door_depth: self.usual_door_depth(),
                };
                let first = match obstacle {
                    Obstacle::Wall => most(|it| it.rise) + 1,
                    Obstacle::Ladders | Obstacle::Chimneys(_) => most(|it| it.rise) + 3,
                    Obstacle::Spikes(None) => most(|it| it.widest_gap(0, 0)) + 1,
                    Obstacle::Spikes(_) | Obstacle::Tunnel(_) => 2,
                };
                let is_passed = |size| self.lets_through(&shape.draw(size), after);
                let is_shut = |size| self.stops(&shape.draw(size), entrance, before);
                let sizes = first..(first + MAX_SIZES).min(MAX_SIZE);
                let least = sizes
                    .take_while(|&it| is_passed(it))
                    .find(|&it| is_shut(it))?;
                // With room to spare on both sides, a player sees at once that it needs something new.
                let is_roomy = is_passed(least + 2) && is_passed(least + 1) && is_shut(least + 1);
                Some(shape.draw(least + i32::from(is_roomy)))
            })
    }

    /// The rows of ground that most doors in walls have under them, down to the next screen. A gate
    /// with the same can stand beside a template.
    fn usual_door_depth(&self) -> i32 {
        let doorways = self.templates.iter().flat_map(|it| &it.doorways);
        let depth = |it: &Doorway| self.screen.1 - it.opening.bottom() % self.screen.1;
        let depths: Vec<_> = doorways.filter(|it| it.side.is_wall()).map(depth).collect();
        let count = |depth: &i32| depths.iter().filter(|&it| it == depth).count();
        depths
            .iter()
            .copied()
            .max_by_key(count)
            .unwrap_or(FLOOR_ROWS)
    }

    /// The obstacles to try, starting with those that show best what is new.
    fn obstacles(
        &mut self,
        before: &[MovementProfile],
        after: &[MovementProfile],
    ) -> Vec<Obstacle> {
        let is_new =
            |has: fn(&MovementProfile) -> bool| after.iter().all(has) && !before.iter().any(has);
        let rows = after
            .iter()
            .map(MovementProfile::body_rows)
            .max()
            .unwrap_or(1);
        let mut obstacles = Vec::new();
        if after.iter().all(MovementProfile::has_wall_jump) {
            let gaps = [2, 1, 3].map(|it| it + self.scale.body_columns);
            obstacles.extend(gaps.map(Obstacle::Chimneys));
        }
        obstacles.extend(is_new(|it| it.climb_speed > 0.0).then_some(Obstacle::Ladders));
        obstacles.extend(
            before
                .iter()
                .all(|it| it.body_rows() > rows)
                .then_some(Obstacle::Tunnel(rows)),
        );
        let mut plain = [Obstacle::Wall, Obstacle::Spikes(None)];
        if self.random.chance(0.3) {
            plain.reverse();
        }
        obstacles.extend(plain);
        obstacles.extend([2, 1, 0].map(|it| Obstacle::Spikes(Some(self.scale.body_rows + it))));
        obstacles
    }

    /// Whether each of them can cross it in both directions, and cannot get stuck.
    fn lets_through(&self, template: &Template, profiles: &[MovementProfile]) -> bool {
        let room = template.opened(&template.doorways, self.scale);
        profiles.iter().all(|profile| {
            let view = RoomView::alone(&room, self.scale, profile.tile());
            // Navigation aims a little differently. A gate has no other way, so that must work too.
            let works = |view: &RoomView, slack| {
                template
                    .prove(&room, view, profile, (self.scale, slack))
                    .is_ok()
            };
            view.is_some_and(|view| works(&view, gate_slack()) && works(&view, 1))
        })
    }

    /// Whether none of them gets from `entrance` to the other door, or to a place with no way back.
    fn stops(&self, template: &Template, entrance: usize, profiles: &[MovementProfile]) -> bool {
        let room = template.opened(&template.doorways, self.scale);
        profiles.iter().all(|profile| {
            let view = RoomView::alone(&room, self.scale, profile.tile());
            let proof = view.and_then(|it| RoomProof::new(&it, entrance, profile, gate_slack()));
            proof.is_some_and(|proof| {
                let claim = Claim {
                    room: &room,
                    forbidden: Some(1 - entrance),
                    from_every_floor: false,
                    proof: Some(&proof),
                };
                !proof.reaches_door(1 - entrance) && claim.is_proven_for(profile, self.scale)
            })
        })
    }
}

/// A gate has the timing of the highest difficulty. Otherwise a lower difficulty would refuse
/// upgrades that a higher one accepts.
fn gate_slack() -> u32 {
    fair_slack(1.0)
}
