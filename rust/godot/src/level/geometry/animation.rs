//! Finds the animations that move or switch a scene's nodes, and how far each has played.

use godot::classes::animation::{LoopMode, TrackType};
use godot::classes::animation_mixer::AnimationCallbackModeProcess as ProcessMode;
use godot::classes::{Animation, AnimationMixer, AnimationPlayer};
use godot::prelude::*;
use rustc_hash::FxHashMap;

use super::walk::is_running;

/// Properties that move a node. Each also counts with `global_` before it.
const MOVING: [&str; 10] = [
    "position",
    "rotation",
    "rotation_degrees",
    "scale",
    "skew",
    "transform",
    "progress",
    "progress_ratio",
    "h_offset",
    "v_offset",
];
/// Properties that turn collision on or off, or change what it does.
const SWITCHING: [&str; 12] = [
    "disabled",
    "enabled",
    "collision_enabled",
    "collision_layer",
    "collision_mask",
    "monitoring",
    "monitorable",
    "one_way_collision",
    "process_mode",
    "constant_linear_velocity",
    "constant_angular_velocity",
    "gravity_space_override",
];
/// Properties that change what a node's collision covers.
const RESHAPING: [&str; 4] = ["shape", "polygon", "curve", "tile_map_data"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    Moves,
    Switches,
    Reshapes,
}

/// One track of a clip.
#[derive(Clone)]
pub struct Track {
    /// Its index in [`Animations::clips`].
    pub clip: usize,
    pub effect: Effect,
    /// Such as `position:x`.
    pub property: String,
    animation: Gd<Animation>,
    index: i32,
}

impl Track {
    pub fn value_at(&self, time: f64) -> Variant {
        match self.animation.track_get_type(self.index) {
            TrackType::BEZIER => self
                .animation
                .bezier_track_interpolate(self.index, time)
                .to_variant(),
            _ => self.animation.value_track_interpolate(self.index, time),
        }
    }
}

/// An animation that plays, or may play.
pub struct Clip {
    pub mixer: Gd<AnimationMixer>,
    pub length: f64,
    /// How it loops, or why its timing is not known.
    pub timing: Result<Cycle, &'static str>,
}

/// A looping animation at a steady speed.
#[derive(Clone, Copy, PartialEq)]
pub struct Cycle {
    /// The seconds that one loop takes. A ping-pong loop goes there and back.
    pub seconds: f64,
    /// The share of the loop that has been played.
    pub progress: f64,
    /// Whether it advances in physics frames, and not in drawn frames.
    pub is_in_physics: bool,
    length: f64,
    is_ping_pong: bool,
    is_backwards: bool,
}

impl Cycle {
    pub fn ticks(&self, rate: f64) -> u64 {
        ((self.seconds * rate).round() as u64).max(1)
    }

    /// The animation's own time after a share of the loop.
    pub fn time_at(&self, progress: f64) -> f64 {
        let progress = progress.rem_euclid(1.0);
        self.length
            * match (self.is_ping_pong, self.is_backwards) {
                (true, _) => 1.0 - (1.0 - 2.0 * progress).abs(),
                (false, true) => 1.0 - progress,
                (false, false) => progress,
            }
    }
}

/// What an `AnimationPlayer` plays.
#[derive(Clone, Copy)]
pub struct Playback {
    pub animation: InstanceId,
    pub timing: Result<Cycle, &'static str>,
}

impl Playback {
    /// Before the game runs, it is what the player will play when the game begins.
    pub fn of(player: &Gd<AnimationPlayer>) -> Option<Self> {
        let has_begun = is_running(&player.clone().upcast()) && player.is_node_ready();
        // These properties were strings before Godot 4.6, so their getters differ between versions.
        let name = player.get(if has_begun {
            "current_animation"
        } else {
            "autoplay"
        });
        let name = name.try_to_relaxed::<StringName>().ok()?;
        let animation = (player.is_active() && player.has_animation(&name))
            .then(|| player.get_animation(&name))??;
        let (speed, position) = match has_begun {
            true => (
                player.get_playing_speed(),
                player.get_current_animation_position(),
            ),
            false => (player.get_speed_scale(), 0.0),
        };
        let (length, mode) = (f64::from(animation.get_length()), animation.get_loop_mode());
        let is_held = has_begun && !player.can_process() && !player.get_tree().is_paused();
        let timing = if speed == 0.0 && has_begun {
            return None;
        } else if mode == LoopMode::NONE {
            Err("does not loop. Make it loop, or ask again when it has ended")
        } else if !speed.is_normal()
            || is_held
            || player.get_callback_mode_process() == ProcessMode::MANUAL
        {
            Err("does not advance by itself. Let it play at a steady speed")
        } else if has_begun && player.has_section() {
            Err("plays only a section. Make that an animation of its own")
        } else {
            let is_ping_pong = mode == LoopMode::PINGPONG;
            let trips = if is_ping_pong { 2.0 } else { 1.0 };
            let share = position / (trips * length);
            Ok(Cycle {
                seconds: trips * length / f64::from(speed.abs()),
                // On the way back of a ping-pong loop, the engine's speed is negative.
                progress: if speed < 0.0 { 1.0 - share } else { share },
                is_in_physics: player.get_callback_mode_process() == ProcessMode::PHYSICS,
                length,
                is_ping_pong,
                is_backwards: speed < 0.0 && !is_ping_pong,
            })
        };
        Some(Self {
            animation: animation.instance_id(),
            timing,
        })
    }

    /// Whether they differ only in how far they have played.
    pub fn continues(&self, earlier: &Self) -> bool {
        let pace = |it: &Self| {
            it.timing.map(|cycle| Cycle {
                progress: 0.0,
                ..cycle
            })
        };
        self.animation == earlier.animation && pace(self) == pace(earlier)
    }
}

#[derive(Default)]
pub struct Animations {
    pub clips: Vec<Clip>,
    tracks: FxHashMap<InstanceId, Vec<Track>>,
}

impl Animations {
    pub fn of(mixers: &[Gd<AnimationMixer>]) -> Self {
        let mut animations = Self::default();
        for mixer in mixers.iter().filter(|it| it.is_active()) {
            let names = mixer.get_animation_list();
            let names = names.as_slice().iter().filter(|&it| *it != "RESET");
            let all = names.filter_map(|it| mixer.get_animation(&StringName::from(it)));
            let Ok(player) = mixer.clone().try_cast::<AnimationPlayer>() else {
                let why = "is chosen by an AnimationTree. Let an AnimationPlayer play it in a loop";
                all.for_each(|it| animations.add(mixer, &it, Err(why)));
                continue;
            };
            let playback = Playback::of(&player);
            if let Some(Playback { animation, timing }) = playback {
                animations.add(mixer, &Gd::from_instance_id(animation), timing);
            }
            let has_begun = is_running(&player.clone().upcast()) && player.is_node_ready();
            if !has_begun && playback.is_none_or(|it| it.timing.is_err()) {
                let why = "a script might start. Turn on its Autoplay on Load";
                let loops = all.filter(|it| it.get_loop_mode() != LoopMode::NONE);
                loops.for_each(|it| animations.add(mixer, &it, Err(why)));
            }
        }
        animations
    }

    pub fn tracks_on(&self, node: InstanceId) -> &[Track] {
        self.tracks.get(&node).map_or(&[], Vec::as_slice)
    }

    fn add(
        &mut self,
        mixer: &Gd<AnimationMixer>,
        animation: &Gd<Animation>,
        timing: Result<Cycle, &'static str>,
    ) {
        let Some(root) = mixer.get_node_or_null(&mixer.get_root_node()) else {
            return;
        };
        let clip = self.clips.len();
        self.clips.push(Clip {
            mixer: mixer.clone(),
            length: animation.get_length().into(),
            timing,
        });
        for index in 0..animation.get_track_count() {
            let path = animation.track_get_path(index);
            let property = path.get_concatenated_subnames().to_string();
            let is_used =
                animation.track_is_enabled(index) && animation.track_get_key_count(index) > 0;
            let can_resolve = !path.is_absolute() || root.is_inside_tree();
            let node = (is_used && can_resolve)
                .then(|| root.get_node_or_null(&path))
                .flatten();
            if let Some(node) = node
                && let Some(effect) = effect_of(animation, index, &node, &property)
            {
                let track = Track {
                    clip,
                    effect,
                    property,
                    animation: animation.clone(),
                    index,
                };
                self.tracks
                    .entry(node.instance_id())
                    .or_default()
                    .push(track);
            }
        }
    }
}

fn effect_of(
    animation: &Gd<Animation>,
    index: i32,
    node: &Gd<Node>,
    property: &str,
) -> Option<Effect> {
    let name = property.split(':').next()?;
    let effect = match animation.track_get_type(index) {
        TrackType::METHOD => return Some(Effect::Switches),
        TrackType::VALUE | TrackType::BEZIER
            if MOVING.contains(&name.trim_start_matches("global_")) =>
        {
            Effect::Moves
        }
        TrackType::VALUE | TrackType::BEZIER if SWITCHING.contains(&name) => Effect::Switches,
        TrackType::VALUE | TrackType::BEZIER if RESHAPING.contains(&name) => Effect::Reshapes,
        _ => return None,
    };
    // A track that only holds the present value changes nothing.
    let present = node.get_indexed(property);
    let mut keys = 0..animation.track_get_key_count(index);
    keys.any(|key| animation.track_get_key_value(index, key) != present)
        .then_some(effect)
}
