//! Practice, used through the UI.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::app::ui::tests::{Player, playing};
use crate::framework::text::Named;
use crate::framework::{Motion, Part, parts};
use crate::lessons::practice::{QuestionId, QuestionKind};
use crate::lessons::solution::Notation;
use crate::testing::seeded;

impl Player {
    fn kind_asked(&self) -> String {
        self.game()["kind"].as_str().unwrap().to_owned()
    }

    fn answers_right(&mut self) -> &mut Self {
        let question = QuestionId::parse(self.game()["id"].as_str().unwrap()).unwrap().question();
        self.does(&format!("answer {}", Notation::Paper.list(&question.answer())))
    }

    /// The topic's progress in the checklist, from 0 to 3.
    fn done(&self, kind: QuestionKind) -> u32 {
        parts!(self.layout().panel.parts, Part::Checklist(items) => items).next().unwrap()[kind as usize]
            .progress
            .0
    }
}

#[test]
fn an_answer_is_typed_with_no_click_and_enter_goes_on() {
    let mut player = playing("scene practice;question forward-63778");
    assert!(
        player.game()["result"].is_null() && player.game().get("answer").is_none() && !player.shows("740")
    );
    player.does("key 6;key 0;key 0;key space;key 3;key 0;key 0;key enter");
    assert_eq!((&player.game()["result"], &player.game()["slip"]), (&json!("wrong"), &json!("no-offset")));
    assert!(player.shows("You left out u and v") && player.shows("Your answer") && player.shows("Correct"));
    assert!(!player.shows("740"));

    player.does("key 7;key enter");
    assert!(player.ui.is_typing() && player.status().contains("Expected 2 numbers"));
    player.does("key 7;key 4;key 0;key ,;key 4;key 1;key 0;key enter");
    assert_eq!((&player.game()["result"], &player.game()["slip"]), (&json!("right"), &Value::Null));
    assert_eq!(player.ui.motion(), Motion::Moving);
    assert_eq!(player.does("wait 60").ui.motion(), Motion::Resting);
    assert_eq!(player.does("key enter").kind_asked(), "inverse");
}

#[test]
fn only_enter_hands_an_answer_in() {
    let mut player = playing("scene practice;key 1;key ,;key 2;key tab;key 1;key ,;key 2");
    assert!(player.clicks("Hint").game()["result"].is_null());
    let first = player.game()["id"].take();
    assert!(player.clicks("Forward").game()["id"] != first && player.kind_asked() == "forward");
}

#[test]
fn the_solution_comes_a_line_at_a_time() {
    let mut player = playing("scene practice;question forward-63778");
    for line in ["xs equals u plus w", "740", "ys equals v plus h", "410"] {
        assert!(!player.says(line) && player.does("key h").says(line), "{line}");
        assert_eq!(player.shows("740"), line != "xs equals u plus w");
    }
    assert!(!player.does("key h").ui.is_typing());
}

#[test]
fn topics_come_easy_to_hard_until_all_are_complete() {
    let (mut player, mut firsts) = (playing("scene practice"), Vec::new());
    for _ in 0..21 {
        if !firsts.contains(&player.kind_asked()) {
            firsts.push(player.kind_asked());
        }
        assert!(!player.shows("7 of 8"));
        player.answers_right().does("do next");
    }
    assert_eq!(firsts, QuestionKind::usual().map(QuestionKind::name).collect::<Vec<_>>());
    assert!(player.shows("7 of 8"));
    let review: std::collections::HashSet<_> =
        (0..7).map(|_| player.answers_right().does("do next").kind_asked()).collect();
    assert_eq!(review.len(), 7);
}

#[test]
fn a_missed_kind_comes_back_sooner() {
    let wait_after = |first: fn(&mut Player) -> &mut Player| {
        let mut player = playing("scene practice");
        first(&mut player);
        (1..).find(|_| player.answers_right().does("do next").kind_asked() == "forward").unwrap()
    };
    assert_eq!([wait_after(|player| player), wait_after(|player| player.does("answer 0 0"))], [4, 2]);
}

#[test]
fn only_three_unaided_right_answers_in_a_row_complete_a_topic() {
    for spoiler in ["answer 0 0", "key h", "key l;key esc"] {
        let mut player = playing("scene practice");
        player.answers_right().does("question forward-1").answers_right();
        player.does("question forward-1").answers_right();
        assert_eq!(player.done(QuestionKind::Forward), 2, "a question counts once");
        player.does(&format!("question forward-2;{spoiler}")).answers_right();
        assert_eq!(player.done(QuestionKind::Forward), 0, "{spoiler}");
        for number in 3..6 {
            player.does(&format!("question forward-{number}")).answers_right();
        }
        assert_eq!(player.does("question forward-6;answer 0 0").done(QuestionKind::Forward), 3);
        assert_eq!(player.does("scene practice").kind_asked(), "inverse");
    }
}

#[test]
fn a_restart_asks_no_question_that_has_been_counted() {
    let mut player = playing("scene practice");
    let first = player.answers_right().game()["id"].take();
    assert_ne!(player.does("do restart").game()["id"], first);
}

#[test]
fn the_lab_opens_on_the_question_and_esc_leads_back() {
    for (id, field, expected) in [
        ("forward-63778", "mapped", json!([740.0, 410.0])),
        ("inverse-47793", "probe", json!([5.4, 3.75])),
        ("mouse-44238", "probe", json!([11.0, 11.0])),
        ("matrix-28912", "viewport", json!([140.0, 30.0, 500.0, 500.0])),
        ("letterbox-86929", "viewport", json!([0.0, 112.0, 640.0, 256.0])),
        ("expand-40023", "ortho", json!([2.0, 12.0, 7.5, 22.5])),
        ("zoom-14717", "ortho", json!([11.25, 12.25, 6.75, 7.25])),
    ] {
        let mut player = playing(&format!("scene practice;question {id};key l"));
        assert_eq!(player.game()[field], expected, "{id}");
        assert_eq!(player.does("key esc").game()["id"], id);
        assert_eq!(player.does("key esc").state()["scene"], "menu");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_answer_can_be_drawn(
        kind in prop::sample::select(QuestionKind::all().collect::<Vec<_>>()),
        number: u32,
        numbers in prop::array::uniform4(prop::sample::select(&["0", "1", "-7", "1/3", "1e-300", "640", "1e300", "-1e9"][..])),
    ) {
        let answer = numbers[..kind.unknowns().len()].join(" ");
        let player = playing(&format!("scene practice;question {}-{number};answer {answer}", kind.name()));
        prop_assert!(player.game()["result"] == "right" || player.shows("Your answer"));
    }
}

#[test]
fn after_a_wrong_answer_letters_go_on_into_the_field_until_esc() {
    let mut player =
        playing("scene practice;question expand-8;key 1;key space;key 2;key space;key 3;key space;key 4");
    player.does("key enter;key enter;key l;key e;key f;key t");
    assert_eq!((&player.state()["scene"], &player.game()["result"]), (&json!("practice"), &json!("wrong")));
    assert!(player.shows("left") && player.shows("Esc"));
    assert_eq!(player.does("key esc;key l").state()["scene"], "viewport-lab");
}
