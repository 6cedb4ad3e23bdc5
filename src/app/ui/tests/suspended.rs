//! Suspended games, and the settings that they restore.

use super::*;

#[test]
fn a_game_that_is_given_up_by_accident_can_be_brought_back() {
    for (accident, remark) in
        [("key r", " · restarted"), ("key n", " · restarted"), ("key v", ""), ("key e", "")]
    {
        let mut player = playing("scene alquerque;move 7-13;move 19x7");
        let left = player.game();
        assert_ne!(player.does(accident).game(), left);
        assert_eq!(
            player
                .clicks("Options")
                .clicks("Earlier games")
                .clicks(&format!("Seed 0 · 2 moves, simple rules{remark}"))
                .game(),
            left
        );
    }
}

#[test]
fn b_goes_back_through_the_last_twenty_games_and_round_again() {
    let mut player = playing("seed 1;scene mini-golf");
    player.does(&"click 1 1;key n;".repeat(25));
    let seeds: Vec<Value> = (0..22).map(|_| player.does("key b").state()["seed"].take()).collect();
    assert_eq!(seeds, (6..=25).rev().chain([25, 24]).map(Value::from).collect::<Vec<_>>());

    // Playing on in an old game makes it the newest.
    assert_eq!(player.does("key b;click 9 9;key esc;key 3").state()["seed"], 23);
    assert_eq!(player.does("key b").state()["seed"], 25);
}

#[test]
fn the_computers_own_move_never_comes_before_a_game_that_was_played() {
    let mut player = playing("scene alquerque;move 7-13;move 19x7");
    let left = player.game();
    player.does("set alquerque.computer green;key v;do think;key v;do think;key b");
    assert_eq!(player.game(), left);
    assert_eq!(player.does("key esc;key 5").game(), left);
}

#[test]
fn a_continued_games_settings_last_until_the_menu() {
    let mut player = playing("set dice.goal 90;scene dice;wait 1;scene menu;set dice.goal 70");
    assert_eq!(player.clicks("Continue").does("key r;key n").game()["goal"], 90.0);
    assert_eq!(player.does("key esc;scene dice").game()["goal"], 70.0);

    // A start that is valid only with the continued game's goal must not break later games.
    let mut player = playing("set dice.goal 1000;scene dice;wait 1;scene menu;set dice.goal 400");
    let game = player
        .clicks("Continue")
        .does("key f1")
        .types("Start $", "500")
        .does("key esc;key esc;scene dice")
        .game();
    assert_eq!((&game["money"], &game["goal"]), (&json!(40.0), &json!(400.0)));
}

#[test]
fn a_dropped_files_settings_end_with_its_game() {
    let mut player = playing("seed 5;scene mini-golf");
    let mut drop_file = |script: &str| {
        let ending = Ui::load(script.as_bytes(), player.ui.session.players_settings()).unwrap();
        player.ui.resume_from(ending).unwrap();
        player.game()["goal"].take()
    };
    assert_eq!(drop_file("seed 9\nset dice.goal 50\nscene dice"), 50.0);
    assert_eq!(drop_file("scene dice"), 400.0);
    drop_file("seed 9\nset dice.goal 50\nscene dice");
    let state = player.does("key esc;key 1").state();
    assert_eq!((&state["seed"], &state["game"]["goal"]), (&json!(5), &json!(400.0)));
}

#[test]
fn the_menus_textures_are_cached_until_the_window_or_a_hole_changes() {
    let mut player = playing("scene alquerque;move 7-13;key esc");
    let keys = |canvas| super::cached_textures(&canvas).iter().map(|kept| kept.key).collect::<Vec<_>>();
    let mut last = keys(player.drawn());
    for (steps, is_kept) in
        [("key tab", true), ("key 3;click 1 1;key esc", false), ("size 900x700", false), ("key f1", true)]
    {
        let now = keys(player.does(steps).drawn());
        assert_eq!(now == last, is_kept, "{steps}");
        last = now;
    }
}
