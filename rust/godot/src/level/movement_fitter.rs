//! Defines `MovementFitter`, which plans the moves of a `MovementProbe` and fits a profile to them.

use cripta_core::{Error, Material, Probe, ProbeButtons, Shape, Sighting, Stage};
use cripta_support::convert::{core_vector, strings, vector};
use cripta_support::report::{OrLog, required};
use godot::prelude::*;

use super::movement_profile::MovementProfile;

/// Decides which buttons a `MovementProbe` presses, and fits a `MovementProfile` to what it sees.
///
/// Most games do not need this class, because the probe uses it for you. Call `next_stages`, and put
/// a copy of the character on each stage. Then call `watch` after each tick, until it returns an empty
/// dictionary. When there are no more stages, call `get_result`.
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct MovementFitter {
    probe: Probe,
}

#[godot_api]
impl MovementFitter {
    /// Starts to measure a character that has the shape, the floor settings and the tick rate of
    /// `body`. The other arguments say which optional buttons it has.
    #[func]
    fn create(
        body: Option<Gd<MovementProfile>>,
        dash: bool,
        up: bool,
        down: bool,
    ) -> Option<Gd<Self>> {
        let body = required("body", body).or_log("MovementFitter.create")?;
        let buttons = ProbeButtons { dash, up, down };
        let probe = Probe::new(&MovementProfile::or_stock(Some(&body)), buttons);
        Some(Gd::from_object(Self { probe }))
    }

    /// Returns the small levels that are played next, all at once. Each has a `start` for the feet,
    /// and `parts`. A part has the `points` of a convex polygon, and a `kind`: "solid", "platform",
    /// "ladder" or "trapdoor". The array is empty at the end.
    #[func]
    fn next_stages(&mut self) -> Array<VarDictionary> {
        self.probe.next_stages().iter().map(describe).collect()
    }

    /// Records the end of a tick: for each stage, the position of the feet, and 1 if the copy is on a
    /// floor. Returns the `direction`, `vertical`, `jump` and `dash` of the next tick, and in `opened`
    /// the indices of the stages whose trapdoor must be removed before it.
    #[func]
    fn watch(&mut self, feet: PackedVector2Array, on_floor: PackedByteArray) -> VarDictionary {
        let pairs = feet.as_slice().iter().zip(on_floor.as_slice());
        let sightings = pairs.map(|(&feet, &on_floor)| Sighting {
            feet: core_vector(feet),
            on_floor: on_floor != 0,
        });
        let cue = match feet.len() == on_floor.len() {
            true => self.probe.watch(&sightings.collect::<Vec<_>>()),
            false => Err(Error::invalid(
                "the size of on_floor",
                feet.len(),
                on_floor.len(),
            )),
        };
        let Some(Some(cue)) = cue.or_log("MovementFitter.watch") else {
            return VarDictionary::new();
        };
        let opened: PackedInt32Array = cue.opened.iter().map(|&it| it as i32).collect();
        vdict! {
            "direction" => cue.controls.direction,
            "vertical" => cue.controls.vertical,
            "jump" => cue.controls.jump,
            "dash" => cue.controls.dash,
            "opened" => &opened,
        }
    }

    /// Returns the `profile`, which is `null` on failure, its `error_px`, and the `problems`.
    #[func]
    fn get_result(&self) -> VarDictionary {
        let result = self.probe.measurement();
        let profile = result.profile.as_ref().map(MovementProfile::from_core);
        vdict! {
            "profile" => &profile.to_variant(),
            "error_px" => result.error_px,
            "problems" => &strings(result.problems),
        }
    }
}

fn describe(stage: &Stage) -> VarDictionary {
    let part = |shape: &Shape, kind: &str| {
        let points: PackedVector2Array = shape.points.iter().copied().map(vector).collect();
        vdict! { "points" => &points, "kind" => kind }
    };
    let fixed = stage.parts.iter().map(|it| match it.material {
        Material::OneWay { .. } => part(&it.shape, "platform"),
        Material::Ladder => part(&it.shape, "ladder"),
        _ => part(&it.shape, "solid"),
    });
    let trapdoor = stage.trapdoor.iter().map(|it| part(it, "trapdoor"));
    let parts: Array<VarDictionary> = fixed.chain(trapdoor).collect();
    vdict! { "start" => vector(stage.start), "parts" => &parts }
}
