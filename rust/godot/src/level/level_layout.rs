use cripta_core::{Cell, Error, Grid, Layout, LevelSettings, Machines, find_route};
use godot::classes::TileMapLayer;
use godot::prelude::*;

use super::movement_profile::MovementProfile;
use super::paint::paint;
use super::{describe, machines};
use crate::convert::{cell, core_vector, vector};
use crate::open_dictionary::OpenDictionary;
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
    enemies: Array<VarDictionary>,
    /// Each pickup's `cell`.
    #[export]
    pickups: Array<VarDictionary>,
    /// The moves from start to exit, each with `kind`, `from`, `to`, `inputs` and `slack`.
    #[export]
    route: Array<VarDictionary>,
    /// Its pieces from left to right, each with `family`, the columns `from` and `to`, and `challenge`.
    #[export]
    beats: Array<VarDictionary>,
    /// Moving platforms: the cells `from` and `to`, `width`, and the ticks `dwell` and `travel`.
    #[export_group(name = "Machines")]
    #[export]
    movers: Array<VarDictionary>,
    /// Timed traps: `cell`, `width`, `height`, and the ticks `safe` and `deadly`.
    #[export]
    traps: Array<VarDictionary>,
    /// Platforms that give way: `cell`, `width`, and the ticks `delay` and `absence`.
    #[export]
    crumbles: Array<VarDictionary>,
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
            .and_then(|layer| paint(&grid, layer, &tiles));
        painted.or_log("LevelLayout.paint").is_some()
    }

    /// As `route`, for a character whose feet stand at `feet` (in pixels); empty if no way is found.
    #[func]
    fn route_from(
        &self,
        feet: Vector2,
        movement: Option<Gd<MovementProfile>>,
        #[opt(default = true)] may_go_left: bool,
    ) -> Array<VarDictionary> {
        let profile = MovementProfile::or_stock(movement.as_ref());
        let route = self.machines().and_then(|machines| {
            find_route(
                &self.grid,
                &machines,
                &profile,
                core_vector(feet),
                may_go_left,
            )
        });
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
        let mover = entry(&self.movers, index).and_then(machines::read_mover);
        mover
            .or_log("LevelLayout.mover_position")
            .map_or(Vector2::ZERO, |mover| vector(mover.position(tick)))
    }

    /// Whether `traps[index]` is deadly `tick` ticks after the level began.
    #[func]
    fn is_trap_deadly(&self, index: i64, tick: i64) -> bool {
        let trap = entry(&self.traps, index).and_then(machines::read_trap);
        trap.or_log("LevelLayout.is_trap_deadly")
            .is_some_and(|trap| trap.is_deadly(tick))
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
            movers: self
                .movers
                .iter_shared()
                .map(machines::read_mover)
                .collect::<Result<_, _>>()?,
            traps: self
                .traps
                .iter_shared()
                .map(machines::read_trap)
                .collect::<Result<_, _>>()?,
            crumbles: self
                .crumbles
                .iter_shared()
                .map(machines::read_crumble)
                .collect::<Result<_, _>>()?,
        })
    }
}

fn entry(list: &Array<VarDictionary>, index: i64) -> Result<VarDictionary, Error> {
    let found = usize::try_from(index)
        .ok()
        .and_then(|index| list.get(index));
    found.ok_or_else(|| {
        Error::invalid(
            "index",
            format!("that of one of the level's {}", list.len()),
            index,
        )
    })
}
