use super::*;

fn event_kinds(before: &str, steps: &str) -> Vec<EventKind> {
    let mut player = playing(before);
    player.ui.take_events();
    player.does(steps).ui.take_events()
}

#[test]
fn a_winning_capture_emits_each_event_in_order() {
    assert_eq!(
        event_kinds("scene alquerque;position G:G1:B2", "move 1x3"),
        [EventKind::Moved, EventKind::Captured, EventKind::Won]
    );
    let computers = event_kinds("set alquerque.computer green;scene alquerque;position G:G1:B2", "do think");
    assert!(
        computers.ends_with(&[EventKind::ComputerMoved, EventKind::Captured, EventKind::Lost]),
        "{computers:?}"
    );
}

#[test]
fn a_shot_at_the_side_bounces_once() {
    // Speed 10 rolls (10 − 0.5) / 0.02 = 475 units: 240 to the side, and 235 of the 480 back.
    assert_eq!(
        event_kinds("scene bumper-golf", "click 500 250;wait 999"),
        [EventKind::Shot, EventKind::Bounced]
    );
}

#[test]
fn a_hints_trial_shots_emit_no_events() {
    let mut player = playing("scene bumper-golf");
    player.ui.session.runner = TaskRunner::Picture;
    assert_eq!(player.does("do hint").ui.take_events(), []);
    assert_eq!(
        player
            .does("key h;wait 999")
            .ui
            .take_events()
            .iter()
            .filter(|&&kind| kind == EventKind::Shot)
            .count(),
        1
    );
}

#[test]
fn dice_emit_each_roll_and_then_the_result() {
    let mut player = playing("seed 11;scene dice;wait 1000000000");
    let (event_kinds, game) = (player.ui.take_events(), player.game());
    let end = if game["outcome"] == "won" { EventKind::Won } else { EventKind::Lost };
    let rolls = vec![EventKind::Rolled; game["rolls"].as_array().unwrap().len()];
    assert_eq!(event_kinds, [vec![EventKind::Message], rolls, vec![end, EventKind::Scored]].concat());
}

#[test]
fn effects_follow_an_event_change_no_state_and_end() {
    let mut player = playing("scene alquerque;position G:G1:B2,25;move 1x3");
    let before = (player.state(), player.shapes());
    player.ui.take_events();
    assert!(player.shapes() > before.1);
    player.ui.effects.advance(2.0);
    assert!(!player.ui.effects.are_running());
    assert_eq!((player.state(), player.shapes()), before);
}

#[test]
fn with_effects_off_there_are_none() {
    let mut player = playing("set view.effects false;scene bumper-golf;click 500 250;wait 40");
    assert!(player.ui.take_events().contains(&EventKind::Bounced) && !player.ui.effects.are_running());
    assert!(player.shapes() < playing("scene bumper-golf;click 500 250;wait 40").shapes());
}

#[test]
fn a_loaded_game_emits_no_past_events() {
    let mut player = playing("");
    let script = "set alquerque.computer blue\nscene alquerque\nposition G:G1:B2\nmove 1x3";
    player.ui.resume_from(Ui::load(script.as_bytes(), Settings::default()).unwrap()).unwrap();
    assert_eq!((player.ui.take_events(), player.game()["outcome"].take()), (vec![], json!("green")));
}
