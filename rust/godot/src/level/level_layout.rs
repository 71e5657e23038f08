use cripta_core::{Cell, Error, Grid, Layout, LevelSettings, Machines, find_route};
use godot::classes::TileMapLayer;
use godot::prelude::*;

use super::movement_profile::MovementProfile;
use super::paint::paint;
use super::{describe, machines};
use crate::boundary::lock::unlocked;
use crate::containers::{DictionaryList, OpenDictionary};
use crate::convert::{cell, core_vector, vector};
use crate::report::{OrLog, required};

/// A level's tiles, what stands in it, and the route through it.
///
/// `LevelGenerator.generate` and `from_text` make one. In its text `#` is solid, `=` a one-way
/// platform, `^` spikes and `.` empty; `S` is the start and `E` the exit.
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub struct LevelLayout {
    /// The seed that it was generated from.
    #[export]
    seed: i64,
    /// The `LevelGenerator.VERSION` that made it; 0 for a level from text.
    #[export]
    version: i64,
    /// The level as `to_text` gives it.
    #[export(multiline)]
    #[var(get, set)]
    text: PhantomVar<GString>,
    /// The number of columns.
    #[var(get, no_set)]
    width: PhantomVar<i32>,
    /// The number of rows.
    #[var(get, no_set)]
    height: PhantomVar<i32>,
    /// The cell at whose bottom centre the feet start.
    #[var(get, no_set)]
    start: PhantomVar<Vector2i>,
    /// The cell that wins when touched.
    #[var(get, no_set)]
    exit: PhantomVar<Vector2i>,
    /// Each enemy's `cell`, `level`, `role` and `patrol` (its first and last column).
    #[export_group(name = "Contents")]
    #[export]
    #[var(get, set)]
    enemies: DictionaryList,
    /// Each pickup's `cell`.
    #[export]
    #[var(get, set)]
    pickups: DictionaryList,
    /// The moves from start to exit, each with `kind`, `from`, `to`, `inputs` and `slack`.
    #[export]
    #[var(get, set)]
    route: DictionaryList,
    /// Its pieces from left to right, each with `family`, the columns `from` and `to`, and `challenge`.
    #[export]
    #[var(get, set)]
    beats: DictionaryList,
    /// Moving platforms: the cells `from` and `to`, `width`, and the ticks `dwell` and `travel`.
    #[export_group(name = "Machines")]
    #[export]
    #[var(get, set)]
    movers: DictionaryList,
    /// Timed traps: `cell`, `width`, `height`, and the ticks `safe` and `deadly`.
    #[export]
    #[var(get, set)]
    traps: DictionaryList,
    /// Platforms that give way: `cell`, `width`, and the ticks `delay` and `absence`.
    #[export]
    #[var(get, set)]
    crumbles: DictionaryList,
    /// `jumps`, `tightest_slack`, `reach_used`, `verticality`, `hazard`, `ticks` and `retries`.
    #[export_group(name = "")]
    #[var(get, set, usage_flags = [STORAGE, EDITOR])]
    metrics: PhantomVar<OpenDictionary>,
    figures: VarDictionary,
    grid: Grid,
}

#[godot_api]
impl LevelLayout {
    /// A level from a line of `# = ^ . S E` for each row, or `null`.
    #[func]
    fn from_text(text: GString) -> Option<Gd<Self>> {
        let grid = Grid::parse(&text.to_string()).or_log("LevelLayout.from_text")?;
        let mut layout = Self::new_gd();
        layout.bind_mut().grid = grid;
        Some(layout)
    }

    /// A line of `# = ^ . S E` for each row.
    #[func]
    fn to_text(&self) -> GString {
        GString::from(&self.grid.to_string())
    }

    /// The symbol in a cell; `.` outside the level.
    #[func]
    fn symbol_at(&self, cell: Vector2i) -> GString {
        GString::from(
            &self
                .grid
                .symbol(Cell {
                    x: cell.x,
                    y: cell.y,
                })
                .to_string(),
        )
    }

    /// Clears the layer and paints the symbols that `tiles` maps: to atlas coordinates, to
    /// `{source, atlas, alternative}` or to `{terrain_set, terrain}`.
    #[func(gd_self)]
    fn paint(
        this: Gd<Self>,
        tile_map_layer: Option<Gd<TileMapLayer>>,
        tiles: AnyDictionary,
    ) -> bool {
        // The layer's signals may reach scripts that edit this level.
        let grid = this.bind().grid.clone();
        let painted = required("tile_map_layer", tile_map_layer)
            .and_then(|layer| unlocked(|| paint(&grid, layer, &tiles)));
        painted.or_log("LevelLayout.paint").is_some()
    }

    /// As `route`, for a character whose feet stand at `feet` (in pixels); empty if no way is found.
    #[func(gd_self)]
    fn route_from(
        this: Gd<Self>,
        feet: Vector2,
        movement: Option<Gd<MovementProfile>>,
        #[opt(default = true)] may_go_left: bool,
    ) -> Array<VarDictionary> {
        let profile = MovementProfile::or_stock(movement.as_ref());
        let (grid, machines) = (this.bind().grid.clone(), this.bind().machines());
        let feet = core_vector(feet);
        let route = unlocked(|| find_route(&grid, &machines?, &profile, feet, may_go_left));
        route
            .or_log("LevelLayout.route_from")
            .flatten()
            .iter()
            .flatten()
            .map(describe::step)
            .collect()
    }

    /// The top left corner of `movers[index]`, in tiles, `tick` ticks after the level began.
    #[func]
    fn mover_position(&self, index: i64, tick: i64) -> Vector2 {
        let mover = self.movers.at(index).and_then(machines::read_mover);
        mover
            .or_log("LevelLayout.mover_position")
            .map_or(Vector2::ZERO, |mover| vector(mover.position(tick)))
    }

    /// Whether `traps[index]` is deadly `tick` ticks after the level began.
    #[func]
    fn is_trap_deadly(&self, index: i64, tick: i64) -> bool {
        let trap = self.traps.at(index).and_then(machines::read_trap);
        trap.or_log("LevelLayout.is_trap_deadly")
            .is_some_and(|trap| trap.is_deadly(tick))
    }

    #[func]
    fn get_enemies(&self) -> DictionaryList {
        self.enemies.clone()
    }

    #[func]
    fn set_enemies(&mut self, enemies: DictionaryList) {
        self.enemies.assign(enemies).or_log("LevelLayout.enemies");
    }

    #[func]
    fn get_pickups(&self) -> DictionaryList {
        self.pickups.clone()
    }

    #[func]
    fn set_pickups(&mut self, pickups: DictionaryList) {
        self.pickups.assign(pickups).or_log("LevelLayout.pickups");
    }

    #[func]
    fn get_route(&self) -> DictionaryList {
        self.route.clone()
    }

    #[func]
    fn set_route(&mut self, route: DictionaryList) {
        self.route.assign(route).or_log("LevelLayout.route");
    }

    #[func]
    fn get_beats(&self) -> DictionaryList {
        self.beats.clone()
    }

    #[func]
    fn set_beats(&mut self, beats: DictionaryList) {
        self.beats.assign(beats).or_log("LevelLayout.beats");
    }

    #[func]
    fn get_movers(&self) -> DictionaryList {
        self.movers.clone()
    }

    #[func]
    fn set_movers(&mut self, movers: DictionaryList) {
        self.movers.assign(movers).or_log("LevelLayout.movers");
    }

    #[func]
    fn get_traps(&self) -> DictionaryList {
        self.traps.clone()
    }

    #[func]
    fn set_traps(&mut self, traps: DictionaryList) {
        self.traps.assign(traps).or_log("LevelLayout.traps");
    }

    #[func]
    fn get_crumbles(&self) -> DictionaryList {
        self.crumbles.clone()
    }

    #[func]
    fn set_crumbles(&mut self, crumbles: DictionaryList) {
        self.crumbles
            .assign(crumbles)
            .or_log("LevelLayout.crumbles");
    }

    #[func]
    fn get_metrics(&self) -> OpenDictionary {
        OpenDictionary::showing(&self.figures)
    }

    #[func]
    fn set_metrics(&mut self, metrics: OpenDictionary) {
        self.figures = metrics.into_writable();
    }

    #[func]
    fn get_text(&self) -> GString {
        self.to_text()
    }

    #[func]
    fn set_text(&mut self, text: GString) {
        let grid = if text.is_empty() {
            Ok(Grid::default())
        } else {
            Grid::parse(&text.to_string())
        };
        if let Some(grid) = grid.or_log("LevelLayout.text") {
            self.grid = grid;
        }
    }

    #[func]
    fn get_width(&self) -> i32 {
        self.grid.width()
    }

    #[func]
    fn get_height(&self) -> i32 {
        self.grid.height()
    }

    #[func]
    fn get_start(&self) -> Vector2i {
        cell(self.grid.start)
    }

    #[func]
    fn get_exit(&self) -> Vector2i {
        cell(self.grid.exit)
    }
}

impl LevelLayout {
    pub(super) fn generated(seed: i64, layout: Layout) -> Gd<Self> {
        let mut made = Self::new_gd();
        let mut level = made.bind_mut();
        (level.seed, level.version, level.grid) = (seed, LevelSettings::VERSION, layout.grid);
        level.enemies = layout.enemies.iter().map(describe::enemy).collect();
        level.pickups = layout
            .pickups
            .iter()
            .map(|&pickup| vdict! { "cell" => cell(pickup) })
            .collect();
        level.route = layout.route.iter().map(describe::step).collect();
        level.beats = layout.beats.iter().map(describe::beat).collect();
        level.movers = layout
            .machines
            .movers
            .iter()
            .map(machines::describe_mover)
            .collect();
        level.traps = layout
            .machines
            .traps
            .iter()
            .map(machines::describe_trap)
            .collect();
        level.crumbles = layout
            .machines
            .crumbles
            .iter()
            .map(machines::describe_crumble)
            .collect();
        level.figures = describe::metrics(&layout.metrics);
        drop(level);
        made
    }

    fn machines(&self) -> Result<Machines, Error> {
        Ok(Machines {
            movers: self.movers.read_each(machines::read_mover)?,
            traps: self.traps.read_each(machines::read_trap)?,
            crumbles: self.crumbles.read_each(machines::read_crumble)?,
        })
    }
}
