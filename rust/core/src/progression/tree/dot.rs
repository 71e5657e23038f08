//! Writes a skill tree in the DOT language, so that Graphviz can draw it.

use std::fmt::{self, Write};

use super::SkillTree;

impl SkillTree {
    /// The tree in Graphviz's language: a box for each branch, solid arrows for requirements,
    /// dashed ones for alternatives, plain lines for links, red lines for exclusions, a double
    /// border for a start, and bought nodes filled.
    pub fn to_dot(&self) -> String {
        fmt::from_fn(|out| self.write_dot(out)).to_string()
    }

    // Nodes are named by number, so that users' text only ever appears inside a label.
    fn write_dot(&self, out: &mut impl Write) -> fmt::Result {
        let tree = &self.definition;
        writeln!(out, "digraph arbol {{\n  node [shape=box];")?;
        let mut members = vec![Vec::new(); tree.branches.len()];
        for (index, links) in tree.links.iter().enumerate() {
            members[links.branch].push(index);
        }
        for (number, (branch, members)) in tree.branches().zip(members).enumerate() {
            let kind = if branch.is_empty() {
                "loose"
            } else {
                "cluster"
            };
            writeln!(
                out,
                "  subgraph {kind}_{number} {{\n    label=\"{}\";",
                escaped(branch)
            )?;
            for index in members {
                let (node, rank) = (&tree.nodes[index], self.receipts[index].rank());
                let (id, label) = (escaped(&node.id), escaped(node.label()));
                let fill = if rank > 0 { ", style=filled" } else { "" };
                let border = if node.start { ", peripheries=2" } else { "" };
                writeln!(
                    out,
                    "    n{index} [label=\"{label}\\n{rank}/{}\", tooltip=\"{id}\"{fill}{border}];",
                    node.ranks
                )?;
            }
            writeln!(out, "  }}")?;
        }
        for (index, links) in tree.links.iter().enumerate() {
            let one_way = &links.alternatives[..tree.nodes[index].requires_any.len()];
            for (needs, style) in [(&links.requires[..], "solid"), (one_way, "dashed")] {
                for need in needs {
                    let label = if need.rank > 1 {
                        format!(", label={}", need.rank)
                    } else {
                        String::new()
                    };
                    writeln!(out, "  n{} -> n{index} [style={style}{label}];", need.node)?;
                }
            }
            for neighbour in links.neighbours.iter().filter(|&&it| it > index) {
                writeln!(out, "  n{index} -> n{neighbour} [dir=none];")?;
            }
            for rival in links.excludes.iter().filter(|&&rival| rival > index) {
                writeln!(
                    out,
                    "  n{index} -> n{rival} [dir=none, style=dotted, color=red, constraint=false];"
                )?;
            }
        }
        writeln!(out, "}}")
    }
}

/// Graphviz reads backslash codes and HTML entities inside quotes.
fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\")
        .replace('"', "\\\"")
        .replace('&', "&amp;")
        .replace('\n', "\\n")
        .replace(char::is_control, " ")
}
