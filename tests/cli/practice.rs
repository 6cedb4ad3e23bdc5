//! Setting homework and marking it. `forward-695188` is on a sheet, and its answer is (580, 220): its viewport is
//! `glViewport(100, 120, 800, 500)`, and its point is 15/25 across the range and 2/10 up. The first sheet
//! begins with `gluOrtho2D(-7, 18, -21, -1)`, `glViewport(60, 130, 600, 500)` and (16, -16).

use std::collections::HashSet;

use super::*;

fn sheets(options: &str) -> Vec<Value> {
    let lines = Home::new().run(&format!("practice sheets --format json {options}"), "").ok();
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The rows under the header.
fn marked(table: impl AsRef<[u8]>, separator: u8) -> Vec<Vec<String>> {
    let out = Home::new().run("practice mark -", table).ok();
    let mut reader = csv::ReaderBuilder::new().delimiter(separator).from_reader(out.as_bytes());
    reader.records().map(|row| row.unwrap().iter().map(String::from).collect()).collect()
}

fn results(rows: &[Vec<String>]) -> Vec<String> {
    rows.iter().map(|row| row[row.len() - 4..row.len() - 2].join(" ").trim().to_owned()).collect()
}

#[test]
fn a_class_gets_different_sheets_and_their_key_marks_as_right() {
    let class = sheets("--seed 7 --sheets 60 --key");
    assert_eq!(class.iter().map(|question| question["text"].as_str()).collect::<HashSet<_>>().len(), 420);
    assert_eq!((&class[0]["sheet"], &class[419]["sheet"]), (&json!(1), &json!(60)));
    let rows: String =
        class.iter().map(|question| format!("{};{}\n", question["id"], question["answer"])).collect();
    let ran = Home::new().run("practice mark -", format!("question;answer\n{rows}"));
    assert!(ran.errors.starts_with("420 rows: 420 right, 0 wrong, 0 unreadable."), "{}", ran.errors);

    // Neither the key, nor the count, nor the other kinds change a sheet's question.
    let few = sheets("--seed 7 --sheets 2 --kinds zoom");
    assert_eq!((&few[1]["id"], &few[1]["answer"]), (&class[13]["id"], &Value::Null));
    assert_ne!(sheets("--seed 8")[0]["id"], class[0]["id"]);
}

#[test]
fn a_question_gives_just_the_numbers_of_its_kind() {
    let givens = sheets("").into_iter().map(|question| {
        let names = ["ortho", "viewport", "window", "point", "factor"];
        names.into_iter().filter(|name| question.get(name).is_some()).collect::<Vec<_>>().join(" ")
    });
    let expected = [
        "ortho viewport point",
        "ortho viewport point",
        "ortho viewport window point",
        "ortho viewport",
        "ortho window",
        "ortho window",
        "ortho point factor",
    ];
    assert_eq!(givens.collect::<Vec<_>>(), expected);
}

#[test]
fn the_key_stands_on_pages_of_its_own_after_all_the_sheets() {
    let plain = Home::new().run("practice sheets --sheets 2", "").ok();
    let with_key = Home::new().run("practice sheets --sheets 2 --key", "").ok();
    let key = with_key.strip_prefix(&plain).unwrap();
    assert!(key.starts_with("<div") && key.contains("xs = 612, ys = 255") && !plain.contains("612"));
}

#[test]
fn gift_has_a_question_for_each_number_with_its_slips() {
    let gift = Home::new().run("practice sheets --format gift", "").ok();
    let (categories, questions): (Vec<&str>, Vec<&str>) =
        gift.trim().split("\n\n").partition(|block| block.starts_with('$'));
    assert_eq!([categories.len(), questions.len()], [3 * 2 + 4 * 4; 2]);
    assert_eq!(categories[1], "$CATEGORY: Viewport mapping/forward/ys");
    assert!(
        questions.iter().all(|question| question.contains("to two decimals") && question.contains("\n  ~#"))
    );
    assert!(!questions[0].contains("255") && !questions[1].contains("612"), "neither gives the other away");
    assert_eq!(questions[5].matches("#Right").count(), 3, "the mouse's y has three right answers");
    assert!(
        questions[0].contains("=612:0.01#") && questions[0].contains("=%0%552:2.76#You left out u and v.")
    );
    // Flipping y leaves xs right.
    assert!(
        !questions[0].contains("counted y down") && questions[1].contains("=%0%505:2.525#You counted y down")
    );
}

#[test]
fn wrong_options_name_their_cause() {
    for (options, cause) in [
        ("sheets --sheets 10001", "from 1 to 10000"),
        ("sheets --kinds forward,invers", "did you mean \"inverse\""),
        ("sheets --kinds ,", "one kind"),
        ("sheets --format pdf", "markdown"),
        ("mark missing.csv", "missing.csv"),
        ("mark -", "no header"),
        ("verify --kind zoom -- true", "forward, inverse, mouse"),
    ] {
        Home::new().run(&format!("practice {options}"), "name,reply\n").assert_fails(2, &[cause]);
    }
    Home::new().run("practice mark -", "question,answer 1,answer 2\n").assert_fails(2, &["could be"]);
}

#[test]
fn a_table_is_marked_the_same_however_it_was_saved() {
    for (separator, table) in [
        (b',', "question,answer\nforward-695188,\"(580, 220)\"\nforward-695188,480.5 100\n"),
        (b',', "question,answer\nforward-695188,(580, 220)\n\n,\nforward-695188,480.5,100,\n"),
        (
            b';',
            "sep=;\nQuestion and answer; week 3\n\nAnswer;Question;\nx=580 y=220;Forward 695188;\n\"480,5; 100\";forward-695188;",
        ),
        (
            b'\t',
            "#\tQuestion ID\tYour answer\n# 1\tforward-695188\t1160/2, 220\n# 2\tforward-695188\t480,5 100\n",
        ),
        (
            b'|',
            "note|question|answer\n\"two\nlines\"|forward-695188|\"580\n220\"\n|forward-695188|y=100 x=480.5\n",
        ),
    ] {
        for bytes in as_saved(table).into_iter().chain([table.replace('\n', "\r").into()]) {
            assert_eq!(results(&marked(bytes, separator)), ["right", "wrong no-offset"], "{table}");
        }
    }
}

#[test]
fn an_unreadable_row_gets_its_cause_and_the_rest_are_still_marked() {
    let essay = "word ".repeat(10_000);
    for (row, cause) in [
        ("forwad-63778,580 220,late", "did you mean"),
        (",580 220,late", "question's id"),
        ("forward-695188", "no answer"),
        ("forward-695188,580,late", "Expected 2 numbers"),
        ("forward-695188,580,220,late", "in quotes"),
        ("forward-695188,\"580 220,late", "quote that is not closed"),
        (&format!("forward-695188,{essay},late"), "limit"),
    ] {
        let rows = marked(format!("question,answer,note\n{row}\nforward-695188,\"580, 221\",\n{row}"), b',');
        assert_eq!(results(&rows), ["unreadable", "wrong", "unreadable"], "{cause}");
        assert!(rows[0][6].contains(cause), "{}", rows[0][6]);
        assert_eq!(rows[0].concat().contains("late"), row.contains("late"));
        assert_eq!(rows[1][5..], ["(580, 220)", "Your xs is right, but ys is not."]);
    }
}

#[test]
fn no_row_is_taken_for_a_header_or_for_two() {
    for header in ["question,answer", "Question ID,Your answer"] {
        let table = format!(
            "{header},note\nquestion 1,no answer,\n(forward-695188),580 220,\"see\nmouse-1\nthanks\"\n"
        );
        assert_eq!(results(&marked(table, b',')), ["unreadable", "right"]);
    }
}

#[test]
fn cells_stay_text_and_keep_their_bytes() {
    let rows = marked("=A1,question,answer,mark\n @SUM(A1),forward-695188,-1 2,-3\n+cmd,=1+1,-2+3,\n", b',');
    assert_eq!(rows[0][..4], ["' @SUM(A1)", "forward-695188", "'-1 2", "-3"]);
    assert_eq!(rows[1][..3], ["'+cmd", "'=1+1", "'-2+3"]);

    let rows = marked("question,answer,note\nforward-695188,x;=1+1;,\"a\t@b|-2+3\n+c;-4;d,=e\"\n", b',');
    assert_eq!(rows[0][1..3], ["x;'=1+1;", "a\t'@b|'-2+3\n'+c;-4;d,=e"]);

    let home = Home::new();
    home.write("old.csv", b"=A1;question;answer\r\nCaf\xe9;forward-695188;580 220\r\n");
    let out = home.program("practice mark old.csv").output().unwrap().stdout;
    assert!(out.starts_with(
        b"'=A1;question;answer;result;slip;expected;feedback\nCaf\xe9;forward-695188;580 220;right;"
    ));
}

#[test]
fn the_summary_has_each_kind_and_the_commonest_slip_first() {
    let answers = ["580 220", "580 520", "480 100", "480 100", "1 2", "?"];
    let rows: String = answers.map(|answer| format!("forward-695188,{answer}\n")).concat();
    let summary = Home::new().run("practice mark -", format!("question,answer\n{rows}")).errors;
    let lines: Vec<&str> = summary.lines().collect();
    assert_eq!(lines[..2], ["6 rows: 1 right, 4 wrong, 1 unreadable.", "  forward   1 of 6 right,  17%"]);
    assert!(lines[3].starts_with("  2 no-offset") && lines[4].starts_with("  1 flipped"), "{summary}");
}
