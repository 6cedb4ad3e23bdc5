//! The bridge to screen readers, through AccessKit. While none listens, nothing is built.

use std::hash::{DefaultHasher, Hash, Hasher};

use accesskit::{
    Action, ActionData, Live, Node, NodeId, Role, TextPosition, TextSelection, TreeId, TreeInfo, TreeUpdate,
};
use accesskit_winit::{Adapter, WindowEvent as Request};
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::window::Window;

use super::Wake;
use crate::scenes::Id;
use crate::shell::Shell;
use crate::shell::outline::{Item, Part, Wish};

const ROOT: NodeId = NodeId(0);

pub struct Reader(Adapter);

impl Reader {
    /// The window must not have been shown yet.
    pub fn new(event_loop: &ActiveEventLoop, window: &Window, proxy: EventLoopProxy<Wake>) -> Self {
        Self(Adapter::with_event_loop_proxy(event_loop, window, proxy))
    }

    pub fn follow_window(&mut self, window: &Window, event: &WindowEvent) {
        self.0.process_event(window, event);
    }

    pub fn update(&mut self, shell: &Shell) {
        self.0.update_if_active(|| tree(shell.outline()));
    }

    /// Returns what is asked of which item, if anything.
    pub fn take(&mut self, request: Request, shell: &Shell) -> Option<(Id, Wish)> {
        let Request::ActionRequested(request) = request else {
            self.update(shell);
            return None;
        };
        let item = shell.outline().into_iter().find(|item| node_id(item.id) == request.target_node)?;
        let wish = match (request.action, request.data) {
            (Action::Click, _) => Wish::Press,
            (Action::Focus, _) => Wish::Focus,
            (Action::SetValue, Some(ActionData::Value(text))) => Wish::Enter(text.into()),
            _ => return None,
        };
        Some((item.id, wish))
    }
}

fn node_id(id: impl Hash) -> NodeId {
    let mut hasher = DefaultHasher::new();
    id.hash(&mut hasher);
    NodeId(hasher.finish())
}

fn tree(items: Vec<Item>) -> TreeUpdate {
    let mut root = Node::new(Role::Window);
    root.set_label("Ortho Arcade");
    root.set_children(items.iter().map(|item| node_id(item.id)).collect::<Vec<_>>());
    let focus = items.iter().find(|item| item.has_focus).map_or(ROOT, |item| node_id(item.id));
    let nodes = [(ROOT, root)].into_iter().chain(items.into_iter().flat_map(nodes_of)).collect();
    TreeUpdate { nodes, tree: Some(TreeInfo::new(ROOT)), tree_id: TreeId::ROOT, focus }
}

/// A field has a second node, for its text.
fn nodes_of(Item { id, part, label, description, bounds, .. }: Item) -> Vec<(NodeId, Node)> {
    let (mut node, mut nodes) = (Node::new(Role::Label), Vec::new());
    node.set_bounds(accesskit::Rect::new(bounds.min.x, bounds.min.y, bounds.max.x, bounds.max.y));
    if !description.is_empty() {
        node.set_description(description.trim());
    }
    if !matches!(part, Part::Text { .. }) {
        node.set_label(label.as_str());
        node.add_action(Action::Click);
        node.add_action(Action::Focus);
    }
    match part {
        Part::Text { is_live } => {
            node.set_value(label);
            node.set_live(if is_live { Live::Polite } else { Live::Off });
        }
        Part::Button { is_enabled, is_chosen } => {
            node.set_role(Role::Button);
            if !is_enabled {
                node.set_disabled();
            }
            if is_chosen {
                node.set_toggled(true.into());
            }
        }
        Part::Field { value, selection } => {
            let (run_id, mut run) = (node_id((id, "text")), Node::new(Role::TextRun));
            run.set_character_lengths(
                value.chars().map(|character| character.len_utf8() as u8).collect::<Vec<_>>(),
            );
            run.set_value(value);
            nodes.push((run_id, run));
            node.set_role(Role::TextInput);
            node.add_action(Action::SetValue);
            node.set_children([run_id]);
            if let Some(ends) = selection {
                let [anchor, focus] =
                    ends.map(|character_index| TextPosition { node: run_id, character_index });
                node.set_text_selection(TextSelection { anchor, focus });
            }
        }
    }
    nodes.push((node_id(id), node));
    nodes
}
