use crate::as_saved;
use crate::program::Home;

const MAP: &str = "map --ortho -1,1,-1,1 --viewport 0,0,800,600";

#[test]
fn points_map_and_map_back_with_no_quoting() {
    let home = Home::new();
    assert_eq!(home.run(&format!("{MAP} -0.5,0.25 -1,-1 -.5,3"), "").ok(), "200,375\n0,0\n200,1200\n");
    assert_eq!(home.run(&format!("{MAP} 400,300 -400,0 --inverse"), "").ok(), "0,0\n-2,-1\n");
    assert_eq!(
        home.run("map --ortho 1,0,1,0 --viewport -0,-0,0.5,0.5 1,0.8", "").ok(),
        "0,0.09999999999999998\n"
    );
}

#[test]
fn the_textbook_case_is_explained_step_by_step() {
    let out =
        Home::new().run("map --ortho 20,80,40,80 --viewport-edges 30,60,40,60 --explain 30,80", "").ok();
    assert_eq!(out.lines().filter(|line| !line.starts_with('#')).collect::<Vec<_>>(), ["35,60"]);
    for part in [
        "xs = u + w * (x - x_min) / (x_max - x_min)",
        "= 30 + 30 * (30 - 20) / (80 - 20) = 35",
        "| 0.5    0  20 |",
    ] {
        assert!(out.contains(part), "{part} is not in\n{out}");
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
        "sep=,\n\"-0,5\",\"0,25\",\n1,1,\n",
    ] {
        for bytes in as_saved(list) {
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
        ("y,x\n1,1\n", "line 1"),
        ("1,1\n\nnan,1\n", "line 3"),
        ("1,1\n1,000;2\n", "line 2"),
        ("1e308,1\n", "line 1"),
        ("x,y\n#DIV/0!,5\n3,4\n", "line 2"),
        ("x\ty\n1,5\t\n2,5\t3,5\n", "line 2"),
        ("pos_y,pos_x\n1,2\n", "line 1"),
        ("0.5,O.25\nx,y\n1,2\n", "line 1"),
    ] {
        home.run(MAP, list).assert_fails(2, &[line]);
    }
}

#[test]
fn an_impossible_mapping_names_its_argument() {
    for (options, cause) in [
        ("--ortho 1,1,0,1 --viewport 0,0,1,1", "x_min and x_max"),
        ("--ortho 0,1,-inf,1 --viewport 0,0,1,1", "y_min is -inf"),
        ("--ortho 0,1,0,1 --viewport 0,0,1,-1", "h is -1"),
        ("--ortho 0,1,0,1 --viewport 0,0,0,1 --inverse", "no inverse"),
        ("--ortho 0,1,0 --viewport 0,0,1,1", "X_MIN,X_MAX,Y_MIN,Y_MAX"),
    ] {
        Home::new().run(&format!("map {options} 0,0"), "").assert_fails(2, &[cause]);
    }
}
