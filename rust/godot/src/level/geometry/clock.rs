//! Finds the time of a level, which says where its moving platforms are.

use godot::classes::{AnimationPlayer, Engine, SceneTree};
use godot::prelude::*;

use super::animation::{Clip, Cycle, Playback};
use super::machines::{MACHINES_GROUP, machines_tick};
use super::walk::{is_running, node_of};

/// How many ticks an animation that runs in physics frames may be from where its poses expect it.
const PHYSICS_DRIFT: f64 = 0.75;
/// The same in seconds, for one that runs in drawn frames. Those are not evenly spaced.
const IDLE_DRIFT: f64 = 0.04;
/// How many animations are compared with their poses in one frame.
const CHECKS_PER_FRAME: usize = 8;

pub fn scene_tree() -> Option<Gd<SceneTree>> {
    Engine::singleton().get_main_loop()?.try_cast().ok()
}

/// The physics frames that have ended.
pub fn ended_frames() -> u64 {
    let engine = Engine::singleton();
    engine
        .get_physics_frames()
        .saturating_sub(engine.is_in_physics_frame().into())
}

/// The time of a generated or text level.
#[derive(Clone, Copy)]
pub struct LayoutClock {
    layout: InstanceId,
    first_frame: u64,
}

impl LayoutClock {
    pub fn new(layout: InstanceId) -> Self {
        Self {
            layout,
            first_frame: Engine::singleton().get_physics_frames(),
        }
    }

    /// The time of the `LevelMachines` that runs the layout. Without one, it counts physics frames.
    pub fn tick(self) -> u64 {
        let all = scene_tree()
            .map(|it| it.get_nodes_in_group(MACHINES_GROUP))
            .unwrap_or_default();
        let machines = all
            .iter_shared()
            .find(|it| it.get("layout").object_id() == Some(self.layout));
        machines.map_or_else(
            || ended_frames().saturating_sub(self.first_frame),
            |it| machines_tick(&it),
        )
    }
}

/// A moment of a scene's clock.
#[derive(Clone, Copy)]
pub struct Timeline {
    /// In ticks.
    pub time: f64,
    /// The ticks in a second.
    pub rate: f64,
}

impl Timeline {
    /// How many ticks of its loop `cycle` had played at tick 0.
    pub fn offset_of(self, cycle: &Cycle) -> f64 {
        let ticks = cycle.ticks(self.rate) as f64;
        // Rounding gives the same poses when the scene is read again.
        (((cycle.progress * ticks - self.time) * 8.0).round() / 8.0).rem_euclid(ticks)
    }

    /// How many ticks `cycle` is ahead of a loop with this offset.
    fn lead_of(self, cycle: &Cycle, offset: f64) -> f64 {
        let ticks = cycle.ticks(self.rate) as f64;
        (cycle.progress * ticks - self.time - offset + ticks / 2.0).rem_euclid(ticks) - ticks / 2.0
    }

    fn allowed_drift(self, cycle: &Cycle) -> f64 {
        if cycle.is_in_physics {
            PHYSICS_DRIFT
        } else {
            IDLE_DRIFT * self.rate
        }
    }
}

/// An animation as it was when the scene was read.
struct Followed {
    player: InstanceId,
    playback: Playback,
    offset: f64,
}

impl Followed {
    /// Its player and its timing now, unless it has stopped or changed.
    fn now(&self) -> Option<(Gd<AnimationPlayer>, Option<Cycle>)> {
        let player = Gd::<AnimationPlayer>::try_from_instance_id(self.player).ok()?;
        let playback = Playback::of(&player).filter(|it| it.continues(&self.playback))?;
        Some((player, playback.timing.ok()))
    }
}

/// The time of a scene. It follows a `LevelMachines`, or else one of the looping animations.
pub struct SceneClock {
    pub timeline: Timeline,
    frame: u64,
    /// Each `LevelMachines`, and how far it is ahead of the first.
    machines: Vec<(InstanceId, i64)>,
    /// The best one to follow comes first.
    animations: Vec<Followed>,
    next_check: usize,
}

impl SceneClock {
    pub fn new() -> Self {
        Self {
            timeline: Timeline {
                time: 0.0,
                rate: 60.0,
            },
            frame: ended_frames(),
            machines: Vec::new(),
            animations: Vec::new(),
            next_check: 0,
        }
    }

    pub fn tick(&self) -> u64 {
        self.timeline.time.round() as u64
    }

    /// Call it before the scene is read.
    pub fn follow_machines(&mut self, machines: &[Gd<Node2D>]) {
        let ticks = machines.iter().map(|it| {
            (
                it.instance_id(),
                machines_tick(&it.clone().upcast()).cast_signed(),
            )
        });
        let first = ticks.clone().next().map(|it| it.1);
        self.machines = ticks
            .map(|(id, tick)| (id, tick - first.unwrap_or(0)))
            .collect();
        self.timeline = Timeline {
            time: first.map_or(self.timeline.time, |it| it as f64),
            rate: Engine::singleton().get_physics_ticks_per_second().into(),
        };
    }

    /// Call it after the scene has been read, with the clips that the geometry depends on.
    pub fn follow_animations<'a>(&mut self, clips: impl Iterator<Item = &'a Clip>) {
        let players = clips.filter_map(|it| it.mixer.clone().try_cast::<AnimationPlayer>().ok());
        let followed = players
            .filter(|it| is_running(&it.clone().upcast()))
            .filter_map(|player| {
                let playback = Playback::of(&player)?;
                let offset = playback
                    .timing
                    .map_or(0.0, |it| self.timeline.offset_of(&it));
                Some(Followed {
                    player: player.instance_id(),
                    playback,
                    offset,
                })
            });
        self.animations = followed.collect();
        self.animations.sort_by_key(|it| {
            it.playback
                .timing
                .map_or(2, |it| u8::from(!it.is_in_physics))
        });
    }

    /// Brings the time up to date. It is exact if no animation has run yet in this physics frame.
    pub fn advance(&mut self) {
        let frames = ended_frames();
        let passed = frames.saturating_sub(std::mem::replace(&mut self.frame, frames)) as f64;
        if let Some(machines) = self.machines.first().and_then(|it| node_of(it.0)) {
            self.timeline.time = machines_tick(&machines) as f64;
            return;
        }
        if passed == 0.0 {
            return;
        }
        let leader = self
            .animations
            .first()
            .and_then(|it| Some((it.now()?, it.offset)));
        let is_paused = match &leader {
            Some(((player, _), _)) => !player.can_process(),
            None => scene_tree().is_some_and(|it| it.is_paused()),
        };
        if !is_paused {
            self.timeline.time += passed * Engine::singleton().get_time_scale();
        }
        if let Some(((_, Some(cycle)), offset)) = leader {
            let lead = self.timeline.lead_of(&cycle, offset);
            if cycle.is_in_physics || lead.abs() > self.timeline.allowed_drift(&cycle) {
                // A jump back counts as a jump into the next loop, so that the time stays positive.
                let is_back = self.timeline.time + lead < -0.25
                    || lead < -2.0 * self.timeline.rate * IDLE_DRIFT;
                self.timeline.time += lead
                    + if is_back {
                        cycle.ticks(self.timeline.rate) as f64
                    } else {
                        0.0
                    };
            }
        }
    }

    /// Whether the platforms are still where their poses say. Unless `is_thorough`, it checks only a few.
    pub fn is_in_step(&mut self, is_thorough: bool) -> bool {
        let tick = self.tick().cast_signed();
        let keeps_time = |&(id, lead): &(InstanceId, i64)| {
            node_of(id)
                .is_some_and(|it| (machines_tick(&it).cast_signed() - tick - lead).abs() <= 1)
        };
        let keeps_pace = |it: &Followed| match it.now() {
            Some((_, Some(cycle))) => {
                // In the middle of a frame, some animations have advanced and others have not.
                let allowed = self.timeline.allowed_drift(&cycle) + f64::from(is_thorough);
                self.timeline.lead_of(&cycle, it.offset).abs() <= allowed
            }
            other => other.is_some(),
        };
        let count = self.animations.len();
        let checks = if is_thorough {
            count
        } else {
            count.min(CHECKS_PER_FRAME)
        };
        let first = self.next_check % count.max(1);
        let mut some = self.animations.iter().cycle().skip(first).take(checks);
        let is_in_step = self.machines.iter().all(keeps_time) && some.all(keeps_pace);
        self.next_check = first + checks;
        is_in_step
    }
}
