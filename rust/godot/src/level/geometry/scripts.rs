//! Finds out what a node's script may do, without running it. This works in the editor too.

use godot::classes::Script;
use godot::prelude::*;
use rustc_hash::FxHashMap;

/// What is known about a script and the scripts that it extends.
#[derive(Default)]
pub struct ScriptFacts {
    class_names: Vec<String>,
    /// It has `_process` or `_physics_process`.
    pub runs_each_frame: bool,
    /// Its source names `Input`. An exported game usually has no source.
    pub reads_input: bool,
}

/// The facts about each script that has been met.
#[derive(Default)]
pub struct Scripts(FxHashMap<InstanceId, ScriptFacts>);

impl Scripts {
    /// `None` if the node has no script.
    pub fn of(&mut self, node: &Gd<Node>) -> Option<&ScriptFacts> {
        let script = node.get_script()?;
        let facts = self.0.entry(script.instance_id());
        Some(facts.or_insert_with(|| examine(script)))
    }

    /// Whether the node's class is `name` or extends it, natively or by its script.
    pub fn is_a(&mut self, node: &Gd<Node>, name: &str) -> bool {
        let has_name = |facts: &ScriptFacts| facts.class_names.iter().any(|it| it == name);
        self.of(node).is_some_and(has_name) || node.is_class(name)
    }
}

fn examine(script: Gd<Script>) -> ScriptFacts {
    let mut facts = ScriptFacts::default();
    for script in std::iter::successors(Some(script), |it| it.get_base_script()) {
        facts.class_names.push(script.get_global_name().to_string());
        // The validator loads stand-ins for scripts, which have the class's name as their own.
        facts.class_names.push(script.get_name().to_string());
        facts.reads_input |= script.get_source_code().contains("Input.");
        let methods = script.get_script_method_list();
        facts.runs_each_frame |= methods.iter_shared().any(|method| {
            let name = method.get("name").unwrap_or_default().to_string();
            [
                "_process",
                "_physics_process",
                "_Process",
                "_PhysicsProcess",
            ]
            .contains(&name.as_str())
        });
    }
    facts
}
