//! Defines `PlatformerPilot`, which chooses the inputs that take a body to a target.

use cripta_core::{Controls, Observation, Pilot, Progress, Rect};
use cripta_support::convert::core_vector;
use cripta_support::enums::ScriptEnum;
use cripta_support::report::{OrLog, required};
use cripta_support::signals::{Signals, free_after_call};
use godot::classes::CharacterBody2D;
use godot::prelude::*;

use super::platformer_navigation::{LiveNavigation, PlatformerNavigation};
use super::route::{self, point};
use super::wishes;

const STATUS: ScriptEnum<Progress> = ScriptEnum {
    name: "Status",
    members: &[
        ("MOVING", Progress::Moving),
        ("ARRIVED", Progress::Arrived),
        ("NO_ROUTE", Progress::NoRoute),
        ("NO_GROUND", Progress::NoGround),
        ("OFF_ROUTE", Progress::OffRoute),
    ],
};

/// A `LevelCrumblingFloor` is in this group while it is cracked or gone.
const BROKEN_FLOORS: &str = "_cripta_broken_floors";
const MAX_TAKE_OFF_ERROR: i64 = 1000;

pub fn register_enum() {
    STATUS.register::<PlatformerPilot>();
}

/// Chooses the inputs that take a `CharacterBody2D` to a target, one tick at a time.
///
/// Most games do not need this class: `PlatformerAgent` uses it for you. Use it directly if your
/// bots are not nodes, or if your game has its own ticks.
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct PlatformerPilot {
    /// The navigation of the body's profile. `steer` needs it. `play` uses it to correct small misses,
    /// and for its clock. Without it, `play` assumes that the level began when the route did.
    #[var(set)]
    navigation: Option<Gd<PlatformerNavigation>>,
    /// Where the body's feet are, in the body's own coordinates.
    #[var(set)]
    feet: Vector2,
    /// If this is `true`, the body goes as near as it can to a target that it cannot reach. Otherwise
    /// it waits where it is.
    #[var]
    is_chasing: bool,
    /// Makes `steer` clumsy: in a running jump it takes off this many ticks after the safest moment,
    /// or before it if the number is negative. It then steers in the air to save the jump, and may fall.
    /// Give it a new random value after each landing, for a bot that plays like a person. With 0, it
    /// takes off where `PlatformerNavigation.find_route` would.
    #[var(set)]
    take_off_error: i64,
    /// `steer` uses only the jumps, drops and climbs that start and end in this area. `Rect2()` sets no
    /// limit.
    #[var(set)]
    bounds: Rect2,
    /// Set this to `true` if you ask for the inputs at the end of a physics frame, to use them in the
    /// next one.
    #[var]
    is_for_next_frame: bool,
    /// How the last call of `steer` or `play` went: `MOVING`, `ARRIVED`, `NO_ROUTE` (no way to the
    /// target is known), `NO_GROUND` (there is no ground at or below the target) or `OFF_ROUTE` (the
    /// body did not do what the route says).
    #[var(get, no_set)]
    status: PhantomVar<i64>,
    #[init(val = Progress::Moving)]
    progress: Progress,
    /// The calls since the route began. They are the clock if there is no navigation.
    ticks: u64,
    live: Option<LiveNavigation>,
    pilot: Pilot,
    base: Base<RefCounted>,
}

#[godot_api]
impl PlatformerPilot {
    /// Emitted when `status` changes.
    #[signal]
    fn status_changed();

    /// Returns this tick's inputs for going to the ground at or below `target`. Call it once in every
    /// tick, before the body moves.
    ///
    /// The result's `x` is the direction and its `y` is the vertical direction, each −1, 0 or 1. Its
    /// `z` is 1 while the jump button is held, and its `w` is 1 while the dash button is.
    #[func(gd_self)]
    fn steer(this: Gd<Self>, body: Option<Gd<CharacterBody2D>>, target: Vector2) -> Vector4i {
        let call = "PlatformerPilot.steer";
        let is_broken = |area: &Rect| body.as_ref().is_some_and(|it| has_broken_floor(it, area));
        let inputs = Self::advance(this, call, body.as_ref(), |pilot, live, seen| {
            let target = point("target", target).or_log(call)?;
            let navigation = required("navigation", live).or_log(call)?;
            Some(pilot.steer(&mut navigation.lock(), seen, target, &is_broken))
        });
        inputs.unwrap_or_default()
    }

    /// Gives it a route for `play`, and forgets what it was doing. Returns `false` if the route is not
    /// in the form of `LevelLayout.route`.
    #[func]
    fn follow(&mut self, route: AnyArray) -> bool {
        let moves = route::read(&route).or_log("PlatformerPilot.follow");
        moves.map(|moves| self.restart(moves)).is_some()
    }

    /// Returns this tick's inputs for the route that was given to `follow`, in the same form as
    /// `steer` does.
    #[func(gd_self)]
    fn play(this: Gd<Self>, body: Option<Gd<CharacterBody2D>>) -> Vector4i {
        let inputs = Self::advance(
            this,
            "PlatformerPilot.play",
            body.as_ref(),
            |pilot, live, seen| Some(pilot.play(live.map(|it| it.lock()).as_deref(), seen)),
        );
        inputs.unwrap_or_default()
    }

    /// Forgets its plan. Call it after ticks in which something else has controlled the body.
    #[func]
    fn reset(&mut self) {
        self.restart(Vec::new());
    }

    /// Returns `true` while it is dangerous to stop steering: in a jump, or in the middle of a
    /// crossing.
    #[func]
    fn is_committed(&self) -> bool {
        self.pilot.is_committed()
    }

    /// Returns the moves that it is about to make. `steer` plans only as far as the next ledge.
    #[func]
    fn get_moves(&self) -> Array<VarDictionary> {
        route::describe(&self.pilot.moves().cloned().collect::<Vec<_>>())
    }

    #[func]
    fn get_status(&self) -> i64 {
        STATUS.number(self.progress)
    }

    #[func]
    fn set_navigation(&mut self, navigation: Option<Gd<PlatformerNavigation>>) {
        free_after_call(&self.navigation);
        self.live = navigation.as_ref().map(|it| it.bind().live());
        self.navigation = navigation;
    }

    #[func]
    fn set_take_off_error(&mut self, ticks: i64) {
        match (-MAX_TAKE_OFF_ERROR..=MAX_TAKE_OFF_ERROR).contains(&ticks) {
            true => self.take_off_error = ticks,
            false => godot_error!(
                "PlatformerPilot.take_off_error must be from -{MAX_TAKE_OFF_ERROR} to {MAX_TAKE_OFF_ERROR}, not {ticks}"
            ),
        }
    }

    #[func]
    fn set_bounds(&mut self, bounds: Rect2) {
        if wishes::bounds(bounds)
            .or_log("PlatformerPilot.bounds")
            .is_some()
        {
            self.bounds = bounds;
        }
    }

    #[func]
    fn set_feet(&mut self, feet: Vector2) {
        if point("feet", feet).or_log("PlatformerPilot.feet").is_some() {
            self.feet = feet;
        }
    }
}

/// Whether a broken floor in the world of `body` has its corner in `area`.
fn has_broken_floor(body: &Gd<CharacterBody2D>, area: &Rect) -> bool {
    let Some(tree) = body.get_tree_or_null() else {
        return false;
    };
    let floors = tree.get_nodes_in_group(BROKEN_FLOORS);
    (floors.iter_shared())
        .filter_map(|it| it.try_cast::<Node2D>().ok())
        .filter(|it| it.get_world_2d() == body.get_world_2d())
        .any(|it| (area.grown(1.0, 1.0)).contains(core_vector(it.get_global_position())))
}

type CoreNavigation<'n> = Option<&'n parking_lot::Mutex<cripta_core::Navigation>>;

impl PlatformerPilot {
    fn restart(&mut self, moves: Vec<cripta_core::Move>) {
        self.pilot.follow(moves);
        (self.progress, self.ticks) = (Progress::Moving, 0);
    }

    fn advance(
        mut this: Gd<Self>,
        call: &str,
        body: Option<&Gd<CharacterBody2D>>,
        choose: impl FnOnce(&mut Pilot, CoreNavigation, &Observation) -> Option<(Controls, Progress)>,
    ) -> Option<Vector4i> {
        let body = required("body", body).or_log(call)?;
        let mut guard = this.bind_mut();
        let mut tick = guard
            .live
            .as_ref()
            .and_then(LiveNavigation::catch_up_quickly);
        if let Some(live) = guard.live.as_ref().filter(|_| tick.is_none()).cloned() {
            // The level's clock may be a script, which may use this object.
            drop(guard);
            tick = Some(live.catch_up());
            guard = this.bind_mut();
        }
        let it = &mut *guard;
        let seen = Observation {
            feet: point("the body's position", body.get_global_transform() * it.feet)
                .or_log(call)?,
            velocity: point("the body's velocity", body.get_velocity()).or_log(call)?,
            on_floor: body.is_on_floor(),
            wall: match body.is_on_wall() {
                true => -core_vector(body.get_wall_normal()).x.signum() as i8,
                false => 0,
            },
            tick: tick.map_or(it.ticks, |tick| {
                tick.saturating_add(it.is_for_next_frame.into())
            }),
        };
        it.ticks += 1;
        it.pilot.is_chasing = it.is_chasing;
        it.pilot.bounds = wishes::bounds(it.bounds).unwrap_or_default();
        it.pilot.take_off_error = it.take_off_error as i32;
        let (controls, progress) = choose(
            &mut it.pilot,
            it.live.as_ref().map(|it| &*it.navigation),
            &seen,
        )?;
        let has_changed = std::mem::replace(&mut it.progress, progress) != progress;
        drop(guard);
        if has_changed {
            let mut signals = Signals::default();
            signals.add(&this, "status_changed", &[]);
            signals.emit();
        }
        let Controls {
            direction,
            vertical,
            jump,
            dash,
        } = controls;
        Some(Vector4i::new(
            direction as i32,
            vertical as i32,
            jump.into(),
            dash.into(),
        ))
    }
}
