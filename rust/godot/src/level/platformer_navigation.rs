//! Defines `PlatformerNavigation`, which finds routes for one character in one level.

use std::sync::Arc;

use cripta_core::{Answer, Error, Geometry, Navigation, Rect, Vec2, finite, within};
use cripta_support::boundary::lock::unlocked;
use cripta_support::convert::{core_vector, strings, vector};
use cripta_support::report::{OrLog, required};
use godot::prelude::*;
use parking_lot::Mutex;

use super::geometry::LevelGeometry;
use super::movement_profile::MovementProfile;
use super::route::{self, point};
use super::wishes;

/// No speed, height or gravity of a game comes near this.
const FASTEST: f64 = 1e7;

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
    /// If this is `true`, no route leads onto a moving platform or a crumbling floor. Set it before
    /// you use the navigation, because a change forgets the jumps that have been found.
    #[var(get, set)]
    keeps_to_firm_ground: PhantomVar<bool>,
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
            keeps_to_firm_ground: PhantomVar::default(),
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
            "verdict" => verdict(check.answer),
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

    /// Like `can_wait_at`, for a character that runs at `speed` and may slide on before it stands.
    #[func(gd_self)]
    fn can_stop_at(this: Gd<Self>, position: Vector2, speed: f64) -> bool {
        let answer = || {
            let position = point("position", position)?;
            let speed = within("speed", speed, -FASTEST, FASTEST)?;
            Ok::<_, Error>(Self::with(&this, |it, tick| {
                it.can_stop_at(position, speed, tick)
            }))
        };
        answer().or_log("PlatformerNavigation.can_stop_at") == Some(true)
    }

    /// Returns how many pixels a character at `position` can walk on firm ground, to the left if
    /// `direction` is negative and otherwise to the right. Use it to limit a dodge or a knockback.
    #[func(gd_self)]
    fn get_room_to_walk(this: Gd<Self>, position: Vector2, direction: f64) -> f64 {
        let room = || {
            let (position, side) = (
                point("position", position)?,
                finite("direction", direction)?,
            );
            Ok::<_, Error>(Self::with(&this, |it, tick| {
                it.room_to_walk(position, side, tick)
            }))
        };
        (room().or_log("PlatformerNavigation.get_room_to_walk")).unwrap_or(0.0)
    }

    /// Returns `true` if nothing solid is between two points. One-way platforms hide nothing.
    #[func(gd_self)]
    fn has_line_of_sight(this: Gd<Self>, from: Vector2, to: Vector2) -> bool {
        let answer = Self::ask(&this, from, to, |it, from, to, tick| {
            it.has_line_of_sight(from, to, tick)
        });
        answer.or_log("PlatformerNavigation.has_line_of_sight") == Some(true)
    }

    /// Returns the velocity with which an object that falls by `gravity` flies from `from` to `to`
    /// and meets nothing solid. The arc is low if it can be, and rises at most `height` pixels above
    /// the higher of the two points. Returns `Vector2.INF` if there is no such arc.
    #[func(gd_self)]
    fn find_throw(
        this: Gd<Self>,
        from: Vector2,
        to: Vector2,
        height: f64,
        gravity: f64,
    ) -> Vector2 {
        let velocity = || {
            let height = within("height", height, 0.0, FASTEST)?;
            let gravity = within("gravity", gravity, 0.001, FASTEST)?;
            Self::ask(&this, from, to, |it, from, to, tick| {
                it.find_throw(from, to, height, gravity, tick)
            })
        };
        let velocity = velocity().or_log("PlatformerNavigation.find_throw");
        velocity.flatten().map_or(Vector2::INF, vector)
    }

    /// Chooses a place to stand, among those that ordinary moves lead to from `from`. `target` is the
    /// feet of whoever the character wants to attack or to avoid.
    ///
    /// `wishes` may have `near` and `far` (the horizontal distance from the target), `height`, `sight`
    /// (`true` to see the target, `false` to hide), `eye_height`, `target_height`, `throw_height`,
    /// `side` (−1 or 1) with `detour`, `allies` (an array of positions) with `spacing`, and `bounds`.
    ///
    /// The result has the `position`, and `is_match`, which is `false` if that place only comes
    /// nearest to the wanted distance, height and sight. It is empty if there is no place at all.
    #[func(gd_self)]
    fn find_place(
        this: Gd<Self>,
        from: Vector2,
        target: Vector2,
        wishes: AnyDictionary,
    ) -> VarDictionary {
        let body_size = this.bind().live.navigation.lock().profile().body_size;
        let place = wishes::read(&wishes, body_size).and_then(|wishes| {
            Self::ask(&this, from, target, |it, from, target, tick| {
                it.find_place(from, target, &wishes, tick)
            })
        });
        let place = place.or_log("PlatformerNavigation.find_place").flatten();
        place.map_or_else(VarDictionary::new, |it| {
            vdict! { "position" => vector(it.feet), "is_match" => it.is_match }
        })
    }

    /// Returns the points that the feet of a flying character pass on a short way from `from` to `to`,
    /// around walls, platforms and hazards. It is empty if there is no way. With `bounds`, every point
    /// is in that area. Only the profile's body matters.
    #[func(gd_self)]
    fn find_flight(
        this: Gd<Self>,
        from: Vector2,
        to: Vector2,
        #[opt(default = Rect2::default())] bounds: Rect2,
    ) -> PackedVector2Array {
        let way = wishes::bounds(bounds).and_then(|bounds| {
            Self::ask(&this, from, to, |it, from, to, _| {
                it.find_flight(from, to, bounds)
            })
        });
        let way = way.or_log("PlatformerNavigation.find_flight").flatten();
        way.into_iter().flatten().map(vector).collect()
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

    /// Finds the ordinary jumps of one more ledge in `area`, and returns `true` once none is left. Call
    /// it once in a frame, to spread the work of `prepare`.
    #[func(gd_self)]
    fn prepare_gradually(this: Gd<Self>, area: Rect2) -> bool {
        let is_done = Self::ask(&this, area.position, area.end(), |it, start, end, _| {
            it.prepare_gradually(Rect::between(start, end))
        });
        is_done.or_log("PlatformerNavigation.prepare_gradually") == Some(true)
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

    /// Returns a copy of the profile that it was created with.
    #[func]
    fn get_profile(&self) -> Gd<MovementProfile> {
        MovementProfile::from_core(self.live.navigation.lock().profile())
    }

    #[func]
    fn get_keeps_to_firm_ground(&self) -> bool {
        self.live.navigation.lock().keeps_to_firm_ground()
    }

    #[func]
    fn set_keeps_to_firm_ground(&self, keeps: bool) {
        let result = self.live.navigation.lock().set_keeps_to_firm_ground(keeps);
        result.or_log("PlatformerNavigation.keeps_to_firm_ground");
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
        question: impl FnOnce(&mut Navigation, Vec2, Vec2, u64) -> R,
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

/// The word that scripts see.
pub fn verdict(answer: Answer) -> &'static str {
    match answer {
        Answer::Yes => "yes",
        Answer::No => "no",
        Answer::Unknown => "unknown",
    }
}
