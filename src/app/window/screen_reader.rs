//! Supports screen readers through AccessKit. The accessibility tree is built only while one is active.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use accesskit::{
    Action, ActionData, Live, Node, NodeId, Role, TextPosition, TextSelection, TreeId, TreeInfo, TreeUpdate,
};
use accesskit_winit::{Adapter, WindowEvent as Request};
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::window::Window;

use super::Wake;
use crate::app::ui::Ui;
use crate::app::ui::accessibility_tree::{AccessibilityAction, Item, Part};
use crate::framework::Id;

const ROOT: NodeId = NodeId(0);
const LIVE_REGION: NodeId = NodeId(1);

pub struct ScreenReader {
    adapter: Adapter,
    live_region: LiveRegion,
}

/// The text of the only live region. Screen readers announce simultaneous changes to several live nodes
/// in any order, so all announcements are joined in one node.
#[derive(Default)]
struct LiveRegion {
    previous_labels: HashMap<Id, String>,
    text: String,
}

impl LiveRegion {
    fn update(&mut self, items: &[Item]) {
        let live = || items.iter().filter(|item| matches!(item.part, Part::Text { is_live: true }));
        let changed = live().filter(|item| self.previous_labels.get(&item.id) != Some(&item.label));
        let sentences: Vec<String> = changed.map(|item| as_sentence(&item.label)).collect();
        if !sentences.is_empty() {
            self.text = sentences.concat().trim_end().to_owned();
        }
        self.previous_labels = live().map(|item| (item.id, item.label.clone())).collect();
    }
}

/// Adds a full stop if needed, so that the voice pauses before the next sentence.
fn as_sentence(text: &str) -> String {
    match text.chars().next_back() {
        None => String::new(),
        Some('.' | '!' | '?') => format!("{text} "),
        Some(_) => format!("{text}. "),
    }
}

impl ScreenReader {
    /// The window must not have been shown yet.
    pub fn new(event_loop: &ActiveEventLoop, window: &Window, proxy: EventLoopProxy<Wake>) -> Self {
        Self {
            adapter: Adapter::with_event_loop_proxy(event_loop, window, proxy),
            live_region: LiveRegion::default(),
        }
    }

    pub fn on_window_event(&mut self, window: &Window, event: &WindowEvent) {
        self.adapter.process_event(window, event);
    }

    pub fn update(&mut self, ui: &Ui) {
        self.adapter.update_if_active(|| {
            let items = ui.snapshot().accessibility_tree();
            self.live_region.update(&items);
            tree(items, &self.live_region.text)
        });
    }

    /// Handles an AccessKit event. Returns the target item and the action, if the event requests one.
    pub fn take(&mut self, request: Request, ui: &Ui) -> Option<(Id, AccessibilityAction)> {
        let Request::ActionRequested(request) = request else {
            self.update(ui);
            return None;
        };
        let item = ui
            .snapshot()
            .accessibility_tree()
            .into_iter()
            .find(|item| node_id(item.id) == request.target_node)?;
        let action = match (request.action, request.data) {
            (Action::Click, _) => AccessibilityAction::Press,
            (Action::Focus, _) => AccessibilityAction::Focus,
            (Action::SetValue, Some(ActionData::Value(text))) => AccessibilityAction::Enter(text.into()),
            _ => return None,
        };
        Some((item.id, action))
    }
}

fn node_id(id: impl Hash) -> NodeId {
    let mut hasher = DefaultHasher::new();
    id.hash(&mut hasher);
    NodeId(hasher.finish())
}

fn tree(items: Vec<Item>, text: &str) -> TreeUpdate {
    let mut live_region = Node::new(Role::Label);
    live_region.set_value(text);
    live_region.set_live(Live::Polite);
    let mut root = Node::new(Role::Window);
    root.set_label("Ortho Arcade");
    root.set_children(items.iter().map(|item| node_id(item.id)).chain([LIVE_REGION]).collect::<Vec<_>>());
    let focus = items.iter().find(|item| item.has_focus).map_or(ROOT, |item| node_id(item.id));
    let nodes = [(ROOT, root), (LIVE_REGION, live_region)]
        .into_iter()
        .chain(items.into_iter().flat_map(nodes_of))
        .collect();
    TreeUpdate { nodes, tree: Some(TreeInfo::new(ROOT)), tree_id: TreeId::ROOT, focus }
}

/// Builds the nodes for one item. A text field has a second node for its text.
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
        Part::Text { .. } => node.set_value(label),
        Part::Button { is_enabled } => {
            node.set_role(Role::Button);
            if !is_enabled {
                node.set_disabled();
            }
        }
        Part::Option { is_chosen } => {
            node.set_role(Role::RadioButton);
            node.set_toggled(is_chosen.into());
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::session::{Console, Session};

    /// Returns what is announced after each script.
    fn announcements<const N: usize>(scripts: [&str; N]) -> [String; N] {
        let mut ui = Ui::new(Session::new(Default::default(), 11, Console::silent()));
        let mut live_region = LiveRegion::default();
        scripts.map(|script| {
            ui.run(script.replace(';', "\n").as_bytes()).unwrap();
            let before = live_region.text.clone();
            live_region.update(&ui.snapshot().accessibility_tree());
            if live_region.text == before { String::new() } else { live_region.text.clone() }
        })
    }

    #[test]
    fn a_move_is_announced_once_and_before_the_turn() {
        assert_eq!(
            announcements(["scene alquerque", "move 7-13", "key f1", "key esc"]),
            [
                "Alquerque. Green, select a piece to move.",
                "Green played 7-13. Blue, select a piece to move.",
                "",
                ""
            ]
        );
    }

    #[test]
    fn each_roll_announces_the_money() {
        let dice = "set dice.multipliers 2 2 2 2 2 2;set dice.repeat_four 2;set dice.repeat_six 2;scene dice";
        let [_, first, second] = announcements([dice, "wait 60", "wait 60"]);
        assert!(first.starts_with("$80.00 after 1 roll.") && second.starts_with("$160.00 after 2 rolls."));
    }
}
