//! The call tree for Graphviz, which does the layout.

use std::io::{self, Write};

use super::Phrases;
use super::phrases::moves_after;
use crate::notation::Labels;
use crate::notation::quote::{dot, isolated};
use crate::puzzle::MoveCount;
use crate::solver::{Part, Plan};

const MAX_NODES: usize = 4096;

/// `ordering` keeps each call's children left to right, in the order that they are written.
const SETTINGS: &str = r#"  graph [ordering=out, nodesep=0.15, ranksep=0.45]
  node [shape=box, fontname="Helvetica,Arial,sans-serif", margin="0.1,0.06"]
  edge [arrowhead=none]"#;
const CALL_STYLE: &str = "style=rounded";
const MOVE_STYLE: &str = r##"style=filled, fillcolor="#ffe9a8""##;

/// The nodes in the order that they run.
pub struct Graph {
    phrases: Phrases,
    nodes: Vec<Node>,
    done: MoveCount,
}

struct Node {
    parent: Option<usize>,
    lines: Vec<String>,
    style: &'static str,
}

impl Graph {
    /// The graph of `levels` levels of calls, unless it has too many nodes.
    pub fn of(plan: &Plan, levels: usize, labels: &Labels) -> Option<Graph> {
        let phrases = Phrases::new(&labels.map(isolated));
        let mut graph = Graph { phrases, nodes: Vec::new(), done: 0 };
        // Several parts need a root above them, or Graphviz would be free to reorder them.
        let mut root = None;
        if plan.parts().count() > 1 {
            root = Some(graph.add(None, vec!["the plan".into()], CALL_STYLE)?);
        }
        for (_, part) in plan.parts() {
            graph.add_part(part, root, levels)?;
        }
        Some(graph)
    }

    /// The new node's number, unless there is no room for it.
    fn add(
        &mut self,
        parent: Option<usize>,
        lines: Vec<String>,
        style: &'static str,
    ) -> Option<usize> {
        if self.nodes.len() == MAX_NODES {
            return None;
        }
        self.nodes.push(Node { parent, lines, style });
        Some(self.nodes.len() - 1)
    }

    fn add_part(&mut self, part: Part, parent: Option<usize>, levels: usize) -> Option<usize> {
        let base = part.base_move();
        let [from, to] = [base.from, base.to].map(|rod| self.phrases.rod(rod));
        let Part::Tower(tower) = part else {
            self.done += 1;
            let lines =
                vec![format!("{}. Disk {}", self.done, base.disk), format!("{from} → {to}")];
            return self.add(parent, lines, MOVE_STYLE);
        };
        let mut lines = vec![
            format!("hanoi({})", tower.height()),
            format!("{from} to {to} via {}", self.phrases.spares(tower)),
        ];
        if levels == 1 {
            lines.push(moves_after(self.done, tower.moves()));
            self.done += tower.moves();
            return self.add(parent, lines, CALL_STYLE);
        }
        let call = self.add(parent, lines, CALL_STYLE)?;
        for part in tower.split() {
            self.add_part(part, Some(call), levels - 1)?;
        }
        Some(call)
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "digraph calls {{\n{SETTINGS}")?;
        for (number, Node { parent, lines, style }) in self.nodes.iter().enumerate() {
            writeln!(out, "  {} [label={}, {style}]", name(number), dot(lines))?;
            if let Some(parent) = parent {
                writeln!(out, "  {} -> {}", name(*parent), name(number))?;
            }
        }
        writeln!(out, "}}")
    }
}

/// With its zeros, a node's number can't be taken for a rod's by `check`.
fn name(number: usize) -> String {
    format!("node_{number:04}")
}
