//! Gives scripts the plan of the falling stones in Sky Is Falling.

use cripta_support::convert::dictionary;
use cripta_support::report::OrLog;
use godot::prelude::*;
use showdown_rules::Rockfall;

use super::tune;

/// Plans falling stones. Each is announced by a warning, falls, blocks the way for a while, and then
/// crumbles. They come faster as the round goes on.
///
/// Its methods depend only on their arguments and its properties, so machines that share a seed and
/// a clock agree with no messages. Times are seconds since the round began, up to 3,600.
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub struct ShowdownRockfall {
    /// The width of the floor between the walls.
    #[export(range = (2.0, 128.0, 1.0, suffix = "tiles"))]
    #[var(get, set)]
    columns: PhantomVar<i64>,
    /// When the first warning starts.
    #[export(range = (0.0, 60.0, 0.01, suffix = "s"))]
    #[var(get, set)]
    lead_in: PhantomVar<f64>,
    /// How long the interval, the warning and the gap take to go from first to last.
    #[export(range = (0.1, 600.0, 0.01, suffix = "s"))]
    #[var(get, set)]
    ramp_seconds: PhantomVar<f64>,
    /// The average time between drops at the start.
    #[export(range = (0.1, 60.0, 0.01, suffix = "s"))]
    #[var(get, set)]
    first_interval: PhantomVar<f64>,
    /// The same from `ramp_seconds` on. A drop for which there is no room is left out.
    #[export(range = (0.1, 60.0, 0.01, suffix = "s"))]
    #[var(get, set)]
    last_interval: PhantomVar<f64>,
    /// From a warning to the landing, at the start.
    #[export(range = (0.0, 10.0, 0.01, suffix = "s"))]
    #[var(get, set)]
    first_warning: PhantomVar<f64>,
    /// The same from `ramp_seconds` on.
    #[export(range = (0.0, 10.0, 0.01, suffix = "s"))]
    #[var(get, set)]
    last_warning: PhantomVar<f64>,
    /// The narrowest gap that is left at the start, other than none.
    #[export(range = (0.0, 16.0, 1.0, suffix = "tiles"))]
    #[var(get, set)]
    first_gap: PhantomVar<i64>,
    /// The same from `ramp_seconds` on.
    #[export(range = (0.0, 16.0, 1.0, suffix = "tiles"))]
    #[var(get, set)]
    last_gap: PhantomVar<i64>,
    /// How long a piece stands, on average.
    #[export(range = (0.1, 60.0, 0.01, suffix = "s"))]
    #[var(get, set)]
    stand_seconds: PhantomVar<f64>,
    /// The chance that a piece is a pillar.
    #[export(range = (0.0, 1.0, 0.01))]
    #[var(get, set)]
    pillar_chance: PhantomVar<f64>,
    /// The height of a block, which can be hopped.
    #[export(range = (1.0, 64.0, 1.0, suffix = "tiles"))]
    #[var(get, set)]
    block_height: PhantomVar<i64>,
    /// The height of a pillar, which cannot.
    #[export(range = (1.0, 64.0, 1.0, suffix = "tiles"))]
    #[var(get, set)]
    pillar_height: PhantomVar<i64>,
    core: Rockfall,
}

#[godot_api]
impl ShowdownRockfall {
    /// Every piece whose warning starts by `until`, in order of time. A later `until` only adds to
    /// the list, so ask once for the whole round.
    ///
    /// Each has an `index`, the times `warned`, `lands` and `crumbles`, and in tiles its leftmost
    /// `column`, `width` and `height`. None overlaps another that is warned of or standing.
    #[func]
    fn drops(&self, seed: i64, until: f64) -> Array<VarDictionary> {
        let rocks = self
            .core
            .drops(seed, until)
            .or_log("ShowdownRockfall.drops");
        let described = rocks.into_iter().flatten().map(|rock| {
            dictionary([
                ("index", (rock.index as i64).to_variant()),
                ("warned", rock.warned.to_variant()),
                ("lands", rock.lands.to_variant()),
                ("crumbles", rock.crumbles.to_variant()),
                ("column", rock.column.to_variant()),
                ("width", rock.width.to_variant()),
                ("height", rock.height.to_variant()),
            ])
        });
        described.collect()
    }

    /// The narrowest gap in tiles, other than none, that a piece warned of at `time` leaves to
    /// another or to a wall.
    #[func]
    fn least_gap(&self, time: f64) -> i64 {
        let found = self.core.least_gap(time);
        found
            .or_log("ShowdownRockfall.least_gap")
            .unwrap_or_default()
    }

    #[func]
    fn get_columns(&self) -> i64 {
        self.core.columns
    }

    #[func]
    fn set_columns(&mut self, value: i64) {
        tune("ShowdownRockfall", &mut self.core, |it| it.columns = value);
    }

    #[func]
    fn get_lead_in(&self) -> f64 {
        self.core.lead_in
    }

    #[func]
    fn set_lead_in(&mut self, value: f64) {
        tune("ShowdownRockfall", &mut self.core, |it| it.lead_in = value);
    }

    #[func]
    fn get_ramp_seconds(&self) -> f64 {
        self.core.ramp_seconds
    }

    #[func]
    fn set_ramp_seconds(&mut self, value: f64) {
        tune("ShowdownRockfall", &mut self.core, |it| {
            it.ramp_seconds = value
        });
    }

    #[func]
    fn get_first_interval(&self) -> f64 {
        self.core.first_interval
    }

    #[func]
    fn set_first_interval(&mut self, value: f64) {
        tune("ShowdownRockfall", &mut self.core, |it| {
            it.first_interval = value
        });
    }

    #[func]
    fn get_last_interval(&self) -> f64 {
        self.core.last_interval
    }

    #[func]
    fn set_last_interval(&mut self, value: f64) {
        tune("ShowdownRockfall", &mut self.core, |it| {
            it.last_interval = value
        });
    }

    #[func]
    fn get_first_warning(&self) -> f64 {
        self.core.first_warning
    }

    #[func]
    fn set_first_warning(&mut self, value: f64) {
        tune("ShowdownRockfall", &mut self.core, |it| {
            it.first_warning = value
        });
    }

    #[func]
    fn get_last_warning(&self) -> f64 {
        self.core.last_warning
    }

    #[func]
    fn set_last_warning(&mut self, value: f64) {
        tune("ShowdownRockfall", &mut self.core, |it| {
            it.last_warning = value
        });
    }

    #[func]
    fn get_first_gap(&self) -> i64 {
        self.core.first_gap
    }

    #[func]
    fn set_first_gap(&mut self, value: i64) {
        tune("ShowdownRockfall", &mut self.core, |it| {
            it.first_gap = value
        });
    }

    #[func]
    fn get_last_gap(&self) -> i64 {
        self.core.last_gap
    }

    #[func]
    fn set_last_gap(&mut self, value: i64) {
        tune("ShowdownRockfall", &mut self.core, |it| it.last_gap = value);
    }

    #[func]
    fn get_stand_seconds(&self) -> f64 {
        self.core.stand_seconds
    }

    #[func]
    fn set_stand_seconds(&mut self, value: f64) {
        tune("ShowdownRockfall", &mut self.core, |it| {
            it.stand_seconds = value
        });
    }

    #[func]
    fn get_pillar_chance(&self) -> f64 {
        self.core.pillar_chance
    }

    #[func]
    fn set_pillar_chance(&mut self, value: f64) {
        tune("ShowdownRockfall", &mut self.core, |it| {
            it.pillar_chance = value
        });
    }

    #[func]
    fn get_block_height(&self) -> i64 {
        self.core.block_height
    }

    #[func]
    fn set_block_height(&mut self, value: i64) {
        tune("ShowdownRockfall", &mut self.core, |it| {
            it.block_height = value
        });
    }

    #[func]
    fn get_pillar_height(&self) -> i64 {
        self.core.pillar_height
    }

    #[func]
    fn set_pillar_height(&mut self, value: i64) {
        tune("ShowdownRockfall", &mut self.core, |it| {
            it.pillar_height = value
        });
    }
}
