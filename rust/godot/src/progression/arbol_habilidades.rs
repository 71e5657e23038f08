//! Defines `ArbolHabilidades`, a skill tree with one character's purchases.

use std::convert::Infallible;
use std::sync::Arc;

use cripta_core::{Cause, Problem, Refusal, SkillTree, Source, TreeDefinition};
use cripta_support::convert::{dictionary, from_json, problems_of, source_of, strings, with_str};
use cripta_support::report::{OrLog, required};
use cripta_support::signals::Signals;
use cripta_support::text::ToText;
use godot::prelude::*;

use super::announce::TreeState;
use super::describe;
use super::progresion::Progresion;
use super::stats::Stats;
use crate::files::{read_source, text_source};
use crate::shared::{HotTable, Shared};

static HOT: HotTable<TreeState> = HotTable::new();

/// A skill tree, together with the skills that one character has bought in it.
///
/// Make one with `crear`, load a tree file with `cargar`, and buy skills with `invertir`.
/// `SkillTreeView` shows it on the screen.
///
/// Each skill is called a node. A node can be bought one or more times, and each purchase is one
/// rank. A branch is a named group of nodes.
#[derive(GodotClass)]
#[class(tool, base = RefCounted)]
pub struct ArbolHabilidades {
    /// The stats that bought nodes change.
    #[var(no_set)]
    stats: Gd<Stats>,
    /// The object that holds the character's level, unlocks and skill points. Purchases spend those
    /// points.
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
    /// Emitted when a rank of `nodo` is bought. `rango` is its new rank.
    #[signal]
    fn invertido(nodo: GString, rango: i64);
    /// Emitted when `nodo` loses ranks: through a refund, a changed tree file or a loaded save.
    /// `rango` is its new rank.
    #[signal]
    fn desinvertido(nodo: GString, rango: i64);
    /// Emitted when `respec` has refunded every rank. `puntos_devueltos` is the number of points
    /// returned.
    #[signal]
    fn respec_hecho(puntos_devueltos: i64);
    /// Emitted after any change to the tree, including a load.
    #[signal]
    fn cambio();

    /// Creates an empty tree that changes `stats` and spends the points of `progresion`. The tree
    /// keeps both objects alive. They do not keep the tree alive, so store it in a variable.
    #[func]
    fn crear(stats: Option<Gd<Stats>>, progresion: Option<Gd<Progresion>>) -> Option<Gd<Self>> {
        let stats = required("stats", stats).or_log("ArbolHabilidades.crear")?;
        let progression = required("progresion", progresion).or_log("ArbolHabilidades.crear")?;
        Some(Self::of(stats, progression))
    }

    /// Loads a tree file, and returns an empty array. If the file has problems, it returns all of
    /// them and keeps the previous tree.
    ///
    /// You can load a changed file after the character has bought nodes. Ranks that the new file
    /// does not allow are refunded. If a node became cheaper, the difference is refunded.
    ///
    /// If several trees share one `Progresion` or `Stats`, give each file its own top-level id, or
    /// use different node ids in each.
    #[func(gd_self)]
    fn cargar(this: Gd<Self>, ruta: GString) -> Array<GString> {
        Self::load(this, read_source(&ruta))
    }

    /// Works like `cargar`, but reads the JSON from a string.
    #[func(gd_self)]
    fn cargar_texto(this: Gd<Self>, json: GString) -> Array<GString> {
        Self::load(this, text_source(&json))
    }

    /// Returns the problems that the last load found. If it found none, this returns any problems
    /// that a later change to the XP curve has caused.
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

    /// Returns a warning for each node that costs more points than the character can get from all
    /// levels together. Such a tree still loads, because your game may give points in other ways.
    #[func]
    fn avisos(&self) -> Array<GString> {
        strings(
            self.state.read(|tree, progression| {
                tree.definition().warnings(&progression.lifetime_points())
            }),
        )
    }

    /// Returns the id of every node, in the order of the file.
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

    /// Returns the name of every branch, in the order in which the file first uses them.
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

    /// Returns `true` if the tree has a node called `id`.
    #[func]
    fn existe(&self, id: GString) -> bool {
        self.state.lock().core.definition().contains(&id.to_text())
    }

    /// Returns the node `id` as a dictionary with every key of the tree file. Keys that the file
    /// leaves out have their default values. The cost is an array with one price for each rank.
    ///
    /// The other keys are `min_levels` (the level that each rank needs), `requires_stats`, `links`
    /// (the linked nodes, on whichever side the file says it), `start`, `points`, `branch_points`,
    /// `unlocks` (an array), `own_points_only` (the rule of its branch) and `meta`.
    #[func]
    fn nodo(&self, id: GString) -> VarDictionary {
        let id = id.to_text();
        let node = self
            .state
            .read(|tree, _| describe::node(tree.definition(), &id));
        node.or_log("ArbolHabilidades.nodo").unwrap_or_default()
    }

    /// Calculates where to show each node. Returns a dictionary from each id to a Vector2, in
    /// columns and rows. Branches are side by side, each node is below the nodes that it requires,
    /// and few links cross.
    ///
    /// A node that has a `posicion` in the file stays there, unless `ignorar_posiciones` is `true`.
    #[func]
    fn disposicion(&self, #[opt(default = false)] ignorar_posiciones: bool) -> VarDictionary {
        let state = self.state.lock();
        let tree = state.core.definition();
        let places = tree.nodes().iter().zip(tree.layout(ignorar_posiciones));
        dictionary(places.map(|(node, [x, y])| (&*node.id, Vector2::new(x as f32, y as f32))))
    }

    /// Returns a number that changes each time a file is loaded. Your own skill screen can compare
    /// it to know when to read the nodes again.
    #[func]
    fn revision(&self) -> i64 {
        self.revision
    }

    /// Returns a dictionary from the id of each bought node to its rank. You can pass it to
    /// `invertir_build`.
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

    /// Returns `true` if `invertir` would work now.
    #[func]
    fn puede_invertir(&self, id: GString) -> bool {
        self.state.read_with_stats(|tree, progression, stats| {
            tree.quote(&id.to_text(), progression, stats).is_ok()
        })
    }

    /// Returns the reason why `invertir` would not work now, or an empty dictionary if it would.
    /// The reason has a `codigo` (a code that you can translate), an English `texto`, and the
    /// values that your message needs.
    #[func]
    fn motivo(&self, id: GString) -> VarDictionary {
        let quote = self.state.read_with_stats(|tree, progression, stats| {
            tree.quote(&id.to_text(), progression, stats)
        });
        quote
            .err()
            .as_ref()
            .map(describe::refusal)
            .unwrap_or_default()
    }

    /// Buys the next rank of the node `id`, and returns `true`. If that is not allowed, it returns
    /// `false`, and `motivo` says why.
    #[func(gd_self)]
    fn invertir(this: Gd<Self>, id: GString) -> bool {
        let bought =
            Self::share(&this).edit(|tree, character| tree.invest(&id.to_text(), character));
        conclude(bought, "ArbolHabilidades.invertir")
    }

    /// Returns a copy of `stats` that shows the values after one more rank of `id`. It works even
    /// if the node cannot be bought yet, and it changes nothing. Use it to show "before" and
    /// "after" in a tooltip.
    #[func]
    fn prever_invertir(&self, id: GString) -> Option<Gd<Stats>> {
        let after = {
            let tree = self.state.lock();
            let stats = tree.stats.lock();
            tree.core.preview_invest(&id.to_text(), &stats.core)
        };
        after
            .or_log("ArbolHabilidades.prever_invertir")
            .map(Stats::holding)
    }

    /// Buys many nodes at once. `rangos` is a dictionary from node ids to the ranks that you want.
    /// Returns an empty array if it worked. Otherwise it buys nothing and returns the reasons.
    #[func(gd_self)]
    fn invertir_build(this: Gd<Self>, rangos: Variant) -> Array<GString> {
        let bought = source_of(&rangos).and_then(|build| {
            Self::share(&this).edit(|tree, character| tree.invest_build(&build, character))
        });
        problems_of(bought.map(Signals::emit))
    }

    /// Finds the purchases that would bring the node `id` to `rango`, including the nodes that it
    /// requires, and ranks that raise the stats that they require. It buys nothing.
    ///
    /// The result has the keys `posible` (a way was found), `pasos` (the ids to buy, in order),
    /// `coste` (the total points), `nivel_min` (the level needed), `asequible` (it can all be
    /// bought now) and `motivo` (why there is no way).
    #[func]
    fn planear(&self, id: GString, #[opt(default = 1)] rango: i64) -> VarDictionary {
        let rank = u32::try_from(rango).unwrap_or(u32::MAX);
        describe::plan(self.state.read_with_stats(|tree, progression, stats| {
            tree.plan(&id.to_text(), rank, progression, stats)
        }))
    }

    /// Refunds one rank of the node `id` at the price that was paid, and returns `true`. It returns
    /// `false` if the node has no rank, if another bought node needs that rank, or if the points that
    /// the rank gave have been spent.
    #[func(gd_self)]
    fn desinvertir(this: Gd<Self>, id: GString) -> bool {
        let state = Self::share(&this);
        let refunded = state.with_others(|others| {
            state.edit(|tree, character| tree.refund(&id.to_text(), character, others))
        });
        conclude(refunded, "ArbolHabilidades.desinvertir")
    }

    /// Tells you what `desinvertir` would do, and changes nothing.
    ///
    /// The result has the keys `posible` (the refund is allowed), `total` (all points returned),
    /// `puntos` (those for any branch), `puntos_de_rama` (those for one branch), `rangos` (the
    /// ranks lost), `desbloqueos` (the unlocks lost) `points_lost` (the points that the ranks
    /// gave, as `puntos` and `puntos_de_rama`) and `motivo` (why it is not allowed).
    #[func]
    fn prever_desinvertir(&self, id: GString) -> VarDictionary {
        describe::refund(self.state.with_others(|others| {
            self.state.read_with_stats(|tree, progression, stats| {
                tree.preview_refund(&id.to_text(), progression, stats, others)
            })
        }))
    }

    /// Refunds every rank at the price that was paid. Returns the number of points refunded.
    /// The points that nodes gave are taken back.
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

    /// Tells you what `respec` would do, and changes nothing. The result has the same keys as that
    /// of `prever_desinvertir`.
    #[func]
    fn prever_respec(&self) -> VarDictionary {
        describe::refund(Ok(self.state.read(SkillTree::preview_respec)))
    }

    /// Returns the points spent in the branch `rama`. If `rama` is empty, it returns the points
    /// spent in the whole tree.
    #[func]
    fn puntos_gastados(&self, #[opt(default = "")] rama: GString) -> i64 {
        let tree = &self.state.lock().core;
        if rama.is_empty() {
            tree.spent()
        } else {
            tree.spent_in(&rama.to_text())
        }
    }

    /// Returns the tree as text in the DOT language, which Graphviz can turn into a diagram.
    #[func]
    fn a_dot(&self) -> GString {
        GString::from(&self.state.lock().core.to_dot())
    }

    /// Returns a dictionary to save. It holds the ranks, and the price paid for each.
    #[func]
    fn a_dict(&self) -> VarDictionary {
        from_json(&self.state.lock().core.save()).to()
    }

    /// Restores the ranks from a dictionary that `a_dict` made. Call it after `cargar` and after
    /// `Progresion.de_dict`.
    ///
    /// Ranks that the tree no longer allows are refunded, and the returned array has a message for
    /// each such node. If a node became cheaper, the difference is refunded.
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
    /// Returns how many ranks of the node `id` are bought. It returns 0 if the tree has no such
    /// node.
    pub(crate) fn rango(this: InstanceId, id: GString) -> i64 {
        with_str(&id, |id| {
            HOT.read(this, Self::share, |state| state.core.rank(id).into())
        })
    }

    fn new(stats: Gd<Stats>, progresion: Gd<Progresion>, base: Base<RefCounted>) -> Self {
        let progression = Progresion::share(&progresion);
        let state = Shared::new(TreeState {
            core: SkillTree::for_stats(Arc::as_ptr(&Stats::share(&stats)).addr()),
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

    pub(crate) fn of(stats: Gd<Stats>, progression: Gd<Progresion>) -> Gd<Self> {
        Gd::from_init_fn(|base| Self::new(stats, progression, base))
    }

    /// Call it when a `CharacterSheet` has given the tree another file.
    pub(crate) fn note_new_file(&mut self) {
        self.revision += 1;
        self.load_problems.clear();
    }

    pub(crate) fn share(this: &Gd<Self>) -> Arc<Shared<TreeState>> {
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
