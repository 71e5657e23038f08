//! Defines `CurvaXP`, which says how much XP each level needs.

use std::convert::Infallible;
use std::sync::Arc;

use cripta_core::{Curve, CurveSettings, CurveShape, Error, MAX_LEVEL};
use cripta_support::boundary::lock::unlocked;
use cripta_support::convert::{elements, strings, type_name, whole_number};
use cripta_support::enums::ScriptEnum;
use cripta_support::report::OrLog;
use cripta_support::signals::Signals;
use godot::prelude::*;

use super::announce::ProgressionState;
use crate::shared::Observers;

pub const FORMA: ScriptEnum<CurveShape> = ScriptEnum {
    name: "Forma",
    members: &[
        ("LINEAL", CurveShape::Linear),
        ("CUADRATICA", CurveShape::Quadratic),
        ("EXPONENCIAL", CurveShape::Exponential),
        ("TABLA", CurveShape::Table),
    ],
};

/// An XP curve: it says how much XP a character needs for each level.
///
/// Assign it to `Progresion.curva`. The cost of a level is the XP needed to go from that level to
/// the next, and any fraction is dropped. When you edit a curve, every `Progresion` that uses it
/// changes at once.
///
/// ```gdscript
/// var curva := CurvaXP.new()
/// curva.forma = CurvaXP.Forma.LINEAL
/// print(curva.total_hasta(60))  # 177000
/// ```
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub struct CurvaXP {
    /// The formula for the cost of level n. It is `base * n` for `LINEAL`, `base * n * n` for
    /// `CUADRATICA`, and `base * pow(factor, n - 1)` for `EXPONENCIAL`. With `TABLA`, the curve
    /// reads `tabla` instead.
    #[export(enum = (LINEAL, CUADRATICA, EXPONENCIAL, TABLA))]
    #[var(get, set)]
    forma: PhantomVar<i64>,
    /// The XP needed to go from level 1 to level 2. A `TABLA` curve does not use it.
    #[export(range = (1.0, 10000.0, 0.01, or_greater, suffix = "XP"))]
    #[var(get, set)]
    base: PhantomVar<f64>,
    /// In an `EXPONENCIAL` curve, each level costs this many times as much as the level before.
    #[export(range = (1.0, 3.0, 0.001, or_greater))]
    #[var(get, set)]
    factor: PhantomVar<f64>,
    /// The highest level that a character can reach.
    #[export(range = (1.0, 1000.0, 1.0, or_greater))]
    #[var(get, set)]
    nivel_max: PhantomVar<i64>,
    /// The total XP needed to reach level 1, level 2, and so on. Only a `TABLA` curve uses it.
    /// Assign a whole array, because editing the property in place changes only a copy.
    ///
    /// If `nivel_max` equals the length of the table, then assigning a longer or shorter table
    /// changes `nivel_max` too.
    #[export]
    #[var(get, set)]
    tabla: PhantomVar<PackedInt64Array>,
    pub(super) curve: Arc<Curve>,
    pub(super) users: Observers<ProgressionState>,
    resource: Base<Resource>,
}

#[godot_api]
impl CurvaXP {
    /// Creates a `TABLA` curve from an array of whole numbers: the total XP needed to reach level
    /// 1, level 2, and so on. The length of the array becomes the highest level.
    #[func]
    fn desde_tabla(totales: Variant) -> Option<Gd<Self>> {
        let not_a_list = || Error::invalid("totales", "an array", type_name(totales.get_type()));
        let totals = elements(&totales).ok_or_else(not_a_list);
        totals
            .and_then(|totals| Self::from_totals(totals.iter_shared()))
            .or_log("CurvaXP.desde_tabla")
    }

    /// Creates a `TABLA` curve by calling `total_de_nivel` for each level up to `nivel_max`. Your
    /// function takes a level and returns the total XP needed to reach it. Any fraction is dropped.
    #[func]
    fn desde_funcion(total_de_nivel: Callable, nivel_max: i64) -> Option<Gd<Self>> {
        let curve = if !total_de_nivel.is_valid() {
            Err(Error::invalid(
                "total_de_nivel",
                "a function",
                &total_de_nivel,
            ))
        } else if !(1..=MAX_LEVEL).contains(&nivel_max) {
            Err(Error::invalid(
                "nivel_max",
                format!("from 1 to {MAX_LEVEL}"),
                nivel_max,
            ))
        } else {
            Self::from_totals((1..=nivel_max).map(|level| {
                let total = unlocked(|| total_de_nivel.callv(&varray![level]));
                total
                    .try_to::<f64>()
                    .map_or(total, |fraction| fraction.trunc().to_variant())
            }))
        };
        curve.or_log("CurvaXP.desde_funcion")
    }

    /// Returns the XP needed to go from level `n` to the next. It returns 0 at `nivel_max` and
    /// above.
    #[func]
    fn coste_de_nivel(&self, n: i64) -> i64 {
        self.curve.cost_of(n)
    }

    /// Returns the total XP needed to reach level `n`.
    #[func]
    fn total_hasta(&self, n: i64) -> i64 {
        self.curve.total_to(n)
    }

    /// Returns the level of a character who has `xp` in total.
    #[func]
    fn nivel_con(&self, xp: i64) -> i64 {
        self.curve.level_at(xp)
    }

    /// Returns the hours needed to reach level `n` for a player who gains `xp_por_hora` each hour.
    /// It returns `INF` if `xp_por_hora` is 0 or less.
    #[func]
    fn horas_hasta(&self, n: i64, xp_por_hora: f64) -> f64 {
        self.curve
            .hours_to(n, xp_por_hora)
            .or_log("CurvaXP.horas_hasta")
            .unwrap_or(f64::INFINITY)
    }

    /// Returns the curve's problems, or an empty array. It reports each level whose total XP is
    /// lower than that of the level before, or is above the XP limit. It also reports a `tabla`
    /// whose length is not `nivel_max`.
    #[func]
    fn validar(&self) -> Array<GString> {
        strings(self.curve.problems())
    }

    #[func]
    fn get_forma(&self) -> i64 {
        FORMA.number(self.curve.settings().shape)
    }

    #[func]
    fn set_forma(&mut self, forma: i64) {
        if let Some(shape) = FORMA.member("forma", forma).or_log("CurvaXP") {
            self.edit(|settings| settings.shape = shape);
        }
    }

    #[func]
    fn get_base(&self) -> f64 {
        self.curve.settings().base
    }

    #[func]
    fn set_base(&mut self, base: f64) {
        self.edit(|settings| settings.base = base);
    }

    #[func]
    fn get_factor(&self) -> f64 {
        self.curve.settings().factor
    }

    #[func]
    fn set_factor(&mut self, factor: f64) {
        self.edit(|settings| settings.factor = factor);
    }

    #[func]
    fn get_nivel_max(&self) -> i64 {
        self.curve.settings().max_level
    }

    #[func]
    fn set_nivel_max(&mut self, nivel_max: i64) {
        self.edit(|settings| settings.max_level = nivel_max);
    }

    #[func]
    fn get_tabla(&self) -> PackedInt64Array {
        self.curve.settings().table.as_slice().into()
    }

    #[func]
    fn set_tabla(&mut self, tabla: PackedInt64Array) {
        self.edit(|settings| settings.set_table(tabla.to_vec()));
    }
}

impl CurvaXP {
    fn from_totals(totals: impl Iterator<Item = Variant>) -> Result<Gd<Self>, Error> {
        let totals = (1..)
            .zip(totals)
            .map(|(level, total)| whole_number(&format!("the total of level {level}"), &total));
        let curve = Curve::from_table(totals.collect::<Result<_, _>>()?)?;
        let mut made = Self::new_gd();
        made.bind_mut().curve = Arc::new(curve);
        Ok(made)
    }

    fn edit(&mut self, change: impl FnOnce(&mut CurveSettings)) {
        let mut settings = self.curve.settings().clone();
        change(&mut settings);
        if settings == *self.curve.settings() {
            return;
        }
        let Some(curve) = Curve::new(settings).or_log("CurvaXP") else {
            return;
        };
        self.curve = Arc::new(curve);
        let mut signals = Signals::default();
        signals.add(&self.to_gd(), "changed", &[]);
        for user in self.users.alive() {
            let Ok(more) = user
                .edit(|progression| Ok::<_, Infallible>(progression.set_curve(self.curve.clone())));
            signals.append(more);
        }
        signals.emit();
    }
}
