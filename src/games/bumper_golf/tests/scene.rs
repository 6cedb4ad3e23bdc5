//! Bumper Golf, played through the UI.

use serde_json::json;

use crate::app::ui::tests::playing;

#[test]
fn after_bumper_golf_sinks_a_click_is_a_new_hole_and_no_shot() {
    let mut player = playing("scene bumper-golf");
    let sunk = player.follows_hints().game();
    assert_eq!(player.said(), "Strokes: 1\nSunk in 1 stroke.\n");
    let next = player.does("click 10 10;wait 9").game();
    assert_eq!(
        (&next["ball"], &next["strokes"]),
        (&json!({ "x": 250.0, "y": 250.0, "radius": 10.0 }), &json!(0))
    );
    assert_ne!(next["hole"], sunk["hole"]);
}
