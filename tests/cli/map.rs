use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::as_saved;
use crate::program::Home;

const MAP: &str = "map --ortho -1,1,-1,1 --viewport 0,0,800,600";

#[test]
fn points_map_and_map_back_with_no_quoting() {
    let home = Home::new();
    assert_eq!(home.run(&format!("{MAP} -0.5,0.25 -1,-1 -.5,3"), "").ok(), "200,375\n0,0\n200,1200\n");
    assert_eq!(home.run(&format!("{MAP} 400,300 -400,0 --inverse"), "").ok(), "0,0\n-2,-1\n");
    assert_eq!(home.run("map --ortho 1,0,1,0 --viewport -0,-0,0.5,0.5 1,0.8", "").ok(), "0,0.1\n");
}

#[test]
fn the_textbook_case_is_explained_step_by_step() {
    let out =
        Home::new().run("map --ortho 20,80,40,80 --viewport-edges 30,60,40,60 --explain 30,80", "").ok();
    assert_eq!(out.lines().filter(|line| !line.starts_with('#')).collect::<Vec<_>>(), ["35,60"]);
    for part in ["xs = u + w * (x - x_min) / (x_max - x_min)", "= 30 + 30 * (30 - 20) / (80 - 20) = 35"] {
        assert!(out.matches(part).count() == 1, "{part} is not in\n{out}");
    }
}

#[test]
fn a_list_reads_the_same_however_it_was_saved() {
    let home = Home::new();
    for list in [
        "-0.5,0.25\n1,1\n",
        "x,y\n(-0.5, 0.25)\n1 1\n",
        "Exercise 3, part b;\n;\nWorld X;World Y\n-0,5;0,25\n1;1\n;\n",
        "\"x (m)\"\t\"y (m)\"\n\u{2212}5e-1\t+.25\n1\t1\n",
        "2024 homework\nPlot of x, against y\nx,y\n-0.5,0.25\n1,1\n",
        ",x,y\n0,-0.5,0.25\n1,1,1\n",
        "\tx\ty\n0\t-0,5\t0,25\n1\t1\t1\n",
        "name,Y,z,X\n\"a, \"\"b\"\"\nc\",1/4,,-0.5f\nPoint # 2,1,7,1 # the corner\n",
        "from,to,x,y,x error\nx,y,-0.5,0.25,0\n,,1,1\n",
        "  x     y   z\n-0.5  0.25  0\n   1     1   0\n",
        "pos_y;pos_x\n0,25;-0,5\n1;1\n",
        "# two points\n-0.5,0.25 # one, or two\n\n1,1\n",
        ",-0.5,0.25\n,1,1\n",
        "-0,5 0,25\n1 1\n",
        "sep=,\n\"-0,5\",\"0,25\",\n1,1,\n",
    ] {
        for bytes in as_saved(list).into_iter().chain([list.replace('\n', "\r").into()]) {
            assert_eq!(home.run(MAP, bytes).ok(), "200,375\n800,600\n", "{list}");
        }
    }
}

#[test]
fn no_line_is_dropped_silently() {
    let home = Home::new();
    for (list, line) in [
        ("1,1\nx,y\n", "line 2"),
        ("1,2,3\n1,1\n", "line 1"),
        ("1,O\n1,1\n", "line 1"),
        ("My points\n1,1\n", "line 1"),
        ("one,two\n", "line 1"),
        ("x=1,y=2\n1,1\n", "line 1"),
        (",x,y\n0,,2\n", "line 2"),
        ("1,2,\n1,,3\n", "line 2"),
        ("1,2\n,1,3\n", "line 2"),
        ("0,5\t0,25\n1,5\n", "line 2"),
        ("0,5 0,25\n1,5\n", "line 2"),
        ("x y\n0,5 0,25\n1,5\n", "line 3"),
        ("x,y\n1 000,2\n", "line 2"),
        ("yr,x,value\n2020,1,2\n", "line 1"),
        ("name,x,y\na,0,5,0,25\n", "line 2"),
        ("x y z\n1 2 3\n4 5\n", "line 3"),
        ("x,y,name\n1,2,\"a\n3,4,b\n", "line 2"),
        ("x1,y1,x2,y2\n1,2,3,4\n", "line 1"),
        ("1,1\r\r1e-999999999,1\r", "line 3"),
        ("1,1\n\nnan,1\n", "line 3"),
        ("1,1\n1,000;2\n", "line 2"),
        ("x,y\n2026-03,5\n", "line 2"),
        ("x;y\n2.5;1\n7,125;1\n2,5;1\n", "line 4"),
        ("1.200;2,5\n", "line 1"),
        ("x;y\n2,5;1\n1.200;3\n", "line 3"),
        ("x;y\n1.200;3\n2,5;1\n", "line 3"),
        ("1e308,1\n", "line 1"),
        ("x,y\n#DIV/0!,5\n3,4\n", "line 2"),
        ("x\ty\n1,5\t\n2,5\t3,5\n", "line 2"),
        ("0.5,O.25\nx,y\n1,2\n", "line 1"),
    ] {
        home.run(MAP, list).assert_fails(2, &[line]);
    }
}

#[test]
fn a_row_of_totals_is_left_out_and_named() {
    for row in [
        "Grand total,9,9",
        "Total:,,",
        "AVERAGE,#DIV/0!,9",
        "Mean,9,9",
        "Total of all,9,9",
        "Total (m),9,9",
        "Mean value,9,9",
    ] {
        let ran = Home::new().run(MAP, format!("name,x,y,note\nMean Street,1,1,total\n{row}\n"));
        assert!(ran.errors.contains("line 3") && ran.errors.lines().count() == 1, "{}", ran.errors);
        assert_eq!(ran.ok(), "800,600\n");
    }
    assert_eq!(Home::new().run(MAP, "set,name,x,y\nA,Below average,1,1\nA,Total,9,9\n").ok(), "800,600\n");
    let polygon = "name,x,y\nTotal,9,9\na,1,1\nb,2,1\nc,1,2\n";
    assert_eq!(Home::new().run("clip --ortho 0,10,0,10 --polygon", polygon).ok(), "1,1\n2,1\n1,2\n");
}

#[test]
fn any_row_settles_the_decimal_mark_of_the_others() {
    assert_eq!(Home::new().run(MAP, "0,5 0,25\n1 1,125\n").ok(), "600,375\n800,637.5\n");
    for (list, points) in [
        ("x;y\n2,5;1\n12;7,125\n", "2.5,1\n12,7.125\n"),
        ("x;y\n12;7,125\n2,5;1\n", "12,7.125\n2.5,1\n"),
        ("12\t7,125\n2,5\t1\n", "12,7.125\n2.5,1\n"),
        ("x,y\n2.5,1\n12,\"7,125\"\n", "2.5,1\n12,7125\n"),
        ("x,y\n1,2\n\u{feff}x,y\n3,4\n", "1,2\n3,4\n"),
    ] {
        assert_eq!(Home::new().run("map --ortho 0,1,0,1 --viewport 0,0,1,1", list).ok(), points);
    }
}

#[test]
fn a_call_is_never_read_otherwise_than_c_would() {
    let run = |ortho: &str| Home::new().run(&format!("map --ortho {ortho} --viewport 0,0,480,1 1,1"), "");
    run("gluOrtho2D(0,640/480,0,1)").assert_fails(2, &["640.0/480"]);
    for ortho in ["gluOrtho2D(0,640.0/480,0,1)", "0,640/480,0,1"] {
        assert_eq!(run(ortho).ok(), "360,1\n");
    }
    assert_eq!(run("gluOrtho2D(0,(int)480.9,0,1)").ok(), "1,1\n");
}

#[test]
fn a_polygon_that_touches_is_outside_and_joined_pieces_are_explained() {
    let clip = |points: &str| Home::new().run(&format!("clip --ortho 0,10,0,10 --polygon {points}"), "").ok();
    assert_eq!(clip("10,2 15,5 10,8"), "outside\n");
    assert!(clip("--explain 2,5 4,5 4,12 6,12 6,5 8,5 8,15 2,15").contains("join its pieces"));
    assert!(!clip("--explain 5,5 15,5 5,15").contains("join"));
}

#[test]
fn an_impossible_mapping_names_its_argument() {
    for (options, cause) in [
        ("--ortho 1,1,0,1 --viewport 0,0,1,1", "x_min and x_max"),
        ("--ortho 0,1,-inf,1 --viewport 0,0,1,1", "\"-inf\" is not a finite"),
        ("--ortho 0,1,0,1 --viewport 0,0,1,-1", "h is -1"),
        ("--ortho 0,1,0,1 --viewport 0,0,0,1 --inverse", "no inverse"),
        ("--ortho 0,0,9,9 --window 8x8", "\"(0,0),(9,9)\""),
        ("--ortho 0,1,0,1 --viewport-edges 5,5,9,9 --inverse", "\"(5,5),(9,9)\""),
        ("--ortho 0,1,0,1 --viewport (5,5),(9,9)", "two corners"),
        ("--ortho 0,1,0,1 --viewport 0,0,1,1 --top-left", "--window"),
        ("--ortho 0,1,0,1 --window 8x8 --inverse --pixels 0.5,1", "whole numbers"),
        ("--ortho 0,1,0,1 --window 8x8 --matrix", "cannot be used with"),
        ("--ortho 0,1,0 --viewport 0,0,1,1", "X_MIN,X_MAX,Y_MIN,Y_MAX"),
    ] {
        Home::new().run(&format!("map {options} 0,0"), "").assert_fails(2, &[cause]);
    }
}

#[test]
fn each_answer_comes_before_the_next_point_is_waited_for() {
    let mut child = Home::new()
        .program(MAP)
        .current_dir(".")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for typed in ["x,y\n1,1\n", "1,1\r\n", "1,1\r", "1,1\n\n# more\n"] {
        input.write_all(typed.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), "800,600");
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn an_accountants_negative_in_a_cell_is_refused() {
    Home::new()
        .run("map --ortho 0,1,0,1 --viewport 0,0,1,1", "x,y\n(5),2\n")
        .assert_fails(2, &["line 2", "(5)"]);
}
