use super::*;

fn facts(before: &str, steps: &str) -> Vec<Fact> {
    let mut player = playing(before);
    player.shell.take_facts();
    player.does(steps).shell.take_facts()
}

#[test]
fn a_capture_that_wins_is_told_fact_by_fact() {
    assert_eq!(
        facts("scene alquerque;position G:G1:B2", "move 1x3"),
        [Fact::Moved, Fact::Captured, Fact::Won]
    );
    let computers = facts("set alquerque.computer green;scene alquerque;position G:G1:B2", "do think");
    assert!(computers.ends_with(&[Fact::ComputerMoved, Fact::Captured, Fact::Lost]), "{computers:?}");
}

#[test]
fn a_shot_at_the_side_bounces_once() {
    // Speed 10 rolls (10 − 0.5) / 0.02 = 475 units: 240 to the side, and 235 of the 480 back.
    assert_eq!(facts("scene bumper-golf", "click 500 250;wait 999"), [Fact::Shot, Fact::Bounced]);
}

#[test]
fn a_hints_trial_shots_are_not_told() {
    let mut player = playing("scene bumper-golf");
    player.shell.arcade.thinker = Thinker::Picture;
    assert_eq!(player.does("do hint").shell.take_facts(), []);
    assert_eq!(
        player.does("key h;wait 999").shell.take_facts().iter().filter(|&&fact| fact == Fact::Shot).count(),
        1
    );
}

#[test]
fn dice_tell_each_roll_and_then_the_end() {
    let mut player = playing("seed 11;scene dice;wait 1000000000");
    let (facts, game) = (player.shell.take_facts(), player.game());
    let end = if game["outcome"] == "won" { Fact::Won } else { Fact::Lost };
    let rolls = vec![Fact::Rolled; game["rolls"].as_array().unwrap().len()];
    assert_eq!(facts, [vec![Fact::Told], rolls, vec![end, Fact::Scored]].concat());
}

#[test]
fn effects_answer_an_act_change_nothing_and_end() {
    let mut player = playing("scene alquerque;position G:G1:B2,25;move 1x3");
    let before = (player.state(), player.shapes());
    player.shell.take_facts();
    assert!(player.shapes() > before.1);
    player.shell.effects.advance(2.0);
    assert!(!player.shell.effects.are_running());
    assert_eq!((player.state(), player.shapes()), before);
}

#[test]
fn with_effects_off_there_are_none() {
    let mut player = playing("set view.effects false;scene bumper-golf;click 500 250;wait 40");
    assert!(player.shell.take_facts().contains(&Fact::Bounced) && !player.shell.effects.are_running());
    assert!(player.shapes() < playing("scene bumper-golf;click 500 250;wait 40").shapes());
}

#[test]
fn a_game_that_is_opened_tells_nothing_of_its_past() {
    let mut player = playing("");
    let script = "set alquerque.computer blue\nscene alquerque\nposition G:G1:B2\nmove 1x3";
    player.shell.go_on_from(Shell::load(script.as_bytes(), Settings::default()).unwrap()).unwrap();
    assert_eq!((player.shell.take_facts(), player.game()["outcome"].take()), (vec![], json!("green")));
}
