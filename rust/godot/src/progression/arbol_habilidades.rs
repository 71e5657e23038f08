use std::convert::Infallible;
use std::sync::Arc;

use cripta_core::{Cause, Problem, Refusal, SkillTree, Source, TreeDefinition};
use godot::prelude::*;

use super::announce::TreeState;
use super::describe;
use super::progresion::Progresion;
use super::stats::Stats;
use crate::convert::{dictionary, from_json, problems_of, source_of, strings, with_str};
use crate::files::{read_source, text_source};
use crate::report::{OrLog, required};
use crate::shared::{HotTable, Shared};
use crate::signals::Signals;

static HOT: HotTable<TreeState> = HotTable::new();

/// A skill tree, and the ranks that one character has bought in it. Make one with `crear`.
#[derive(GodotClass)]
#[class(tool, base = RefCounted)]
pub struct ArbolHabilidades {
    /// The stats that its nodes change.
    #[var(no_set)]
    stats: Gd<Stats>,
    /// Whose points it spends.
    #[var(no_set)]
    progresion: Gd<Progresion>,
    state: Arc<Shared<TreeState>>,
    load_problems: Vec<Problem>,
    revision: i64,
    base: Base<RefCounted>,
}

#[godot_api]
impl IRefCounted for ArbolHabilidades {
    fn init(base: Base<RefCounted>) -> Self {
        Self::new(Stats::new_gd(), Progresion::new_gd(), base)
    }
}

impl Drop for ArbolHabilidades {
    fn drop(&mut self) {
        HOT.forget(&self.state);
    }
}

#[godot_api]
impl ArbolHabilidades {
    /// `nodo` rose to `rango`.
    #[signal]
    fn invertido(nodo: GString, rango: i64);
    /// `nodo` fell to `rango`, by a refund, a patch or a load.
    #[signal]
    fn desinvertido(nodo: GString, rango: i64);
    /// Every rank was refunded.
    #[signal]
    fn respec_hecho(puntos_devueltos: i64);
    /// Anything changed, loading included.
    #[signal]
    fn cambio();

    /// An empty tree that keeps both arguments alive. Neither holds the tree.
    #[func]
    fn crear(stats: Option<Gd<Stats>>, progresion: Option<Gd<Progresion>>) -> Option<Gd<Self>> {
        let stats = required("stats", stats).or_log("ArbolHabilidades.crear")?;
        let progression = required("progresion", progresion).or_log("ArbolHabilidades.crear")?;
        Some(Gd::from_init_fn(|base| Self::new(stats, progression, base)))
    }

    /// Loads a tree file, or keeps what it had and returns every problem. Over a tree in use it is a
    /// patch, which refunds the ranks that no longer fit and the difference for cheaper ones. Trees
    /// that share a Progresion or Stats need different ids, or else nodes with different ids.
    #[func(gd_self)]
    fn cargar(this: Gd<Self>, ruta: GString) -> Array<GString> {
        Self::load(this, read_source(&ruta))
    }

    /// As `cargar`, from a string.
    #[func(gd_self)]
    fn cargar_texto(this: Gd<Self>, json: GString) -> Array<GString> {
        Self::load(this, text_source(&json))
    }

    /// The problems of the last load, or else those that a change to the curve has caused since.
    #[func]
    fn validar(&self) -> Array<GString> {
        if !self.load_problems.is_empty() {
            return strings(&self.load_problems);
        }
        strings(
            self.state
                .read(|tree, progression| tree.definition().problems(progression.curve().cap())),
        )
    }

    /// Warnings of nodes that cost more than all levels together pay.
    #[func]
    fn avisos(&self) -> Array<GString> {
        strings(
            self.state.read(|tree, progression| {
                tree.definition().warnings(&progression.lifetime_points())
            }),
        )
    }

    /// Every node's id, in the file's order.
    #[func]
    fn ids(&self) -> Array<GString> {
        strings(
            self.state
                .lock()
                .core
                .definition()
                .nodes()
                .iter()
                .map(|node| &node.id),
        )
    }

    /// The branches, in order of first appearance.
    #[func]
    fn ramas(&self) -> Array<GString> {
        strings(
            self.state
                .lock()
                .core
                .definition()
                .branches()
                .filter(|name| !name.is_empty()),
        )
    }

    /// Whether the tree has a node `id`.
    #[func]
    fn existe(&self, id: GString) -> bool {
        self.state
            .lock()
            .core
            .definition()
            .contains(&id.to_string())
    }

    /// A node with every key of the file, defaults filled in. `coste` has an entry for each rank.
    #[func]
    fn nodo(&self, id: GString) -> VarDictionary {
        let id = id.to_string();
        let node = self.state.read(|tree, _| {
            Ok::<_, Refusal>(describe::node(
                tree.definition().node(&id)?,
                tree.definition().rivals(&id)?,
            ))
        });
        node.or_log("ArbolHabilidades.nodo").unwrap_or_default()
    }

    /// Each node's place, by id: a Vector2 in the units of `posicion`. Branches stand side by side
    /// and requirements above what they open, with few crossings. A node that has a `posicion` stays
    /// there, unless `ignorar_posiciones`.
    #[func]
    fn disposicion(&self, #[opt(default = false)] ignorar_posiciones: bool) -> VarDictionary {
        let state = self.state.lock();
        let tree = state.core.definition();
        let places = tree.nodes().iter().zip(tree.layout(ignorar_posiciones));
        dictionary(places.map(|(node, [x, y])| (&*node.id, Vector2::new(x as f32, y as f32))))
    }

    /// A number that changes whenever a file is loaded. It tells a view when to read the nodes again.
    #[func]
    fn revision(&self) -> i64 {
        self.revision
    }

    /// Each bought node's rank, by id, as `invertir_build` takes them.
    #[func]
    fn rangos(&self) -> VarDictionary {
        dictionary(
            self.state
                .lock()
                .core
                .build()
                .map(|(node, rank)| (&*node.id, rank)),
        )
    }

    /// Whether `invertir` would work.
    #[func]
    fn puede_invertir(&self, id: GString) -> bool {
        self.state
            .read(|tree, progression| tree.quote(&id.to_string(), progression).is_ok())
    }

    /// Why `invertir` would not work: a `codigo` to translate, and its values. Empty if it would.
    #[func]
    fn motivo(&self, id: GString) -> VarDictionary {
        let quote = self
            .state
            .read(|tree, progression| tree.quote(&id.to_string(), progression));
        quote
            .err()
            .as_ref()
            .map(describe::refusal)
            .unwrap_or_default()
    }

    /// Buys one rank.
    #[func(gd_self)]
    fn invertir(this: Gd<Self>, id: GString) -> bool {
        let bought =
            Self::share(&this).edit(|tree, character| tree.invest(&id.to_string(), character));
        conclude(bought, "ArbolHabilidades.invertir")
    }

    /// A separate copy of `stats` as one more rank of `id` would leave them, even if it is locked.
    /// Compare the two for a tooltip's before and after.
    #[func]
    fn prever_invertir(&self, id: GString) -> Option<Gd<Stats>> {
        let after = {
            let tree = self.state.lock();
            let stats = tree.stats.lock();
            tree.core.preview_invest(&id.to_string(), &stats.core)
        };
        after
            .or_log("ArbolHabilidades.prever_invertir")
            .map(Stats::holding)
    }

    /// Raises each node of `rangos` (id → rank) to that rank, or buys nothing and returns why.
    #[func(gd_self)]
    fn invertir_build(this: Gd<Self>, rangos: Variant) -> Array<GString> {
        let bought = source_of(&rangos).and_then(|build| {
            Self::share(&this).edit(|tree, character| tree.invest_build(&build, character))
        });
        problems_of(bought.map(Signals::emit))
    }

    /// The purchases that raise `id` to `rango`: `posible`, `pasos`, `coste`, `nivel_min`,
    /// `asequible` and `motivo`.
    #[func]
    fn planear(&self, id: GString, #[opt(default = 1)] rango: i64) -> VarDictionary {
        let rank = u32::try_from(rango).unwrap_or(u32::MAX);
        describe::plan(
            self.state
                .read(|tree, progression| tree.plan(&id.to_string(), rank, progression)),
        )
    }

    /// Refunds one rank at the price paid, unless something bought would lose a requirement.
    #[func(gd_self)]
    fn desinvertir(this: Gd<Self>, id: GString) -> bool {
        let state = Self::share(&this);
        let refunded = state.with_others(|others| {
            state.edit(|tree, character| tree.refund(&id.to_string(), character, others))
        });
        conclude(refunded, "ArbolHabilidades.desinvertir")
    }

    /// What `desinvertir` would do: `posible`, `total`, `puntos`, `puntos_de_rama`, `rangos`,
    /// `desbloqueos` and `motivo`.
    #[func]
    fn prever_desinvertir(&self, id: GString) -> VarDictionary {
        describe::refund(self.state.with_others(|others| {
            self.state
                .read(|tree, progression| tree.preview_refund(&id.to_string(), progression, others))
        }))
    }

    /// Refunds every rank at the price paid, and returns the points.
    #[func(gd_self)]
    fn respec(this: Gd<Self>) -> i64 {
        let (state, mut returned) = (Self::share(&this), 0);
        let Ok(signals) = state.edit(|tree, character| {
            let (points, events) = tree.respec(character);
            returned = points;
            Ok::<_, Infallible>(events)
        });
        state.settle_and_emit(Cause::Play, signals);
        returned
    }

    /// What `respec` would do, with the keys of `prever_desinvertir`.
    #[func]
    fn prever_respec(&self) -> VarDictionary {
        describe::refund(Ok(self.state.read(SkillTree::preview_respec)))
    }

    /// The points paid in `rama`, or in the whole tree if that is empty.
    #[func]
    fn puntos_gastados(&self, #[opt(default = "")] rama: GString) -> i64 {
        let tree = &self.state.lock().core;
        if rama.is_empty() {
            tree.spent()
        } else {
            tree.spent_in(&rama.to_string())
        }
    }

    /// The tree in Graphviz's DOT language.
    #[func]
    fn a_dot(&self) -> GString {
        GString::from(&self.state.lock().core.to_dot())
    }

    /// The state to save: the ranks, and what each cost.
    #[func]
    fn a_dict(&self) -> VarDictionary {
        from_json(&self.state.lock().core.save()).to()
    }

    /// Replaces the ranks; call it after the Progresion's `de_dict`. Those that the tree no longer
    /// allows are refunded and reported. Where a price has fallen, the difference is returned.
    #[func(gd_self)]
    fn de_dict(this: Gd<Self>, d: Variant) -> Array<GString> {
        let (state, mut refunds) = (Self::share(&this), Vec::new());
        let loaded = source_of(&d).and_then(|saved| {
            state.with_others(|others| {
                state.edit(|tree, character| {
                    let restored = tree.restore(&saved, character, others)?;
                    refunds = restored.refunds;
                    Ok(restored.events)
                })
            })
        });
        let announced = loaded.map(|signals| state.settle_and_emit(Cause::Load, signals));
        strings(announced.err().unwrap_or(refunds))
    }
}

impl ArbolHabilidades {
    /// The ranks bought in `id`; 0 for a node that the tree lacks.
    pub(super) fn rango(this: InstanceId, id: GString) -> i64 {
        with_str(&id, |id| {
            HOT.read(this, Self::share, |state| state.core.rank(id).into())
        })
    }

    fn new(stats: Gd<Stats>, progresion: Gd<Progresion>, base: Base<RefCounted>) -> Self {
        let progression = Progresion::share(&progresion);
        let state = Shared::new(TreeState {
            core: SkillTree::default(),
            progression: progression.clone(),
            stats: Stats::share(&stats),
        });
        progression.lock().trees.add(&state);
        Stats::share(&stats).lock().trees.add(&state);
        Self {
            stats,
            progresion,
            state,
            load_problems: Vec::new(),
            revision: 0,
            base,
        }
    }

    fn share(this: &Gd<Self>) -> Arc<Shared<TreeState>> {
        this.bind().state.owned_by(this.instance_id())
    }

    fn load(mut this: Gd<Self>, source: Result<Source, Problem>) -> Array<GString> {
        let state = Self::share(&this);
        let loaded = source.map_err(Vec::from).and_then(|source| {
            let definition = {
                let tree = state.lock();
                let cap = tree.progression.lock().core.curve().cap();
                TreeDefinition::read(&source, &tree.stats.lock().core, cap)?
            };
            for other in state.neighbours() {
                definition.check_beside(other.lock().core.definition())?;
            }
            state.edit(|tree, character| Ok(tree.patch(Arc::new(definition), character)))
        });
        this.bind_mut().load_problems = loaded.as_ref().err().cloned().unwrap_or_default();
        this.bind_mut().revision += i64::from(loaded.is_ok());
        problems_of(loaded.map(|signals| state.settle_and_emit(Cause::Load, signals)))
    }
}

/// An unknown id is a wrong argument, and is logged. Any other refusal is a part of play.
fn conclude(result: Result<Signals, Refusal>, call: &str) -> bool {
    match result {
        Err(Refusal::Unknown { .. }) => result.or_log(call).is_some(),
        _ => result.map(Signals::emit).is_ok(),
    }
}
