//! Defines `LevelLayout`, which holds the data of one level.

use cripta_core::{Cell, Error, Geometry, Grid, Layout, LevelSettings, Machines, find_route};
use cripta_support::boundary::lock::unlocked;
use cripta_support::convert::{cell, core_vector, vector};
use cripta_support::report::{OrLog, required};
use cripta_support::signals::free_after_call;
use cripta_support::text::ToText;
use godot::classes::TileMapLayer;
use godot::prelude::*;

use super::movement_profile::MovementProfile;
use super::paint::paint;
use super::{describe, machines, route};
use crate::containers::{DictionaryList, OpenDictionary};

/// The data of one level: its tiles, its enemies and pickups, and a route from the start to the
/// exit.
///
/// Get one from `LevelGenerator.generate` or `from_text`. Show it with `paint`, or with a
/// `LevelView` node.
///
/// A level can be written as text, with one line for each row. `#` is solid ground, `=` is a
/// one-way platform, `^` is spikes, `H` is a ladder, `/` and `\` are slopes, and `.` is empty. `S`
/// is the start and `E` is the exit.
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub struct LevelLayout {
    /// The seed that the level was generated from.
    #[export]
    seed: i64,
    /// The `LevelGenerator.VERSION` that made the level. It is 0 for a level that was read from
    /// text.
    #[export]
    version: i64,
    /// The level as text. It is the same as the result of `to_text`.
    #[export(multiline)]
    #[var(get, set)]
    text: PhantomVar<GString>,
    /// The width of the level, in tiles.
    #[var(get, no_set)]
    width: PhantomVar<i32>,
    /// The height of the level, in tiles.
    #[var(get, no_set)]
    height: PhantomVar<i32>,
    /// The cell where the character starts. The feet are at the bottom centre of this cell.
    #[var(get, no_set)]
    start: PhantomVar<Vector2i>,
    /// The cell that the character must touch to finish the level.
    #[var(get, no_set)]
    exit: PhantomVar<Vector2i>,
    /// A dictionary for each enemy. Its keys are `cell`, `level` (1 to 3), `role` ("fighter" or
    /// "archer") and `patrol` (the first and last column that the enemy can walk to).
    #[export_group(name = "Contents")]
    #[export]
    #[var(get, set)]
    enemies: DictionaryList,
    /// A dictionary for each pickup, with the key `cell`.
    #[export]
    #[var(get, set)]
    pickups: DictionaryList,
    /// The moves that lead from the start to the exit, which a bot can follow. Each has the keys
    /// `kind`, `from` and `to` (positions of the feet, in pixels), `inputs` (the buttons to hold)
    /// and `slack` (the number of ticks in which the move can be started).
    #[export]
    #[var(get, set)]
    route: DictionaryList,
    /// The pieces that the level is made of, from left to right. Each has the keys `family` (the
    /// kind of piece), `from` and `to` (its first column, and the column after its last) and
    /// `challenge` (from 0 for a place to rest, to 1 for the hardest part).
    #[export]
    #[var(get, set)]
    beats: DictionaryList,
    /// The moving platforms. Each has the keys `from` and `to` (its left cell at each end of its
    /// path), `width` (in tiles), `dwell` (the ticks that it waits at each end) and `travel` (the
    /// ticks that one trip takes).
    #[export_group(name = "Machines")]
    #[export]
    #[var(get, set)]
    movers: DictionaryList,
    /// The timed traps. Each has the keys `cell` (its top left cell), `width` and `height` (in
    /// tiles), `safe` and `deadly`. A trap is harmless for `safe` ticks, then harmful for `deadly`
    /// ticks, and then it repeats.
    #[export]
    #[var(get, set)]
    traps: DictionaryList,
    /// The floors that crumble. Each has the keys `cell` (its left cell), `width` (in tiles),
    /// `delay` (the ticks until it disappears after it is stood on) and `absence` (the ticks until
    /// it comes back).
    #[export]
    #[var(get, set)]
    crumbles: DictionaryList,
    /// Numbers that describe a generated level. The keys are `jumps` (on the route),
    /// `tightest_slack` (the ticks in which the hardest jump can be started), `reach_used` (the
    /// average gap, as a share of the longest jump), `verticality` (tiles climbed and descended per
    /// column), `hazard` (the share of dangerous columns), `ticks` (the duration of the route) and
    /// `retries` (parts that were generated again).
    #[export_group(name = "")]
    #[var(get, set, usage_flags = [STORAGE, EDITOR])]
    metrics: PhantomVar<OpenDictionary>,
    figures: VarDictionary,
    grid: Grid,
}

#[godot_api]
impl LevelLayout {
    /// Reads a level from text that has one line for each row, made of the symbols
    /// `# = ^ H / \ . S E`. Returns `null` if the text is not a valid level.
    #[func]
    fn from_text(text: GString) -> Option<Gd<Self>> {
        let grid = Grid::parse(&text.to_text()).or_log("LevelLayout.from_text")?;
        let mut layout = Self::new_gd();
        layout.bind_mut().grid = grid;
        Some(layout)
    }

    /// Returns the tiles as text that has one line for each row, made of the symbols
    /// `# = ^ H / \ . S E`.
    #[func]
    fn to_text(&self) -> GString {
        GString::from(&self.grid.to_string())
    }

    /// Returns the text symbol of a cell. Outside the level it returns `.`.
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

    /// Clears `layer`, and paints the level on it. Returns `true` if it worked.
    ///
    /// `tiles` is a dictionary from each symbol to the tile for it. Give a tile as atlas
    /// coordinates, as a dictionary with the keys `{source, atlas, alternative}`, or as one with
    /// the keys `{terrain_set, terrain}`. Symbols that are not in `tiles` are not painted.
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

    /// Finds a route to the exit for a character that stands at `feet`, in pixels. The moves have
    /// the same form as those of `route`.
    ///
    /// It returns an empty array if it finds no way with a safe margin. For many routes in one
    /// level, or routes to other places, use `PlatformerNavigation`.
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
        route::describe(
            &route
                .or_log("LevelLayout.route_from")
                .flatten()
                .unwrap_or_default(),
        )
    }

    /// Returns the position of the moving platform `movers[index]` when `tick` ticks have passed
    /// since the level began. The position is its top left corner, in tiles.
    #[func]
    fn mover_position(&self, index: i64, tick: i64) -> Vector2 {
        let mover = self.movers.at(index).and_then(machines::read_mover);
        mover
            .or_log("LevelLayout.mover_position")
            .map_or(Vector2::ZERO, |mover| vector(mover.position(tick)))
    }

    /// Returns `true` if the trap `traps[index]` is harmful when `tick` ticks have passed since the
    /// level began.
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
        free_after_call(&self.figures);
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
            Grid::parse(&text.to_text())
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
        level.route = route::describe(&layout.route).iter_shared().collect();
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

    pub(super) fn with(grid: Grid, enemies: DictionaryList, pickups: DictionaryList) -> Gd<Self> {
        let mut made = Self::new_gd();
        let mut level = made.bind_mut();
        (level.grid, level.enemies, level.pickups) = (grid, enemies, pickups);
        drop(level);
        made
    }

    pub(super) fn geometry(&self, tile_size: f64) -> Result<Geometry, Error> {
        let geometry = Geometry::from_tiles(&self.grid, &self.machines()?, tile_size)?;
        geometry.validate().map(|()| geometry)
    }

    pub(super) fn machines(&self) -> Result<Machines, Error> {
        Ok(Machines {
            movers: self.movers.read_each(machines::read_mover)?,
            traps: self.traps.read_each(machines::read_trap)?,
            crumbles: self.crumbles.read_each(machines::read_crumble)?,
        })
    }
}
