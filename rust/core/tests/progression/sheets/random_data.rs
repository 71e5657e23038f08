//! Random character files. They draw on the same ids, so any one is a patch of any other.

use serde_json::{Value, json};

use crate::support::TestRandom;

pub const IDS: [&str; 4] = ["a", "b", "c", "d"];

struct Maker<'r> {
    random: &'r mut TestRandom,
    statuses: Vec<String>,
    abilities: Vec<String>,
}

pub fn random_data(random: &mut TestRandom) -> Value {
    let mut some = |kind: &str| {
        let kept = IDS.iter().filter(|&&id| id == "a" || !random.one_in(5));
        Vec::from_iter(kept.map(|id| format!("{kind}_{id}")))
    };
    let (statuses, abilities, items, nodes) =
        (some("status"), some("ability"), some("item"), some("node"));
    let mut maker = Maker {
        random,
        statuses: statuses.clone(),
        abilities: abilities.clone(),
    };
    json!({
        "curve": {"shape": "linear", "base": 20, "max_level": 12},
        "stats": {
            "x": maker.random.below(5), "y": {"base": 2, "min": -3, "max": 9},
            "z": maker.pick(&["x + y", "max(x, y) * level", "3"]), "top": "200 + 7 * z + x",
        },
        "pools": {"health": maker.pool("top"), "mana": maker.pool("20 + 3 * x")},
        "damage": {
            "critical_chance": 0.3, "dodge_chance": "y / 40",
            "formula": maker.pick(&["event.value", "event.value * 10 / (10 + abs(y))"]),
        },
        "slots": {"hand": 1, "finger": 1 + maker.random.below(2)},
        "game_tags": ["good", "bad"],
        "levels": [{"level": 2, "every": 2, "effects": maker.effects()}],
        "triggers": maker.triggers(),
        "statuses": Value::from_iter(statuses.iter().map(|id| maker.status(id))),
        "abilities": Value::from_iter(abilities.iter().map(|id| maker.ability(id))),
        "items": Value::from_iter(items.iter().map(|id| maker.item(id))),
        "nodes": Value::from_iter(nodes.iter().map(|id| maker.node(id))),
    })
}

impl Maker<'_> {
    fn pick(&mut self, choices: &[impl Into<Value> + Clone]) -> Value {
        choices[self.random.below(choices.len())].clone().into()
    }

    fn maybe(&mut self, value: Value) -> Value {
        if self.random.one_in(2) {
            value
        } else {
            Value::Null
        }
    }

    fn several(&mut self, make: fn(&mut Self) -> Value) -> Value {
        (0..self.random.below(3)).map(|_| make(self)).collect()
    }

    fn time(&mut self) -> Value {
        self.pick(&[
            json!(0.3),
            json!(1),
            json!(2.5),
            json!(4),
            json!("1 + x / 7"),
        ])
    }

    fn pool(&mut self, max: &str) -> Value {
        let regen = self.pick(&[json!(0), json!(0.7), json!("x / 3")]);
        json!({"max": max, "regen": regen, "keep": self.pick(&["amount", "missing", "fraction"])})
    }

    fn effects(&mut self) -> Value {
        self.several(|it| {
            let (mode, values) = [("flat", [3.0, -1.0]), ("percent", [0.1, -0.2]), ("multiplier", [1.1, 0.7])][it.random.below(3)];
            json!({"stat": it.pick(&["x", "y", "z", "top"]), "mode": mode, "value": it.pick(&values)})
        })
    }

    fn action(&mut self) -> Value {
        let (status, ability) = (
            self.pick(&self.statuses.clone()),
            self.pick(&self.abilities.clone()),
        );
        let mut action = self.pick(&[
            json!({"damage": "1 + source.x"}),
            json!({"pool": "health", "value": "-health / 50"}),
            json!({"pool": "mana", "value": 1.5}),
            json!({"heal": "x"}),
            json!({ "status": status }),
            json!({"status": status, "stacks": 2, "duration": 1.7}),
            json!({"dispel": "bad", "stacks": 1}),
            json!({"recharge": ability, "value": 0.4}),
            json!({"xp": 3}),
            json!({"interrupt": true}),
        ]);
        action["chance"] = self.maybe(json!(0.6));
        action
    }

    fn triggers(&mut self) -> Value {
        self.several(|it| {
            let mut trigger = json!({
                "on": it.pick(&["hit", "hurt", "before_hurt", "kill", "death", "dodge", "use", "status", "level_up"]),
                "when": it.maybe(json!("fraction(mana) > 0.3 or target.has(bad)")),
                "cooldown": it.time(),
            });
            trigger[["on_self", "on_source", "on_target", "on_nearby"][it.random.below(4)]] = json!([it.action()]);
            trigger
        })
    }

    fn status(&mut self, id: &str) -> Value {
        let stacking = self.pick(&["refresh", "ignore", "stack", "independent"]);
        let most =
            (stacking == "stack" || stacking == "independent").then(|| 1 + self.random.below(4));
        let mut status = json!({
            "id": id, "tags": self.pick(&["good", "bad"]), "stacking": stacking, "max_stacks": most,
            "effects": self.effects(), "triggers": self.triggers(), "on_start": self.several(Self::action),
            "immune_to": self.random.one_in(6).then_some("bad"),
        });
        if !self.random.one_in(5) {
            (status["duration"], status["on_expire"]) =
                (self.time(), self.maybe(json!([{"damage": 2}])));
        }
        if self.random.one_in(2) {
            (status["period"], status["each_period"]) =
                (self.pick(&[0.25, 0.7, 1.0]), json!([self.action()]));
        }
        status
    }

    fn ability(&mut self, id: &str) -> Value {
        let [cast_time, recovery_time] = [self.time(), self.time()].map(|it| self.maybe(it));
        json!({
            "id": id, "cost": {"mana": self.pick(&[0, 4, 15])}, "cooldown": self.time(), "charges": 1 + self.random.below(2),
            "cast_time": cast_time, "recovery_time": recovery_time, "interrupted_by_damage": self.random.one_in(2),
            "blocked_by": self.maybe(json!("bad")), "on_self": self.several(Self::action), "on_target": self.several(Self::action),
        })
    }

    fn item(&mut self, id: &str) -> Value {
        let unlock = self.pick(&self.abilities.clone());
        json!({
            "id": id, "slot": self.pick(&["hand", "finger", ""]), "max_copies": 1 + self.random.below(2),
            "effects": self.effects(), "triggers": self.triggers(), "unlocks": self.maybe(unlock), "tags": self.maybe(json!("good")),
        })
    }

    fn node(&mut self, id: &str) -> Value {
        let unlock = self.pick(&self.abilities.clone());
        let mut node = json!({
            "id": id, "ranks": 1 + self.random.below(3), "cost": 1 + self.random.below(2),
            "effects": self.effects(), "unlocks": self.maybe(unlock),
        });
        if id != "node_a" {
            node["requires"] = self.maybe(json!([{"node": "node_a"}]));
            node["requires_unlock"] = json!(self.random.one_in(4).then_some("ability_a"));
        }
        node
    }
}
