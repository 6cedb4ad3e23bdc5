use super::*;
use crate::renderer::window::Mouse;

/// The lab's field for x_max, which holds 700, after these keys.
fn after(keys: &str) -> Player {
    let mut player = playing("scene viewport-lab");
    player.ui.outbox = Default::default();
    player.clicks("x_max").does(&keys.split(' ').map(|key| format!("key {key};")).collect::<String>());
    player
}

fn text(player: &Player) -> String {
    player.ui.focus.editor.as_ref().unwrap().text()
}

#[test]
fn keys_edit_as_they_do_anywhere() {
    for (keys, wanted) in [
        ("9 0 ctrl+a 8 0 0", "800"),
        ("backspace", ""),
        ("left -", "-700"),
        ("right 5", "7005"),
        ("home delete 1", "100"),
        ("end left backspace 5", "750"),
        ("home backspace end delete", "700"),
        ("end shift+left shift+left 2", "72"),
        ("home right shift+end 1", "71"),
        ("end left shift+home delete", "0"),
        ("ctrl+c end ctrl+v", "700700"),
        ("home shift+right ctrl+x end ctrl+v", "007"),
        ("1 2 ctrl+z", "1"),
        ("1 2 ctrl+z ctrl+z ctrl+z", "700"),
        ("1 2 ctrl+z ctrl+z ctrl+y", "1"),
        ("1 ctrl+z 2 ctrl+y", "7002"),
        ("1 space - 2 . 5 space ctrl+backspace", "1 "),
        ("ctrl+c end shift+insert", "700700"),
        ("é ß left backspace", "ß"),
    ] {
        assert_eq!(text(&after(keys)), wanted, "{keys}");
    }
}

#[test]
fn the_mouse_sets_the_caret_and_a_drag_selects() {
    let mut player = after("1 2 3 4");
    let written = player.written();
    let bounds = written.iter().find(|(text, _)| text == "1234").unwrap().1;
    player.does(&format!("click-pixel {} {};key 0", bounds.min.x, bounds.center().y));
    assert_eq!(text(&player), "01234");
    for mouse in [Mouse::Press, Mouse::At(Some(bounds.max)), Mouse::Release] {
        player.ui.use_mouse(mouse);
    }
    assert_eq!(text(player.does("key 9")), "09");
}

#[test]
fn a_paste_is_trimmed_and_a_bad_one_changes_nothing() {
    let mut player = after("ctrl+a");
    player.ui.paste(Ok(" 640\r\n".to_owned()));
    for (pasted, cause) in [
        ("1\n2".to_owned(), "more than one line"),
        ("9".repeat(1000), "200 characters"),
        ("9".repeat(1_000_000), "cannot use that text"),
    ] {
        player.ui.paste(Ok(pasted));
        assert!(text(&player) == "640" && player.status().contains(cause), "{cause}");
    }
    assert_eq!(player.does("key enter").game()["ortho"][1], 640.0);
}
