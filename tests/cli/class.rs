//! A made-up class of 60 whose marks are known, in the tables that course systems export.

use super::*;

type Table = Vec<Vec<String>>;

/// Each id, with its answer and that of a slip. All were worked by hand from the givens.
const QUESTIONS: [(&str, [&str; 2], [&str; 2]); 2] =
    [("forward-695188", ["580", "220"], ["480", "100"]), ("forward-637650", ["612", "255"], ["552", "125"])];

struct Student {
    name: String,
    /// For each question: nothing, or an answer's two numbers.
    answers: [Option<[&'static str; 2]>; 2],
    way: usize,
}

impl Student {
    fn written(&self, question: usize) -> String {
        let Some([x, y]) = self.answers[question] else { return String::new() };
        match self.way % 5 {
            0 => format!("({x}, {y})"),
            1 => format!("y = {y}\nx = {x}"),
            2 => format!("{x},0; {y},0"),
            3 => format!("“P({x} {y})”"),
            _ => format!("2*{x}/2 | {y}"),
        }
    }

    fn marks(&self) -> [String; 3] {
        let right = (0..2).filter(|&question| self.answers[question] == Some(QUESTIONS[question].1)).count();
        [self.name.clone(), right.to_string(), self.answers.iter().flatten().count().to_string()]
    }
}

fn class() -> Vec<Student> {
    let student = |number: usize| {
        let answer = |question: usize, choice: usize| {
            [Some(QUESTIONS[question].1), Some(QUESTIONS[question].2), None][choice]
        };
        Student {
            name: format!("élève {number}, année 2"),
            answers: [answer(0, number % 2), answer(1, number % 3)],
            way: number,
        }
    };
    (0..60).map(student).collect()
}

fn table(header: &str, rows_of: impl Fn(&Student) -> Vec<Vec<String>>) -> Table {
    let header = header.replace("{0}", QUESTIONS[0].0).replace("{1}", QUESTIONS[1].0);
    [header.split('|').map(String::from).collect()]
        .into_iter()
        .chain(class().iter().flat_map(rows_of))
        .collect()
}

fn layouts() -> Vec<Table> {
    let id = |question: usize| QUESTIONS[question].0.to_owned();
    let key = |question: usize| QUESTIONS[question].1.join(", ");
    let text = |question: usize| format!("Where, at the right, is the point?\n({})", id(question));
    let part = |student: &Student, question: usize, axis: usize| {
        student.answers[question].map_or("", |answer| answer[axis]).to_owned()
    };
    let each = |row: &dyn Fn(usize) -> Vec<String>| vec![row(0), row(1)];
    let word = |word: &str| word.to_owned();
    vec![
        table("Student|question|answer", |s| each(&|q| vec![s.name.clone(), id(q), s.written(q)])),
        table("Correct answer|Response|Response time|Task|Student", |s| {
            each(&|q| vec![key(q), s.written(q), word("1 2"), text(q), s.name.clone()])
        }),
        table("Student|Question ID|Question text|answer y|answer x|key x|key y", |s| {
            each(&|q| {
                vec![
                    s.name.clone(),
                    id(q),
                    text(q),
                    part(s, q, 1),
                    part(s, q, 0),
                    word(QUESTIONS[q].1[0]),
                    word(QUESTIONS[q].1[1]),
                ]
            })
        }),
        table(
            "Student|Grade/10.00|Question 1|Response 1|Right answer 1|Question 2|Response 2|Right answer 2",
            |s| {
                let cells =
                    |q| vec![text(q), if s.answers[q].is_some() { s.written(q) } else { word("-") }, key(q)];
                vec![[vec![s.name.clone(), word("-")], cells(s.way % 2), cells(1 - s.way % 2)].concat()]
            },
        ),
        table("Student|Q1|Q2|Answer 2|Answer 1", |s| {
            vec![vec![s.name.clone(), id(0), id(1), s.written(1), s.written(0)]]
        }),
        table("Student|id|attempt|811: {0} Which point?|1.0|812: {1} Which point?|1.0|n correct", |s| {
            vec![vec![
                s.name.clone(),
                word("7"),
                word("1"),
                s.written(0),
                word("0.0"),
                s.written(1),
                word("0.0"),
                word("0"),
            ]]
        }),
        table(
            "Student|Where? ({0})|Where? ({0}) [Score]|Feedback - Where? ({0})|{1} x|{1} y|{1} solution",
            |s| {
                vec![vec![
                    s.name.clone(),
                    s.written(0),
                    word("0 / 1"),
                    word(""),
                    part(s, 1, 0),
                    part(s, 1, 1),
                    key(1),
                ]]
            },
        ),
    ]
}

fn as_csv(table: &Table, separator: u8) -> String {
    let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
    table.iter().for_each(|row| writer.write_record(row).unwrap());
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

#[test]
fn the_class_gets_its_marks_from_every_layout_separator_and_encoding() {
    let (home, expected) = (Home::new(), class().iter().map(Student::marks).collect::<Vec<_>>());
    for (table, separator) in layouts().iter().flat_map(|table| b",;\t|".map(|separator| (table, separator)))
    {
        let text = as_csv(table, separator);
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        for (bytes, has_mark) in [
            (text.clone().into_bytes(), false),
            (format!("Week 3\n\n{text}").replace('\n', "\r").into(), false),
            (windows.encode_utf16().flat_map(u16::to_le_bytes).collect(), true),
            (windows.clone().into(), true),
        ] {
            home.write("class.csv", bytes);
            let ran = home.run("practice mark class.csv --by student --output marks.csv", "");
            assert!(ran.status == 0 && ran.errors.contains("Read "), "{:?}: {}", table[0], ran.errors);
            let marks = home.read("marks.csv");
            assert_eq!(marks.starts_with('\u{feff}'), has_mark);
            let mut reader = csv::ReaderBuilder::new().delimiter(separator).from_reader(marks.as_bytes());
            let found: Vec<[String; 3]> =
                reader.records().flatten().map(|row| [0, 1, 2].map(|cell| row[cell].to_owned())).collect();
            assert_eq!(found, expected, "{:?} with {}", table[0], char::from(separator));
        }
    }
}

#[test]
fn several_answers_in_a_row_come_out_one_a_row_without_their_keys() {
    let table = "name,Question 1,Response 1,Right answer 1,Question 2,Response 2,room\n\
                 a,forward-695188: Where?,480 100,580 220,forward-637650,612 255,B\n";
    let out = Home::new().run("practice mark -", table).ok();
    let lines: Vec<&str> = out.lines().collect();
    assert_eq!(lines[0], "name,room,question,answer,result,slip,expected,feedback");
    assert!(lines[1].starts_with("a,B,forward-695188,480 100,wrong,no-offset"));
    assert!(lines[2].starts_with("a,B,forward-637650,612 255,right") && lines.len() == 3);
}

#[test]
fn the_last_answer_counts_and_the_summary_tells_of_it() {
    let table = "who,forward-695188,forward-637650\ns 1,580 220,612 255\ns2,,\n S  1 ,480 100,\n";
    let ran = Home::new().run("practice mark - --by WHO", table);
    assert!(ran.errors.contains("1 repeated answer, from \"s 1\""), "{}", ran.errors);
    assert_eq!(ran.ok(), "who,right,questions,slips\ns 1,1,2,no-offset\ns2,0,0,\n");
}

#[test]
fn what_is_unclear_is_refused_with_its_cause() {
    let row = "forward-695188,580 220,1 2";
    for (options, table, cause) in [
        ("", format!("question,response,your answer\n{row}"), "\"response\" or \"your answer\""),
        ("", format!("question,CorrectAnswer,Eingabe\n{row}"), "--answers"),
        ("--answers solution", format!("question,solution,Eingabe\n{row}"), "answer key"),
        ("--answers Eingab", format!("question,key,Eingabe\n{row}"), "\"Eingabe\""),
        ("--by name", format!("question,answer,key\n{row}"), "no column"),
        ("--by name", format!("name,question,answer,key\na,{row}\n,{row}"), "line 3"),
        ("", format!("{row}\n{row}"), "no header"),
        ("", format!("question,answer,key\n{row}\nquestion,key,answer\n{row}"), "another table"),
        ("", "who,forward-695188\na,580 220\nwho,forward-637650\nb,612 255".to_owned(), "another table"),
        ("", "who,forward-695188 first,forward-695188 again\na,1 2,3 4".to_owned(), "could be"),
        ("", "who,forward-695188 or zoom-1\na,1 2".to_owned(), "could be"),
        ("", "Question 1,Response 1,Question 2\nforward-1,1 2,forward-2".to_owned(), "\"Question 2\""),
    ] {
        Home::new().run(&format!("practice mark - {options}"), &table).assert_fails(2, &[cause]);
    }
    let chosen = Home::new().run("practice mark - --answers eingabe", format!("Frage,Lösung,Eingabe\n{row}"));
    assert!(chosen.errors.starts_with("1 row: 0 right, 1 wrong"), "{}", chosen.errors);
}

#[test]
fn the_output_never_replaces_the_input_and_a_failure_leaves_it_alone() {
    let (home, table) = (Home::new(), "question,answer\nforward-695188,580 220\n");
    home.write("class.csv", table);
    home.run("practice mark class.csv --output ./class.csv", "").assert_fails(2, &["is read"]);
    home.run("practice mark - --output class.csv", "no table").assert_fails(2, &["no header"]);
    assert_eq!(home.read("class.csv"), table);
    assert_eq!(home.run("practice sheets --output sheets.md", "").ok(), "");
    assert_eq!(home.read("sheets.md"), home.run("practice sheets", "").ok());
}

/// All that marking a table prints, and whether it worked.
fn marked_by_name(table: &str) -> (String, bool) {
    let ran = Home::new().run("practice mark - --by name", table);
    (ran.errors + &ran.out, ran.status == 0)
}

#[test]
fn a_key_under_any_common_header_is_never_marked_by_name() {
    for header in ["Instructor answer", "answer_keys", "Expected student response", "Answer (Lösung)"] {
        let (said, works) =
            marked_by_name(&format!("name;question;typed;{header}\na;forward-695188;1, 2;580, 220"));
        assert!(!works && said.contains("--answers"), "{header}: {said}");
    }
    assert!(!marked_by_name("name;Q1;Correct answer to forward-695188\na;1, 2;580, 220").1);
}

/// The rows that `--by` gives, without their header.
#[track_caller]
fn students(table: impl AsRef<[u8]>, by: &str) -> String {
    let out = Home::new().run(&format!("practice mark - --by \"{by}\""), table).ok();
    out.split_once('\n').unwrap().1.to_owned()
}

#[test]
fn an_answer_counts_however_it_is_wrapped() {
    for table in [
        "name;id;Your answer (for forward-48213 write 35 60)\na;forward-695188;580, 220",
        "name;question;answer\na;forward-695188;<p>580, 220</p>",
        "name;question;answer\na;forward-637650;x = 60 + 600(23)/25, y = 255",
        "name;question;answer\na;forward-63778;740, 410",
        "name;Response 1;Response 2\na;forward-695188;580, 220",
        "name;7: zoom-147251 A program calls gluOrtho2D(-28, 12, 11, 41). What is the new range?;1,0\na;-14 6 19.5 34.5;0",
        "name;Question 1;Response 1;Question 2;Response 2\na;forward-695188;580 220;zoom-147251;-",
        "Week 3\nname;question;answer\na;forward-695188;1 2\n\u{feff}Week 3\nName;Question;Answer\na;forward-695188;580 220",
        "name;forward-695188\na;580 220\n\u{feff}name;forward-695188\nClass average;0,5\n",
    ] {
        assert_eq!(students(table, "name"), "a;1;1;\n", "{table}");
    }
}

#[test]
fn the_highest_attempt_counts_in_any_order() {
    let wide = ["a,7,10,580 220,,", "a,7,9,1 2,,612 255", "a,7,1,1 2,,"];
    let long = ["a,2,forward-695188,580 220", "a,1,forward-695188,1 2", "a,1,forward-637650,612 255"];
    for (header, mut rows, marks) in [
        ("name,id,attempt,1: forward-695188,1.0,2: forward-637650", wide, "a,1,1,\n"),
        ("name,Attempt #,question,answer", long, "a,2,2,\n"),
    ] {
        for _ in 0..rows.len() {
            rows.rotate_left(1);
            assert_eq!(students(format!("{header}\n{}", rows.join("\n")), "name"), marks, "{rows:?}");
        }
    }
}

#[test]
fn namesakes_are_refused_and_one_student_is_not() {
    let table = |header: &str, rows: [&str; 2]| {
        format!(
            "{header},question,answer\n{},forward-695188,580 220\n{},forward-637650,612 255",
            rows[0], rows[1]
        )
    };
    for (header, rows, column) in [
        (
            "name,First name,Email address",
            ["Lee,Ann,ann@example.org", "Lee,Bob,bob@example.org"],
            "Email address",
        ),
        ("name,Kontakt", ["Lee,ann@example.org", "Lee,bob@example.org"], "Kontakt"),
        ("name,University login", ["Lee,al1", "Lee,bl2"], "University login"),
        ("name,Student No", ["Lee,71", "Lee,72"], "Student No"),
        ("name,id,section", ["Lee,1,A", "Lee,2,A"], "id"),
        ("Student ID,name", ["1,Lee", "2,lee"], "Student ID"),
    ] {
        let ran = Home::new().run("practice mark - --by name", table(header, rows));
        ran.assert_fails(2, &["lines 2 and 3", &format!("--by \"{column}\"")]);
    }
    for (header, rows) in [
        ("ID,name", ["1,Lee", "2,Lee"]),
        ("name,Quiz name,First name", ["Lee,One,Ann", "Lee,Two,"]),
        ("name,First name,Email", ["Lee,Ann,ann@example.org", "Lee,Annie,Ann@example.org"]),
    ] {
        assert_eq!(students(table(header, rows), "name"), "Lee,2,2,\n");
    }
}

#[test]
fn what_may_be_a_right_answer_is_never_marked_wrong() {
    for (table, words) in [
        (
            "name;question;answer\nAnn;forward-695183;580, 220",
            "Line 2, \"Ann\": No sheet has the id forward-695183. The answer fits forward-695188",
        ),
        ("name;question;answer\na;forward-965188;580, 220", "fits forward-695188"),
        ("name;Q1 forward-69518\na;480, 100", "fits forward-695188"),
        ("name;question;answer x;answer y\na;inverse-727766;11.2;(3.8)", "1 unreadable answer"),
        ("name;question;answer\na;forward-695188;58·10, 220", "1 unreadable answer"),
    ] {
        let (said, works) = marked_by_name(table);
        assert!(works && said.contains("0 wrong, 1 unreadable") && said.contains(words), "{table}: {said}");
    }
}

#[test]
fn a_dash_is_no_answer_and_a_refusal_has_its_remedy() {
    let (said, _) =
        marked_by_name("name;Question 1;Response 1\na;forward-695188;-\nb;forward-695188;580 220");
    assert!(said.starts_with("1 row: 1 right, 0 wrong, 0 unreadable") && said.ends_with("a;0;0;\nb;1;1;\n"));
    for (table, remedy) in [
        ("name,Grade/10.00,Response 1,Response 2\na,0.00,580 220,1 2", "\"question text\""),
        ("PK\u{3}\u{4}\u{14}\0\u{6}\0", "as CSV"),
        ("name;Q1 forward-695188;Q2 forwrd-637650\na;580, 220;612, 255", "misspelt"),
        ("name,forward-695188,forwrd-637650\na,580 220,612 255", "misspelt"),
    ] {
        Home::new().run("practice mark -", table).assert_fails(2, &[remedy]);
    }
}

#[test]
fn a_table_in_a_code_page_keeps_its_bytes() {
    let home = Home::new();
    let rows = b"Ren\xe9 A;forward-695188;580 220\nRen\xe8 A;forward-695188;\x96580 220\nren\xe9  a;forward-637650;612 255\n";
    home.write("class.csv", [&b"Sch\xfcler;question;answer\n"[..], rows].concat());
    let ran = home.run("practice mark class.csv --by Schüler --output marks.csv", "");
    assert!(ran.errors.starts_with("3 rows: 2 right, 0 wrong, 1 unreadable"), "{}", ran.errors);
    let marks = std::fs::read(home.path("marks.csv")).unwrap();
    assert_eq!(marks, b"Sch\xfcler;right;questions;slips\nRen\xe9 A;2;2;\nRen\xe8 A;0;1;\n");
}

#[test]
fn a_questions_points_are_not_repeated_in_every_row() {
    let table = "name,1: forward-695188,1.0,2: forward-637650,1.0,score\na,580 220,0,612 255,0,0\n";
    assert!(Home::new().run("practice mark -", table).ok().starts_with("name,score,question,answer,result"));
}
