//! Defines `PlatformerNavigation`, which finds routes for one character in one level.

use std::sync::Arc;

use cripta_core::{Answer, Error, Geometry, Navigation, Vec2};
use cripta_support::boundary::lock::unlocked;
use cripta_support::convert::{core_vector, strings, vector};
use cripta_support::report::{OrLog, required};
use godot::prelude::*;
use parking_lot::Mutex;

use super::geometry::LevelGeometry;
use super::movement_profile::MovementProfile;
use super::route::{self, point};

/// The core's navigation, and the geometry that it is kept up to date with.
#[derive(Clone)]
pub struct LiveNavigation {
    geometry: Gd<LevelGeometry>,
    pub navigation: Arc<Mutex<Navigation>>,
}

impl LiveNavigation {
    /// Brings the navigation up to date, and returns the level's clock. This can run a script.
    pub fn catch_up(&self) -> u64 {
        let geometry = LevelGeometry::current(&self.geometry);
        self.update((geometry, LevelGeometry::tick(&self.geometry)))
    }

    /// The same, if it needs no script because something else has asked in this frame.
    pub fn catch_up_quickly(&self) -> Option<u64> {
        LevelGeometry::if_known(&self.geometry).map(|it| self.update(it))
    }

    fn update(&self, (geometry, tick): (Arc<Geometry>, u64)) -> u64 {
        self.navigation
            .lock()
            .update(geometry)
            .or_log("PlatformerNavigation");
        tick
    }
}

/// Finds routes that a platformer character can really follow, with jumps, drops, ladders and
/// moving platforms.
///
/// Make one with `create`, for each `MovementProfile` in a level. Many `PlatformerAgent` nodes can
/// share it. All positions are global pixels, and a character's position is that of its feet.
#[derive(GodotClass)]
#[class(no_init, tool, base = RefCounted)]
pub struct PlatformerNavigation {
    live: LiveNavigation,
}

#[godot_api]
impl PlatformerNavigation {
    /// Creates the navigation of a character that moves by `profile`. It keeps a copy of the profile,
    /// and follows later changes of the `geometry`. If `may_go_left` is `false`, no route has a step
    /// to the left. Returns `null` if an argument is wrong.
    #[func]
    fn create(
        geometry: Option<Gd<LevelGeometry>>,
        profile: Option<Gd<MovementProfile>>,
        #[opt(default = true)] may_go_left: bool,
    ) -> Option<Gd<Self>> {
        let call = "PlatformerNavigation.create";
        let geometry = required("geometry", geometry).or_log(call)?;
        let profile = MovementProfile::or_stock(Some(&required("profile", profile).or_log(call)?));
        let navigation = Navigation::new(LevelGeometry::current(&geometry), &profile, may_go_left);
        let navigation = Arc::new(Mutex::new(navigation.or_log(call)?));
        Some(Gd::from_object(Self {
            live: LiveNavigation {
                geometry,
                navigation,
            },
        }))
    }

    /// Returns the moves that take a character that stands at `from` to `to`, in the form of
    /// `LevelLayout.route`. The array is empty if no way with a safe margin was found.
    #[func(gd_self)]
    fn find_route(this: Gd<Self>, from: Vector2, to: Vector2) -> Array<VarDictionary> {
        let route = Self::ask(&this, from, to, Navigation::find_route);
        route::describe(
            &route
                .or_log("PlatformerNavigation.find_route")
                .flatten()
                .unwrap_or_default(),
        )
    }

    /// Decides whether a character that stands at `from` can get to `to`.
    ///
    /// The result's `verdict` is "yes" if there is a `route` that a real body can follow, and "no" if
    /// no inputs get there. Otherwise it is "unknown", and `doubts` names each cause. `furthest` is
    /// the place nearest to `to` that the character is known to reach.
    #[func(gd_self)]
    fn check(this: Gd<Self>, from: Vector2, to: Vector2) -> VarDictionary {
        let geometry = this.bind().live.geometry.clone();
        LevelGeometry::make_exact(&geometry);
        let check = Self::ask(&this, from, to, Navigation::check).inspect_err(|error| {
            godot_error!("PlatformerNavigation.check: {error}");
        });
        let check = check.unwrap_or_else(|error| cripta_core::Check {
            answer: Answer::Unknown,
            route: Vec::new(),
            furthest: core_vector(from),
            doubts: vec![error.to_string()],
        });
        vdict! {
            "verdict" => match check.answer {
                Answer::Yes => "yes",
                Answer::No => "no",
                Answer::Unknown => "unknown",
            },
            "route" => &route::describe(&check.route),
            "furthest" => vector(check.furthest),
            "doubts" => &strings(check.doubts),
        }
    }

    /// Returns `true` if ordinary moves lead from `from` to the ground at or below `to`. It is much
    /// quicker than `find_route`, so an enemy can ask it often, but it does not search for unusual ways.
    #[func(gd_self)]
    fn can_reach(this: Gd<Self>, from: Vector2, to: Vector2) -> bool {
        let can_reach = Self::ask(&this, from, to, Navigation::can_reach);
        can_reach
            .or_log("PlatformerNavigation.can_reach")
            .unwrap_or(false)
    }

    /// Returns the place where the character can stand at `position`, or else the first one below it.
    /// Returns `Vector2.INF` if there is none.
    #[func(gd_self)]
    fn get_ground_below(this: Gd<Self>, position: Vector2) -> Vector2 {
        let position = point("position", position).or_log("PlatformerNavigation.get_ground_below");
        let ground = position
            .and_then(|it| Self::with(&this, |navigation, tick| navigation.ground_below(it, tick)));
        ground.map_or(Vector2::INF, vector)
    }

    /// Returns `true` if the character can stand at `position` for as long as it likes: not on a
    /// moving platform or a crumbling floor, and not in the way of a trap. Ask this before a bot stops
    /// to fight.
    #[func(gd_self)]
    fn can_wait_at(this: Gd<Self>, position: Vector2) -> bool {
        let position = point("position", position).or_log("PlatformerNavigation.can_wait_at");
        position.is_some_and(|it| {
            Self::with(&this, |navigation, tick| navigation.can_wait_at(it, tick))
        })
    }

    /// Returns where the character's feet are after each tick, if it starts at `from` with `velocity`
    /// and is given `inputs`. Use it for a bot that compares a few ways to dodge.
    ///
    /// `inputs` has the form that it has in a move of `LevelLayout.route`, for example
    /// `[{ticks = 20, direction = 1, jump = true}]`. In the air, a jump button in the first input counts
    /// as already held. The result ends early if the character meets a hazard or falls out of the level.
    /// It is empty if the character does not fit at `from`, or a hazard is there.
    #[func(gd_self)]
    fn predict(
        this: Gd<Self>,
        from: Vector2,
        velocity: Vector2,
        inputs: AnyArray,
    ) -> PackedVector2Array {
        let path = || {
            let (from, velocity) = (point("from", from)?, point("velocity", velocity)?);
            let inputs = route::read_inputs(&inputs)?;
            Self::with(&this, |navigation, tick| {
                navigation.predict(from, velocity, &inputs, tick)
            })
        };
        let path = path().or_log("PlatformerNavigation.predict");
        path.into_iter().flatten().map(vector).collect()
    }

    /// Finds the ordinary jumps of the whole level now. Without this call, they are found when a
    /// route first needs them.
    #[func(gd_self)]
    fn prepare(this: Gd<Self>) {
        Self::with(&this, |navigation, _| navigation.prepare());
    }

    /// Returns a line for each length of ground on which the character can stand. If you give `from`,
    /// it returns only those that are known to be reachable from there.
    #[func(gd_self)]
    fn get_ledges(
        this: Gd<Self>,
        #[opt(default = Vector2::INF)] from: Vector2,
    ) -> Array<PackedVector2Array> {
        Self::lines(&this, from, Navigation::ledge_lines)
    }

    /// Returns the path of the feet in each jump, drop and climb that starts on the ledges that
    /// `get_ledges` returns.
    #[func(gd_self)]
    fn get_jumps(
        this: Gd<Self>,
        #[opt(default = Vector2::INF)] from: Vector2,
    ) -> Array<PackedVector2Array> {
        Self::lines(&this, from, Navigation::link_lines)
    }

    /// Returns the path of the feet along `route`, as a line to draw.
    #[func(gd_self)]
    fn get_route_line(this: Gd<Self>, route: AnyArray) -> PackedVector2Array {
        let route = route::read(&route)
            .or_log("PlatformerNavigation.get_route_line")
            .unwrap_or_default();
        let line = Self::with(&this, |navigation, tick| {
            navigation.route_line(&route, tick)
        });
        line.into_iter().map(vector).collect()
    }

    /// Returns the geometry that it was created with.
    #[func]
    fn get_geometry(&self) -> Gd<LevelGeometry> {
        self.live.geometry.clone()
    }
}

impl PlatformerNavigation {
    pub fn live(&self) -> LiveNavigation {
        self.live.clone()
    }

    /// A search can take a while, so other threads may make their calls meanwhile.
    fn with<R>(this: &Gd<Self>, work: impl FnOnce(&mut Navigation, u64) -> R) -> R {
        let live = this.bind().live();
        let (tick, navigation) = (live.catch_up(), &live.navigation);
        unlocked(|| work(&mut navigation.lock(), tick))
    }

    fn ask<R>(
        this: &Gd<Self>,
        from: Vector2,
        to: Vector2,
        question: fn(&mut Navigation, Vec2, Vec2, u64) -> R,
    ) -> Result<R, Error> {
        let (from, to) = (point("from", from)?, point("to", to)?);
        Ok(Self::with(this, |navigation, tick| {
            question(navigation, from, to, tick)
        }))
    }

    fn lines(
        this: &Gd<Self>,
        from: Vector2,
        find: impl FnOnce(&mut Navigation, Option<Vec2>, u64) -> Vec<Vec<Vec2>>,
    ) -> Array<PackedVector2Array> {
        let lines = Self::with(this, |navigation, tick| {
            find(navigation, point("from", from).ok(), tick)
        });
        lines
            .into_iter()
            .map(|line| line.into_iter().map(vector).collect::<PackedVector2Array>())
            .collect()
    }
}
