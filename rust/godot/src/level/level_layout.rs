use cripta_core::{Cell, Grid, Layout, LevelSettings, Move, MoveKind, find_route};
use godot::classes::TileMapLayer;
use godot::prelude::*;

use super::movement_profile::MovementProfile;
use super::paint::paint;
use crate::convert::{cell, core_vector, vector};
use crate::report::{OrLog, required};

/// A level's tiles, what stands in it, and the route through it.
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
    /// Each enemy's `cell` and `level`.
    #[export]
    enemies: Array<VarDictionary>,
    /// Each pickup's `cell`.
    #[export]
    pickups: Array<VarDictionary>,
    /// The moves from start to exit, each with `kind`, `from`, `to`, `inputs` and `slack`.
    #[export]
    route: Array<VarDictionary>,
    /// `jumps`, `tightest_slack`, `ticks` and `attempts`.
    #[export]
    metrics: VarDictionary,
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

    /// As `route`, for a character whose feet stand at `feet` (in pixels). It never goes left, and is
    /// empty if there is no such way.
    #[func]
    fn route_from(
        &self,
        feet: Vector2,
        movement: Option<Gd<MovementProfile>>,
    ) -> Array<VarDictionary> {
        let route = find_route(
            &self.grid,
            &MovementProfile::or_stock(movement.as_ref()),
            core_vector(feet),
        );
        moves(
            &route
                .or_log("LevelLayout.route_from")
                .flatten()
                .unwrap_or_default(),
        )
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
        let Layout {
            grid,
            enemies,
            pickups,
            route,
            metrics,
        } = layout;
        let mut made = Self::new_gd();
        let mut level = made.bind_mut();
        (level.seed, level.version, level.grid) = (seed, LevelSettings::VERSION, grid);
        level.enemies = enemies
            .iter()
            .map(|enemy| vdict! { "cell" => cell(enemy.cell), "level" => enemy.level })
            .collect();
        level.pickups = pickups
            .iter()
            .map(|&pickup| vdict! { "cell" => cell(pickup) })
            .collect();
        level.route = moves(&route);
        level.metrics = vdict! {
            "jumps" => metrics.jumps as i64,
            "tightest_slack" => metrics.tightest_slack,
            "ticks" => metrics.ticks,
            "attempts" => metrics.attempts,
        };
        drop(level);
        made
    }
}

fn moves(route: &[Move]) -> Array<VarDictionary> {
    let describe = |step: &Move| {
        let inputs = step.inputs.iter().map(|input| {
            vdict! { "ticks" => input.ticks, "direction" => input.direction, "jump" => input.jump }
        });
        vdict! {
            "kind" => match step.kind {
                MoveKind::Walk => "walk",
                MoveKind::Drop => "drop",
                MoveKind::Jump => "jump",
            },
            "from" => vector(step.from),
            "to" => vector(step.to),
            "inputs" => &inputs.collect::<Array<_>>(),
            "slack" => step.slack,
        }
    };
    route.iter().map(describe).collect()
}
