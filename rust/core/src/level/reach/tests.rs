//! The bound holds every place that a body really gets to, and is not much larger.

use super::*;
use crate::Random;
use crate::level::physics::Body;
use crate::level::{BodyShape, Controls, Grid, Machines, MovingParts, Part, Pose, Shape};

fn rect(x: f64, y: f64, width: f64, height: f64) -> Rect {
    Rect::between(Vec2::new(x, y), Vec2::new(x + width, y + height))
}

fn between(random: &mut Random, low: f64, high: f64) -> f64 {
    low + (high - low) * random.unit()
}

fn random_profile(random: &mut Random) -> MovementProfile {
    let mut profile = MovementProfile {
        body_size: Vec2::new(between(random, 8.0, 30.0), between(random, 12.0, 44.0)),
        run_speed: between(random, 90.0, 320.0),
        jump_speed: between(random, 250.0, 480.0),
        gravity: between(random, 900.0, 2200.0),
        ticks_per_second: [60, 60, 30, 120][random.between(0, 3) as usize],
        ..MovementProfile::default()
    };
    let share = between(random, 0.0, 0.35);
    macro_rules! sometimes {
        ($($field:ident: $value:expr;)*) => {
            $(if random.chance(share) { profile.$field = $value; })*
        };
    }
    sometimes! {
        max_fall_speed: between(random, 100.0, 600.0);
        fall_gravity_scale: between(random, 0.5, 2.5);
        fall_gravity_threshold: between(random, 0.0, 100.0);
        jump_cut_gravity_scale: between(random, 1.0, 4.0);
        jump_cut_multiplier: between(random, 0.0, 0.9);
        jump_cut_speed: between(random, 20.0, 200.0);
        jump_cut_repeats: true;
        jump_hold_time: between(random, 0.05, 0.2);
        jump_hold_gravity_scale: between(random, 0.0, 0.8);
        jump_hold_ignores_ceilings: true;
        apex_speed: between(random, 20.0, 120.0);
        apex_needs_jump_held: true;
        gravity_on_floor: true;
        gravity_after_jump: true;
        jump_after_move: true;
        auto_jump: true;
        jump_delay: between(random, 0.0, 0.1);
        acceleration: between(random, 400.0, 3000.0);
        air_acceleration_lerp: between(random, 0.02, 0.4);
        keeps_extra_speed: true;
        coyote_time: between(random, 0.0, 0.2);
        jump_buffer: 0.1;
        air_jumps: random.between(1, 2).into();
        air_jump_speed: between(random, 150.0, 500.0);
        air_jump_boost: between(random, 0.5, 2.5);
        variable_air_jumps: false;
        dash_speed: between(random, 300.0, 700.0);
        dash_time: between(random, 0.05, 0.2);
        dash_in_eight_directions: true;
        climb_speed: between(random, 60.0, 300.0);
        wall_jump_speed: Vec2::new(between(random, 100.0, 400.0), between(random, 100.0, 400.0));
        wall_slide_speed: between(random, 20.0, 100.0);
        drops_through_platforms: true;
        floor_max_angle: between(random, 0.5, 1.2);
        floor_snap_length: between(random, 0.0, 12.0);
        floor_constant_speed: true;
    }
    if random.chance(0.5) {
        profile.body_shape = BodyShape::Capsule;
    }
    profile
}

/// A few shapes near a floor whose top is at the origin.
fn random_geometry(random: &mut Random) -> Geometry {
    let mut geometry = Geometry {
        bottom: Some(260.0),
        ..Geometry::default()
    };
    geometry.add(Shape::of(rect(-40.0, 0.0, 80.0, 20.0)), Material::Solid);
    for _ in 0..random.between(0, 9) {
        let at = Vec2::new(
            between(random, -300.0, 300.0),
            between(random, -170.0, 150.0),
        );
        let size = Vec2::new(between(random, 4.0, 70.0), between(random, 4.0, 50.0));
        let mut shape = Shape::of(Rect::between(-size, size));
        match random.between(0, 7) {
            0 => drop(shape.points.remove(random.between(0, 3) as usize)),
            1 => (shape.points, shape.radius) = (vec![Vec2::ZERO], size.y),
            2 => {
                let angle = between(random, -1.5, 1.5);
                shape
                    .points
                    .iter_mut()
                    .for_each(|it| *it = it.rotated(angle));
            }
            _ => {}
        }
        let materials = [
            Material::Solid,
            Material::PLATFORM,
            Material::Hazard,
            Material::Ladder,
        ];
        let material = materials[random.weighted(&[6.0, 2.0, 3.0, 1.0]).unwrap()];
        if random.chance(0.05) {
            let step = Vec2::new(between(random, -2.0, 2.0), between(random, -2.0, 2.0));
            let poses = (0..80).map(|tick: i32| Pose {
                origin: at + step * f64::from((tick - 40).abs()),
                angle: 0.0,
                is_present: true,
            });
            geometry.moving.push(MovingParts {
                parts: vec![Part { shape, material }],
                poses: poses.collect(),
            });
        } else {
            shape.points.iter_mut().for_each(|it| *it += at);
            geometry.add(shape, material);
        }
    }
    geometry
}

/// Plays random inputs, each time from a body that has been seen before. It keeps one body for each
/// small square, so it pushes on to the edges of what is possible.
fn wander(space: &Space, start: Body, random: &mut Random) -> Vec<Body> {
    let (mut kept, mut seen) = (vec![start], rustc_hash::FxHashSet::default());
    for _ in 0..1500 {
        let pull = Vec2::new(1.0, 0.0).rotated(between(random, 0.0, 6.3));
        let some = [(); 4].map(|()| kept[random.between(0, kept.len() as i32 - 1) as usize]);
        let furthest = |a: &Body, b: &Body| a.feet.dot(pull).total_cmp(&b.feet.dot(pull));
        let mut body = some.into_iter().max_by(furthest).unwrap();
        let mut controls = Controls::default();
        for tick in 0..60 {
            if tick == 0 || random.chance(0.05) {
                controls = Controls {
                    direction: between(random, -4.0, 4.0).clamp(-1.0, 1.0),
                    vertical: random.between(-1, 1).into(),
                    jump: random.chance(0.7),
                    dash: random.chance(0.2),
                };
            }
            space.step(&mut body, controls);
            if body.has_failed {
                break;
            }
            let square = [body.feet.x, body.feet.y].map(|it| (it / 3.0).floor() as i32);
            if seen.insert((square, body.contacts.on_floor, body.motion.velocity.y < 0.0)) {
                kept.push(body);
            }
        }
    }
    kept
}

/// A body that the search found in the level of `seed`, but that the bound leaves out.
fn missed_body(seed: i64) -> Option<Body> {
    let random = &mut Random::new(seed, 0);
    let (profile, geometry) = (random_profile(random), random_geometry(random));
    let space = Space::new(&geometry, &profile, Caution::default()).unwrap();
    let start = Some(space.place(Vec2::ZERO, 0)).filter(|it| !it.has_failed)?;
    let bodies = wander(&space, start, random);
    let far_away = Goal::Touch(rect(0.0, -1e6, 1.0, 1.0));
    let prover = Prover::new(&space, geometry.bottom, Vec2::ZERO, far_away);
    let holds = prover.everywhere(seed as usize % Prover::FINEST)?;
    // The public answer is too slow to ask for every body.
    let standing = bodies.iter().filter(|it| it.contacts.on_floor);
    let last = standing.max_by(|a, b| a.feet.length().total_cmp(&b.feet.length()));
    let is_denied = |it: &&Body| {
        let goal = Goal::Stand(Rect::between(it.feet, it.feet));
        bound(&geometry, &profile, Vec2::ZERO, goal) == Ok(Bound::Unreachable)
    };
    (last
        .filter(is_denied)
        .or(bodies.iter().find(|it| !holds(it.feet))))
    .copied()
}

#[test]
fn no_place_that_a_body_gets_to_is_called_unreachable() {
    let count = std::env::var("CRIPTA_REACH_LEVELS").map_or(90, |it| it.parse().unwrap());
    let missed = (0..count).filter_map(|seed| Some((seed, missed_body(seed)?.feet)));
    assert_eq!(missed.collect::<Vec<_>>(), []);
}

/// The widest gap that is not ruled out, to the pixel.
fn widest_gap(profile: &MovementProfile) -> f64 {
    let is_ruled_out = |&gap: &i32| {
        let mut geometry = Geometry::default();
        for left in [-100.0, gap.into()] {
            geometry.add(Shape::of(rect(left, 0.0, 100.0, 500.0)), Material::Solid);
        }
        let goal = Goal::Stand(rect(f64::from(gap) + 50.0, -1.0, 2.0, 2.0));
        bound(&geometry, profile, Vec2::new(-50.0, 0.0), goal) == Ok(Bound::Unreachable)
    };
    (0..1000)
        .collect::<Vec<_>>()
        .partition_point(|it| !is_ruled_out(it)) as f64
        - 1.0
}

#[test]
fn the_bound_is_tight_and_grows_with_the_error() {
    // The stock jump covers 250 px, and the body is 20 px wide. A landing can slide 5 px past an edge.
    let stock = MovementProfile::default();
    let gap = widest_gap(&stock);
    assert!((274.0..=278.0).contains(&gap), "{gap}");
    let with_error = widest_gap(&MovementProfile {
        error_px: 3.0,
        ..stock
    });
    assert!(
        (gap + 6.0..gap + 14.0).contains(&with_error),
        "{with_error}"
    );
}

fn tiles(text: &str) -> (Geometry, Vec2, Goal) {
    let (grid, profile) = (Grid::parse(text).unwrap(), MovementProfile::default());
    let geometry = Geometry::from_tiles(&grid, &Machines::default(), 32.0).unwrap();
    let exit = profile.feet_in(grid.exit);
    let goal = Goal::Stand(Rect::between(exit, exit).grown(1.0, 1.0));
    (geometry, profile.feet_in(grid.start), goal)
}

#[test]
fn walls_spikes_and_platforms_close_a_way() {
    for (text, is_open) in [
        ("..#..\n..#..\nS.#.E\n#####", false),
        (".....\n..#..\nS.#.E\n#####", true),
        ("#######\n#S.^.E#\n#######", false),
        ("#####\n#S..#\n##=##\n#..E#\n#####", false),
        ("#####\n#E..#\n##=##\n#..S#\n#####", true),
    ] {
        let (geometry, from, goal) = tiles(text);
        let found = bound(&geometry, &MovementProfile::default(), from, goal).unwrap();
        assert_eq!(found != Bound::Unreachable, is_open, "\n{text}");
    }
}

#[test]
fn only_the_doubts_that_could_help_are_named() {
    let with = |text: &str, parts: &[(f64, Material)]| {
        let (mut geometry, from, goal) = tiles(text);
        for &(x, material) in parts {
            geometry.add(Shape::of(rect(x, 60.0, 20.0, 4.0)), material);
        }
        bound(&geometry, &MovementProfile::default(), from, goal).unwrap()
    };
    let gap = "...............\nS.............E\n#.............#";
    let sealed = "#####\n#S#E#\n#####";
    let naming = |doubt| Bound::Perhaps {
        doubts: vec![doubt],
    };
    let (behind, middle) = (
        (-100.0, Material::Unknown(0)),
        (230.0, Material::Unknown(1)),
    );
    assert_eq!(with(gap, &[behind]), Bound::Unreachable);
    assert_eq!(with(gap, &[behind, middle]), naming(1));
    assert_eq!(
        with(gap, &[(230.0, Material::PossibleHazard(0))]),
        Bound::Unreachable
    );
    assert_eq!(with(gap, &[(-900.0, Material::Roaming(2))]), naming(2));
    assert_eq!(
        with(sealed, &[(40.0, Material::Roaming(2))]),
        Bound::Unreachable
    );
}

#[test]
fn extreme_characters_and_distances_get_an_answer() {
    let stock = MovementProfile::default();
    let hovering = MovementProfile {
        gravity: 1e-300,
        ..stock
    };
    let mighty = MovementProfile {
        air_jumps: 8,
        dash_speed: 6400.0,
        dash_time: 2.0,
        dash_in_eight_directions: true,
        error_px: 2000.0,
        jump_cut_multiplier: 0.0,
        ..stock
    };
    for profile in [hovering, mighty] {
        let (mut geometry, from, goal) = tiles("#####\n#S#E#\n#####");
        assert_eq!(
            bound(&geometry, &profile, from, goal),
            Ok(Bound::Unreachable)
        );
        geometry.bottom = None;
        geometry.add(Shape::of(rect(-9e7, 9e7, 2e7, 10.0)), Material::Solid);
        let far_below = Goal::Stand(rect(-9e7, 8e7, 2e7, 2e7));
        let found = bound(&geometry, &profile, Vec2::new(-8e7, 0.0), far_below);
        assert_eq!(found, Ok(Bound::Perhaps { doubts: Vec::new() }));
        assert!(bound(&geometry, &profile, Vec2::new(f64::NAN, 0.0), goal).is_err());
    }
}
