//! The expected values here come from the formulas in the manual, in plain `f64`.

use super::marking::Marking;
use super::*;
use crate::framework::rational::nearest;
use crate::framework::text::as_typed;

const SEEDS: u32 = 2000;

fn questions() -> impl Iterator<Item = (QuestionId, Question)> {
    let ids = QuestionKind::usual()
        .flat_map(|kind| (0..SEEDS).map(move |seed| QuestionId { kind, number: seed * 7919 }));
    ids.map(|id| (id, id.question()))
}

/// Computes the answer with the named mistake, or the right answer if the name is empty.
fn by_formula(question: &Question, slip: &str) -> Vec<f64> {
    let ([x_min, x_max, y_min, y_max], [u, v, w, h]) =
        (question.ortho.map(f64::from), question.viewport.map(f64::from));
    let ([x, y], [width, height]) = (question.point.map(f64::from), question.window.map(f64::from));
    let (rx, ry, k) = (x_max - x_min, y_max - y_min, f64::from(question.factor));
    let (tx, ty, a, b) = ((x - x_min) / rx, (y - y_min) / ry, w / rx, h / ry);
    let ys = if question.kind == QuestionKind::Mouse { height - y } else { y };
    let back = |xs: f64, ys: f64| vec![x_min + rx * (xs - u) / w, y_min + ry * (ys - v) / h];
    let (least, most) = ((width / rx).min(height / ry), (width / rx).max(height / ry));
    let (cx, cy) = ((x_min + x_max) / 2.0, (y_min + y_max) / 2.0);
    let centred = |scale: f64| {
        let (across, up) = (width / scale / 2.0, height / scale / 2.0);
        vec![cx - across, cx + across, cy - up, cy + up]
    };
    let zoomed = |x: f64, y: f64, k: f64| {
        vec![x + (x_min - x) / k, x + (x_max - x) / k, y + (y_min - y) / k, y + (y_max - y) / k]
    };
    match (question.kind.name(), slip) {
        ("forward", "") => vec![u + w * tx, v + h * ty],
        ("forward", "no-offset") => vec![w * tx, h * ty],
        ("forward", "no-min") => vec![u + w * x / rx, v + h * y / ry],
        ("forward", "max-for-range") => vec![u + w * (x - x_min) / x_max, v + h * (y - y_min) / y_max],
        ("forward", "size-as-edge") => vec![u + (w - u) * tx, v + (h - v) * ty],
        ("forward", "inverted-scale") => vec![u + (x - x_min) * rx / w, v + (y - y_min) * ry / h],
        ("forward", "flipped") => vec![u + w * tx, v + h * (1.0 - ty)],
        ("forward", "ndc-only") => vec![2.0 * tx - 1.0, 2.0 * ty - 1.0],
        ("inverse" | "mouse", "") => back(x, ys),
        ("inverse" | "mouse", "no-offset") => vec![x_min + rx * x / w, y_min + ry * ys / h],
        ("inverse" | "mouse", "no-min") => vec![rx * (x - u) / w, ry * (ys - v) / h],
        ("mouse", "no-flip") => back(x, y),
        ("mouse", "flip-in-viewport") => back(x, h - y),
        ("matrix", "") => vec![a, b, u - a * x_min, v - b * y_min],
        ("matrix", "shift-sign") => vec![a, b, u + a * x_min, v + b * y_min],
        ("matrix", "no-offset") => vec![a, b, -a * x_min, -b * y_min],
        ("letterbox", "") => {
            vec![(width - least * rx) / 2.0, (height - least * ry) / 2.0, least * rx, least * ry]
        }
        ("letterbox", "not-centred") => vec![0.0, 0.0, least * rx, least * ry],
        ("letterbox", "stretched") => vec![0.0, 0.0, width, height],
        ("expand", "") => centred(least),
        ("expand", "not-centred") => vec![x_min, x_min + width / least, y_min, y_min + height / least],
        ("expand", "cropped") => centred(most),
        ("zoom", "") => zoomed(x, y, k),
        ("zoom", "about-origin") => vec![x_min / k, x_max / k, y_min / k, y_max / k],
        ("zoom", "about-centre") => zoomed(cx, cy, k),
        ("zoom", "inverted") => zoomed(x, y, 1.0 / k),
        ("forward", "min-sign") => vec![u + w * (x - x_min.abs()) / rx, v + h * (y - y_min.abs()) / ry],
        ("inverse" | "mouse", "size-as-edge") => {
            vec![x_min + rx * (x - u) / (w - u), y_min + ry * (ys - v) / (h - v)]
        }
        ("letterbox", "size-as-edge") => {
            let (u, v) = ((width - least * rx) / 2.0, (height - least * ry) / 2.0);
            vec![u, v, u + least * rx, v + least * ry]
        }
        ("matrix", "shift-is-corner") => vec![a, b, u, v],
        ("zoom", "centred-on-point") => {
            vec![x - rx / k / 2.0, x + rx / k / 2.0, y - ry / k / 2.0, y + ry / k / 2.0]
        }
        ("mouse", "whole rows") => back(x, height - 1.0 - y),
        ("mouse", "centre") => back(x + 0.5, height - y - 0.5),
        unknown => panic!("no formula for {unknown:?}"),
    }
}

/// Rounds the numbers as a student would.
fn to_two_decimals(numbers: &[f64]) -> Vec<Exact> {
    numbers.iter().map(|number| as_typed((number * 100.0).round() / 100.0)).collect()
}

#[test]
fn every_question_can_be_worked_by_hand_and_its_key_is_right() {
    for (id, question) in questions() {
        let [x_min, x_max, y_min, y_max] = question.ortho;
        assert!(x_min < x_max && y_min < y_max, "{id}");
        assert!(question.ortho.iter().all(|bound| (1..=70).contains(&bound.abs())), "{id}");
        assert!(question.window.iter().all(|&side| side <= 1800), "{id}");
        assert_eq!(question.answer(), to_two_decimals(&by_formula(&question, "")), "{id}");
        assert!(matches!(question.mark(&question.answer()), Marking::Right(_)), "{id}");
        assert_eq!(QuestionId::parse(&id.to_string()), Ok(id));
    }
}

#[test]
fn each_slip_is_given_just_its_own_name() {
    assert_eq!(
        QuestionKind::all().map(|kind| kind.distinguished_slips().len()).collect::<Vec<_>>(),
        [7, 2, 4, 2, 2, 2, 3, 3]
    );
    for (id, question) in questions() {
        for slip in question.kind.distinguished_slips() {
            let numbers = by_formula(&question, slip.name);
            let roughly = |factor: f64| numbers.iter().map(|number| as_typed(number * factor)).collect();
            for given in [to_two_decimals(&numbers), roughly(0.9951), roughly(1.0049)] {
                assert_eq!(question.mark(&given).slip(), Some(slip.name), "{id}");
            }
        }
    }
}

#[test]
fn a_further_slip_is_named_only_where_the_answer_is_wrong_and_no_other_fits() {
    let mut named = std::collections::BTreeMap::new();
    for (id, question) in questions().step_by(10) {
        let told_apart = question.kind.distinguished_slips();
        for slip in question.kind.slips().skip(told_apart.len()) {
            let given = to_two_decimals(&by_formula(&question, slip.name));
            match question.mark(&given).slip() {
                Some(name) if name == slip.name => *named.entry((id.kind, name)).or_insert(0) += 1,
                Some(other) => assert!(told_apart.iter().any(|slip| slip.name == other), "{id}"),
                None => assert!(!marking::are_far_apart(&given, &question.answer()), "{id}"),
            }
        }
    }
    assert!(named.len() == 6 && named.values().all(|&count| count > 100), "{named:?}");
}

#[test]
fn the_mouse_has_three_right_answers_and_the_feedback_says_which() {
    for (id, question) in questions().filter(|(id, _)| id.kind == QuestionKind::Mouse) {
        for (way, said) in [("", "H - my"), ("whole rows", "whole pixel rows"), ("centre", "centre")] {
            let answer = by_formula(&question, way);
            assert_eq!(question.mark(&to_two_decimals(&answer)).result(), "right", "{id}");
            assert!(
                question
                    .mark(&answer.into_iter().map(as_typed).collect::<Vec<_>>())
                    .feedback()
                    .contains(said)
            );
        }
        let four_rows_off = Question { point: [question.point[0], question.point[1] + 4], ..question };
        assert_eq!(question.mark(&four_rows_off.answer()).result(), "wrong", "{id}");
    }
}

#[test]
fn a_question_on_clipping_is_partly_inside_and_tells_its_slips_apart() {
    for number in 0..300 {
        let question = QuestionId { kind: QuestionKind::Clip, number }.question();
        let [x_min, x_max, y_min, y_max] = question.ortho.map(f64::from);
        let ends = [question.point, question.end].map(|end| end.map(f64::from));
        let shown =
            crate::mapping::Ortho::new(x_min, x_max, y_min, y_max).unwrap().clip_segment(ends).unwrap();
        assert!(shown != ends && question.answer() == to_two_decimals(shown.as_flattened()), "{number}");
        assert_eq!(question.mark(&to_two_decimals(&[shown[1], shown[0]].concat())).result(), "right");
        let clamped = ends.map(|[x, y]| [x.clamp(x_min, x_max), y.clamp(y_min, y_max)]);
        assert_eq!(question.mark(&to_two_decimals(clamped.as_flattened())).slip(), Some("clamped"));
    }
    // The segment from (-8, -1) to (8, 7) has slope 1/2. It meets y = 0 at (-6, 0) and x = 0 at (0, 3).
    let question = Question {
        kind: QuestionKind::Clip,
        ortho: [0, 10, 0, 10],
        viewport: [0, 0, 1, 1],
        window: [1, 1],
        point: [-8, -1],
        end: [8, 7],
        factor: 1,
    };
    for (given, slip) in
        [([0, 3, 8, 7], None), ([-6, 0, 8, 7], Some("one-edge")), ([8, 7, 0, 15], Some("slope-inverted"))]
    {
        assert_eq!(question.mark(&given.map(Exact::from)).slip(), slip);
    }
}

#[test]
fn an_id_is_found_among_words() {
    let found =
        |text| QuestionId::all_in(text).iter().map(QuestionId::to_string).collect::<Vec<_>>().join(" ");
    assert_eq!(found("4711: Where is it? (Mouse\u{2013}48213) mouse 48213"), "mouse-48213");
    assert_eq!(found("zoom-7, then forward_12."), "forward-12 zoom-7");
    assert_eq!(found("Zoom 2 times, with a matrix-3x3, straightforward-1"), "");
}

#[test]
fn an_answer_is_right_within_a_hundredth_and_else_nothing_is_guessed() {
    for (id, question) in questions().step_by(50).filter(|(id, _)| id.kind != QuestionKind::Mouse) {
        let off_by = |error: f64| {
            let mut given = question.answer();
            given[1] += as_typed(error);
            question.mark(&given)
        };
        assert!([0.01, -0.01].iter().all(|&error| matches!(off_by(error), Marking::Right(_))), "{id}");
        let Marking::Wrong { wrong, .. } = off_by(0.0101) else { panic!("{id}") };
        assert_eq!(wrong, [question.kind.unknowns()[1]]);
    }
}

#[test]
fn a_seed_has_thousands_of_questions_of_each_kind_that_read_differently() {
    for kind in QuestionKind::all() {
        let texts =
            distinct_questions(kind, 1).take(10_000).map(|(_, question)| question.text(Notation::Paper));
        assert_eq!(texts.collect::<std::collections::HashSet<_>>().len(), 10_000, "{kind:?}");
    }
}

#[test]
fn an_id_reads_however_it_is_typed() {
    let id = QuestionId { kind: QuestionKind::Mouse, number: 48213 };
    for text in [
        "mouse-48213",
        " Mouse 48213",
        "MOUSE_48213",
        "mouse\u{2013}48213",
        "mouse48213",
        "3. (`mouse-48213`).",
    ] {
        assert_eq!(QuestionId::parse(text), Ok(id), "{text}");
    }
    for text in ["", "48213", "mouse", "mouse-", "mice-1", "mouse-1.5", "mouse-99999999999"] {
        assert!(QuestionId::parse(text).is_err(), "{text}");
    }
}

/// Sheets that were handed out must be marked against the same questions.
#[test]
fn ids_always_give_the_same_questions() {
    for line in include_str!("../../../tests/data/questions.jsonl").lines() {
        let pinned: serde_json::Value = serde_json::from_str(line).unwrap();
        let id = QuestionId::parse(pinned["id"].as_str().unwrap()).unwrap();
        let now = serde_json::to_value(Fields::new(id, &id.question())).unwrap();
        for field in ["ortho", "viewport", "window", "point", "factor"] {
            assert_eq!(now[field], pinned[field], "{id}");
        }
    }
    let numbers = questions().flat_map(|(_, question)| question.answer());
    let sum: Exact = numbers.fold(Exact::ZERO, |sum, number| sum + number);
    assert_eq!(nearest(&sum), 4_438_689.2, "a rare question has changed");
}

#[test]
fn a_programs_cases_are_varied_and_tell_every_slip_apart() {
    for kind in cases::KINDS.into_iter().filter(|&kind| kind != QuestionKind::Clip) {
        let all = cases::all(kind);
        let count = |has: fn(&Question) -> bool| all.iter().filter(|case| has(case)).count();
        assert_eq!(all.len(), 200);
        assert!(count(|case| case.ortho[0] > case.ortho[1]) > 50 && count(|case| case.viewport[0] < 0) > 10);
        let results_of =
            |slip: &str| -> Vec<Vec<f64>> { all.iter().map(|case| by_formula(case, slip)).collect() };
        assert!(all.iter().zip(results_of("")).all(|(case, result)| cases::agrees(&result, &case.answer())));
        assert!(cases::diagnose(&all, &results_of("")).is_none());
        for slip in kind.distinguished_slips() {
            assert_eq!(cases::diagnose(&all, &results_of(slip.name)).unwrap().name, slip.name);
        }
    }
}
