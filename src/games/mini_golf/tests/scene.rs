//! Mini Golf, played through the UI.

use crate::app::ui::tests::playing;

#[test]
fn a_second_click_on_the_hint_button_is_not_a_shot() {
    let mut player = playing("scene mini-golf");
    assert_eq!(player.clicks("Hint").does("press;release;press;release").game()["strokes"], 1);
}
