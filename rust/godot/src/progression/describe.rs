//! Converts the results of the core's progression code to dictionaries that a UI can show.

use cripta_core::{
    Effect, LevelReward, Plan, Points, PurchaseRefusal, Refund, Refusal, Requirement, Stat,
    TreeDefinition, Upgrade,
};
use cripta_support::convert::{dictionary, from_json, strings};
use godot::prelude::*;

fn effects(effects: &[Effect]) -> Array<VarDictionary> {
    let each = effects.iter().map(
        |it| vdict! { "stat" => it.stat.as_str(), "modo" => it.mode.word(), "valor" => it.value },
    );
    each.collect()
}

fn requirements(requirements: &[Requirement]) -> Array<VarDictionary> {
    requirements
        .iter()
        .map(|it| vdict! { "nodo" => &*it.node, "rango" => it.rank })
        .collect()
}

fn points(points: &Points) -> VarDictionary {
    vdict! { "puntos" => points.general(), "puntos_de_rama" => &dictionary(points.branches()) }
}

pub fn reward(reward: &LevelReward) -> VarDictionary {
    let mut answer = points(&reward.points);
    answer.set("efectos", &effects(&reward.effects));
    answer.set("desbloqueos", &strings(&reward.unlocks));
    answer
}

pub fn stat(stat: &Stat) -> VarDictionary {
    let origins = stat.breakdown().into_iter().map(|part| {
        vdict! {
            "origen" => part.origin,
            "plano" => part.flat,
            "porcentual" => part.percent,
            "multiplicativo" => part.multiplier,
            "aporte" => part.difference,
            "restante" => part.seconds_left.unwrap_or(f64::INFINITY),
        }
    });
    let mut answer = vdict! {
        "base" => stat.base(),
        "valor" => stat.value(),
        "minimo" => stat.limits().0,
        "maximo" => stat.limits().1,
        "origenes" => &origins.collect::<Array<_>>(),
    };
    if let Some(formula) = stat.formula() {
        answer.set("formula", formula.text());
    }
    answer
}

pub fn node(tree: &TreeDefinition, id: &str) -> Result<VarDictionary, Refusal> {
    let (node, rivals, neighbours) = (tree.node(id)?, tree.rivals(id)?, tree.neighbours(id)?);
    let (levels, given) = (
        (1..=node.ranks).map(|rank| node.level_for(rank)),
        node.granted_points(),
    );
    let required_stats = node.requires_stats.iter().map(|(key, &value)| (key, value));
    let position = node
        .position()
        .map(|[x, y]| Vector2::new(x as f32, y as f32).to_variant());
    Ok(vdict! {
        "id" => &*node.id,
        "nombre" => node.label(),
        "descripcion" => node.description.as_str(),
        "icono" => node.icon.as_str(),
        "posicion" => &position.unwrap_or_default(),
        "rama" => node.branch.as_str(),
        "rangos" => node.ranks,
        "nivel_min" => node.level_for(1),
        "coste" => &node.costs().collect::<Array<i64>>(),
        "requiere" => &requirements(&node.requires),
        "requiere_alguno" => &requirements(&node.requires_any),
        "excluye" => &strings(rivals.map(|rival| &rival.id)),
        "puntos_en_rama" => node.gate,
        "requiere_desbloqueo" => node.required_unlock().unwrap_or_default(),
        "desbloquea_habilidad" => node.granted_unlocks().next().unwrap_or_default(),
        "efectos" => &effects(&node.effects),
        "antes" => &strings(&node.former_ids),
        "min_levels" => &levels.collect::<Array<i64>>(),
        "requires_stats" => &dictionary(required_stats),
        "links" => &strings(neighbours.map(|it| &it.id)),
        "start" => node.start,
        "points" => given.general(),
        "branch_points" => &dictionary(given.branches()),
        "unlocks" => &strings(node.granted_unlocks()),
        "own_points_only" => tree.takes_only_own_points(id)?,
        "meta" => &from_json(node.meta()),
    })
}

pub fn upgrade(upgrade: &Upgrade) -> VarDictionary {
    let costs = (1..=upgrade.ranks).filter_map(|rank| upgrade.cost_of(rank));
    vdict! {
        "id" => upgrade.id.as_str(),
        "nombre" => if upgrade.name.is_empty() { upgrade.id.as_str() } else { upgrade.name.as_str() },
        "descripcion" => upgrade.description.as_str(),
        "icono" => upgrade.icon.as_str(),
        "rangos" => upgrade.ranks,
        "coste" => &costs.collect::<Array<i64>>(),
        "efectos" => &effects(&upgrade.effects),
        "desbloquea" => &strings(&upgrade.unlocks),
        "requiere" => &requirements(&upgrade.requires),
        "requiere_alguno" => &requirements(&upgrade.requires_any),
        "antes" => &strings(&upgrade.former_ids),
        "meta" => &from_json(upgrade.meta()),
    }
}

/// A `codigo` to translate, the values that its sentence needs, and an English `texto`.
pub fn refusal(refusal: &Refusal) -> VarDictionary {
    let gap = |needed: i64, current: i64| vdict! { "necesario" => needed, "actual" => current };
    let (code, mut answer) = match refusal {
        Refusal::Unknown { node, .. } => ("desconocido", vdict! { "nodo" => node.as_str() }),
        Refusal::MaxRank(ranks) => ("rango_maximo", vdict! { "rangos" => *ranks }),
        Refusal::Excluded(node) => ("excluido", vdict! { "nodo" => node.as_str() }),
        Refusal::Level { needed, current } => ("nivel", gap(*needed, *current)),
        Refusal::Requires { needed, current } => (
            "requiere",
            vdict! { "nodo" => &*needed.node, "necesario" => needed.rank, "actual" => *current },
        ),
        Refusal::RequiresAny(options) => (
            "requiere_alguno",
            vdict! { "opciones" => &requirements(options) },
        ),
        Refusal::Unlock(id) => ("desbloqueo", vdict! { "desbloqueo" => id.as_str() }),
        Refusal::Gate {
            branch,
            needed,
            current,
        } => (
            "puntos_en_rama",
            vdict! { "rama" => branch.as_str(), "necesario" => *needed, "actual" => *current },
        ),
        Refusal::Points { needed, current } => ("puntos", gap(*needed, *current)),
        Refusal::Stat {
            stat,
            needed,
            current,
        } => (
            "stat",
            vdict! { "stat" => stat.as_str(), "necesario" => *needed, "actual" => *current },
        ),
        Refusal::PointsSpent {
            branch,
            needed,
            current,
        } => (
            "points_spent",
            vdict! { "rama" => branch.as_str(), "necesario" => *needed, "actual" => *current },
        ),
        Refusal::NotBought => ("sin_rangos", vdict! {}),
        Refusal::Needed(node) => ("necesario", vdict! { "nodo" => node.as_str() }),
        Refusal::UnlockNeeded(id) => (
            "desbloqueo_necesario",
            vdict! { "desbloqueo" => id.as_str() },
        ),
        Refusal::Unreachable => ("inalcanzable", vdict! {}),
    };
    answer.set("codigo", code);
    answer.set("texto", refusal.to_string());
    answer
}

pub fn purchase_refusal(reason: &PurchaseRefusal) -> VarDictionary {
    match reason {
        PurchaseRefusal::Rule(rule) => refusal(rule),
        PurchaseRefusal::TooExpensive { needed, current } => vdict! {
            "necesario" => *needed,
            "actual" => *current,
            "codigo" => "fragmentos",
            "texto" => reason.to_string(),
        },
    }
}

/// The same keys whether or not it is possible, so that a UI needs no special case.
fn outcome<T: Default>(
    result: Result<T, Refusal>,
    describe: impl FnOnce(T) -> VarDictionary,
) -> VarDictionary {
    let reason = result.as_ref().err().map(refusal).unwrap_or_default();
    let mut answer = describe(result.unwrap_or_default());
    answer.set("posible", reason.is_empty());
    answer.set("motivo", &reason);
    answer
}

pub fn refund(refund: Result<Refund, Refusal>) -> VarDictionary {
    outcome(refund, |refund| {
        let mut answer = points(&refund.points);
        answer.set("total", refund.points.total());
        answer.set("points_lost", &points(&refund.points_lost));
        answer.set("rangos", &dictionary(refund.ranks));
        answer.set("desbloqueos", &strings(refund.unlocks));
        answer
    })
}

pub fn plan(plan: Result<Plan, Refusal>) -> VarDictionary {
    outcome(plan, |plan| {
        vdict! {
            "pasos" => &strings(plan.steps),
            "coste" => plan.cost,
            "nivel_min" => plan.min_level,
            "asequible" => plan.is_affordable,
        }
    })
}
