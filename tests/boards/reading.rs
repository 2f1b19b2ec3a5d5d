//! Every notation that people use, as they save it.

use queens::notation::{Axis, Base, Notation, Reader};
use queens::{Puzzle, Square};

pub fn board(rows: &[i32]) -> Puzzle {
    let queens = (0..)
        .zip(rows)
        .filter(|&(_, &row)| row >= 0)
        .map(|(column, &row)| Square::new(column, row as u32));
    Puzzle::new(rows.len())
        .unwrap()
        .with_queens(queens)
        .unwrap()
}

pub fn read(reader: Reader, text: impl AsRef<[u8]>) -> Result<Vec<Puzzle>, String> {
    reader
        .read(text.as_ref())
        .map(|reading| Ok(reading.map_err(|error| error.to_string())?.puzzle))
        .collect()
}

/// Reports every case that is wrong, and not only the first.
#[track_caller]
pub fn assert_all<T: AsRef<[u8]>>(
    reader: Reader,
    texts: impl IntoIterator<Item = T>,
    expected: &[Puzzle],
) {
    let results = texts.into_iter().map(|text| {
        (
            String::from_utf8_lossy(text.as_ref()).into_owned(),
            read(reader, text),
        )
    });
    let wrong: Vec<String> = results
        .filter(|(_, got)| got.as_deref() != Ok(expected))
        .map(|case| format!("{case:?}").chars().take(400).collect())
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// Each is `[1, 3, 0, 2]`.
const CLEAN: &[&str] = &[
    "[1, 3, 0, 2]",
    "1 3 0 2",
    "1,3,0,2",
    "2 4 1 3",
    "[2 4 1 3 ]",
    "2\n4\n1\n3",
    "4\n2 4 1 3",
    "..Q.\nQ...\n...Q\n.Q..",
    "4\n..Q.\nQ...\n...Q\n.Q..\n0",
    "_ _ * _\n* _ _ _\n_ _ _ *\n_ * _ _",
    "0 0 1 0\n1 0 0 0\n0 0 0 1\n0 1 0 0",
    "0,0,1,0\n1,0,0,0\n0,0,0,1\n0,1,0,0",
    "[0, 0, 1, 0]\n[1, 0, 0, 0]\n[0, 0, 0, 1]\n[0, 1, 0, 0]",
    "0010\n1000\n0001\n0100",
    ",,1,\n1,,,\n,,,1\n,1,,",
    "a3 b1 c4 d2",
    "2Q1/Q3/3Q/1Q2",
    "{\"n\": 4,\n \"queens\": [[0, 1], [1, 3], [2, 0], [3, 2]]}",
];

#[test]
fn every_notation_that_its_text_settles_is_read() {
    let others = [
        r#"[["..Q.","Q...","...Q",".Q.."]]"#,
        "Input: n = 4\nOutput: [\n [\"..Q.\",  // Solution 1\n  \"Q...\",\n  \"...Q\",\n  \".Q..\"]\n]\nExplanation: there are 2 in all",
        "['..q.', 'q...', '...q', '.q..']",
        "[['.', '.', 'Q', '.'], ['Q', '.', '.', '.'], ['.', '.', '.', 'Q'], ['.', 'Q', '.', '.']]",
        "['_', '_', 'Q', '_']\n['Q', '_', '_', '_']\n['_', '_', '_', 'Q']\n['_', 'Q', '_', '_']",
        r#"["0010", "1000", "0001", "0100"]"#,
        "SOLN       COLUMN\n #      1 2 3 4\n\n 1      2 4 1 3",
        "Solution 0, time = 0.002 s\n_ _ Q _ \nQ _ _ _ \n_ _ _ Q \n_ Q _ _ \n\nStatistics\n  conflicts      : 5\n  wall time      : 0.004 s\n  solutions found: 1",
        "q = array1d(1..4, [2, 4, 1, 3]);\n----------\n==========",
        "q = [2, 4, 1, 3];",
        "?- queens(4, Qs).\nQs = [2,4,1,3] ;\nfalse.",
        "Solution #1: 2 4 1 3",
        "Solution 1 [1, 3, 0, 2]",
        "1) [1, 3, 0, 2]",
        "1. 2 4 1 3",
        "1: 2 4 1 3",
        "board = [1, 3, 0, 2,]  # mine",
        "int board[4][4] = {{0,0,1,0},{1,0,0,0},{0,0,0,1},{0,1,0,0}};",
        "(1, 3, 0, 2)",
        "{1, 3, 0, 2}",
        "1;3;0;2;",
        "1\t3\t0\t2",
        "\"1\",\"3\",\"0\",\"2\"",
        "1.0,3.0,0.0,2.0",
        "q1,q2,q3,q4\n1,3,0,2",
        "row\n1\n3\n0\n2",
        "4\n2\n4\n1\n3",
        "[1 3 0 2]",
        "array([1, 3, 0, 2], dtype=int32)",
        "np.array([1, 3,\n   0, 2])",
        "[np.int64(1), np.int64(3), np.int64(0), np.int64(2)]",
        "[[0. 0. 1. 0.]\n [1. 0. 0. 0.]\n [0. 0. 0. 1.]\n [0. 1. 0. 0.]]",
        "[[False, False, True, False], [True, False, False, False], [False, False, False, True], [False, True, False, False]]",
        "0 0 1 0 1 0 0 0 0 0 0 1 0 1 0 0",
        "0010100000010100",
        "4\n0010\n1000\n0001\n0100",
        "0,0,1,0,\n1,0,0,0,\n0,0,0,1,\n0,1,0,0,",
        ",0,1,2,3\n0,0,0,1,0\n1,1,0,0,0\n2,0,0,0,1\n3,0,1,0,0",
        ",A,B,C,D\n1,,,Q,\n2,Q,,,\n3,,,,Q\n4,,Q,,",
        ",A,B,C,D\n1,,,1,\n2,1,,,\n3,,,,1\n4,,1,,",
        "0,1,2,3\n0,0,1,0\n1,0,0,0\n0,0,0,1\n0,1,0,0",
        "Title,,,\n,,,\nA,B,C,D\n,,1,\n1,,,\n,,,1\n,1,,\n,,,",
        "\t\t1\t\n1\t\t\t\n\t\t\t1\n\t1\t\t",
        ";;Q;\nQ;;;\n;;;Q\n;Q;;",
        "0 0 Q 0\nQ 0 0 0\n0 0 0 Q\n0 Q 0 0",
        "- - Q -\nQ - - -\n- - - Q\n- Q - -",
        "--Q-\nQ---\n---Q\n-Q--\n----------",
        "X X Q X\nQ X X X\nX X X Q\nX Q X X",
        "□ □ ■ □\n■ □ □ □\n□ □ □ ■\n□ ■ □ □",
        "□■♛■\n♛□■□\n□■□♛\n■♛■□",
        "  a b c d\n4 . . Q . 4\n3 Q . . . 3\n2 . . . Q 2\n1 . Q . . 1\n  a b c d",
        "  0 1 2 3\n0 . . O .\n1 O . . .\n2 . . . O\n3 . O . .\n  0 1 2 3",
        "+---+---+---+---+\n|   |   | Q |   |\n+---+---+---+---+\n| Q |   |   |   |\n+---+---+---+---+\n|   |   |   | Q |\n+---+---+---+---+\n|   | Q |   |   |\n+---+---+---+---+",
        "    1   2   3   4\n  ┌───┬───┬───┬───┐\n1 │   │   │ ♛ │   │\n  ├───┼───┼───┼───┤\n2 │ ♛ │   │   │   │\n3 │   │   │   │ ♛ │\n4 │   │ ♛ │   │   │\n  └───┴───┴───┴───┘",
        "-----------------\n| | |O| |\n-----------------\n|O| | | |\n| | | |O|\n| |O| | |\n-----------------",
        " _ _ _ _\n|_|_|Q|_|\n|Q|_|_|_|\n|_|_|_|Q|\n|_|Q|_|_|",
        "| | a | b | c | d |\n|---|---|---|---|---|\n| 4 | | | Q | |\n| 3 | Q | | | |\n| 2 | | | | Q |\n| 1 | | Q | | |",
        "|0|0|1|0|\n|1|0|0|0|\n|0|0|0|1|\n|0|1|0|0|",
        "..Q. / Q... / ...Q / .Q..",
        "..Q. Q... ...Q .Q..",
        "```text\n..Q.\nQ...\n...Q\n.Q..\n```",
        "a3b1c4d2",
        "a3\nb1\nc4\nd2",
        "{a3:'wQ', b1:'wQ', c4:'wQ', d2:'wQ'}",
        r#"["a3", "b1", "c4", "d2"]"#,
        "A2 B4 C1 D3",
        "2Q1/Q3/3Q/1Q2 w - - 0 1",
        "3142",
        "column,row\n0,1\n,\n1,3\n2,0\n,\n3,2",
        r#"{"n": 4.0, "queens": [[0, 1.0], [1, 3], [2, 0], [3, 2]]}"#,
        "1302",
        "［１，３，０，２］",
        "【1、3、0、2】",
        "１　３　０　２",
        "[[0, 1], [1, 3], [2, 0], [3, 2]]",
        "row,col\n1,0\n3,1\n0,2\n2,3",
        "{'n': 4, 'queens': [[0, 1], [1, 3], [2, 0], [3, 2],],}",
        r#"{"status": "solved", "board": [1, 3, 0, 2], "seconds": 0.1}"#,
        "letting n be 4 $ the size\nletting init = [[1, 0], [3, 1],\n[0, 2], [2, 3],\n]",
        "Answer: 1\nqueen(2,1) queen(4,2) queen(1,3) queen(3,4)\nSATISFIABLE",
    ];
    assert_all(
        Reader::new(),
        CLEAN.iter().chain(&others),
        &[board(&[1, 3, 0, 2])],
    );
}

#[test]
fn files_as_people_save_them_read_like_clean_ones() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let variants = CLEAN.iter().flat_map(|clean| {
        let marked = format!("\u{feff}{}\r\n", clean.replace('\n', "\r\n"));
        let texts = [
            marked.clone(),
            clean.replace('\n', "\r"),
            clean.replace('\n', "\n\n"),
            clean.replace('\n', "  \n  "),
            clean.replace(' ', "\u{a0}"),
            format!("\n\n{clean}\n\n"),
            format!("My 4 queens (exported 2024-01-05 10:30)\n=========\n\n{clean}\n\nThe end\n"),
            format!("8 queens, or fewer\n# a comment\n{clean}"),
        ];
        let wide = [
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
        ];
        texts
            .map(String::into_bytes)
            .into_iter()
            .chain(wide)
            .chain([[b"R\xe9sultat\n", clean.as_bytes()].concat()])
    });
    assert_all(Reader::new(), variants, &[board(&[1, 3, 0, 2])]);
}

#[test]
fn partial_boards_and_puzzles_are_read() {
    let one_queen = [board(&[-1, 3, -1, -1])];
    let texts = [
        "[-1, 3, -1, -1]",
        "-1,3,-1,-1",
        "[_,4,_,_]",
        "[None, 3, None, None]",
        "[－1, 3, −1, -1]",
        "_ _ _ _\n_ _ _ _\n_ _ _ _\n_ Q _ _",
        ",,,\n,,,\n,,,\n,1,,",
        "----\n----\n----\n-Q--",
        "n = 4\nb1",
    ];
    assert_all(Reader::new(), texts, &one_queen);
    assert_all(
        Reader::new().size(4),
        ["b1", "[[1, 3]]", "1\n3 1"],
        &one_queen,
    );
    assert_all(
        Reader::new().base(Base::One).by(Axis::Row),
        ["0 0 0 2"],
        &one_queen,
    );
    assert_all(
        Reader::new().size(4),
        ["2\n1 0\n3 1"],
        &[board(&[1, 3, -1, -1])],
    );

    let blocked = Puzzle::new(4)
        .unwrap()
        .with_blocked([Square::new(0, 0), Square::new(3, 1)])
        .unwrap();
    let texts = [
        "*...\n...*\n....\n....",
        "4\n*...\n...*\n....\n....\n0",
        "language ESSENCE' 1.0\nletting n = 4\nletting blocks = [[1,1],\n[2,4],\n]",
        "num(1). num(2).\nnum(3). num(4).\nblock(1,1).\nblock(2, 4). % the last",
        "num(1..4). block(1,1). block(2,4).",
    ];
    assert_all(Reader::new(), texts, &[blocked]);

    let diagonals = Puzzle::new(8)
        .unwrap()
        .with_excluded_sums([2])
        .unwrap()
        .with_excluded_differences([7, -6])
        .unwrap();
    let file = "n =  8\nnumdiags =  4\ndiags =  [[0, 0], [13, 0], [2, 1], [12, 0]]";
    assert_all(
        Reader::new().first(3),
        [file.to_owned(), file.replace('\n', " ")],
        &[diagonals],
    );
}

#[test]
fn flags_settle_what_the_text_does_not() {
    let solution = [board(&[1, 3, 0, 2])];
    assert_all(
        Reader::new().by(Axis::Row),
        [
            "3 1 4 2",
            "3\n1\n4\n2",
            "3142",
            "(1,3), (2,1), (3,4), (4,2)",
        ],
        &solution,
    );
    assert_all(
        Reader::new().by(Axis::Column),
        ["2413", "(0, 1), (1, 3), (2, 0), (3, 2)"],
        &solution,
    );
    assert_all(
        Reader::new().notation(Notation::Squares),
        ["A3 B1 C4 D2"],
        &solution,
    );
    assert_all(
        Reader::new().notation(Notation::Stars),
        ["..*.\n*...\n...*\n.*.."],
        &solution,
    );
    assert_all(
        Reader::new().notation(Notation::Matrix),
        ["[[0, 1], [1, 0]]"],
        &[board(&[1, 0])],
    );
    assert_all(
        Reader::new().notation(Notation::List),
        ["[0, 1]\n[0, 1]"],
        &[board(&[0, 1]), board(&[0, 1])],
    );
}

#[test]
fn several_boards_are_read_in_turn() {
    let texts = [
        "[1, 3, 0, 2]\n[2, 0, 3, 1]",
        "[[1, 3, 0, 2], [2, 0, 3, 1]]",
        "[2 4 1 3 ] [3 1 4 2 ] ",
        "2 4 1 3\n3 1 4 2\n2",
        "3142\n2413",
        r#"[["..Q.","Q...","...Q",".Q.."],[".Q..","...Q","Q...","..Q."]]"#,
        "..Q.\nQ...\n...Q\n.Q..\n.Q..\n...Q\nQ...\n..Q.",
        "4\n..Q.\nQ...\n...Q\n.Q..\n4\n.Q..\n...Q\nQ...\n..Q.\n0",
        "0 0 1 0 1 0 0 0 0 0 0 1 0 1 0 0\n0 1 0 0 0 0 0 1 1 0 0 0 0 0 1 0",
        "Qs = [2,4,1,3] ;\nQs = [3,1,4,2] ;\nfalse.",
    ];
    assert_all(
        Reader::new(),
        texts,
        &[board(&[1, 3, 0, 2]), board(&[2, 0, 3, 1])],
    );
}

#[test]
fn bad_input_is_refused_with_its_place_and_cause() {
    let cases: &[(&str, &[&str])] = &[
        ("", &["empty"]),
        (" \n\n", &["empty"]),
        ("hello", &["line 1", "not a board"]),
        ("#N/A,3,0,2", &["#N/A", "not a whole number"]),
        ("0,0,1,0\n1,n/a,0,0\n0,0,0,1\n0,1,0,0", &["line 2", "n/a"]),
        ("8", &["not a board"]),
        (
            "| row | col |\n|---|---|\n||\n| 1 | 0 |",
            &["line 3", "not a whole number"],
        ),
        ("-1", &["no solution"]),
        ("PK\u{3}\u{4}", &["line 1, character 3", "binary"]),
        ("..Q.\nQ..\n...Q\n.Q..", &["line 2", "ragged"]),
        ("..Q.\nQ...\n...Q", &["line 1", "3 rows of 4"]),
        ("..Q.\nQ.Z.\n...Q\n.Q..", &["line 2, character 3", "\"Z\""]),
        ("5\n..Q.\nQ...\n...Q\n.Q..", &["line 1 says that n is 5"]),
        (
            "[[0,0,1,0],[1,0,0],[0,0,0,1],[0,1,0,0]]",
            &["character 13", "ragged"],
        ),
        (
            "0 0 1 0\n2 0 0 0\n0 0 0 1\n0 1 0 0",
            &["line 2, character 1", "only 0 and 1"],
        ),
        (
            "0 2 0 0\n1 0 0 0\n0 0 0 1\n0 1 0 0",
            &["line 1, character 3", "only 0 and 1"],
        ),
        (
            "[1, 3, 9, 2]",
            &["character 8", "9 is out of range", "0 to 3"],
        ),
        ("1\n3\n\n9\n2", &["line 4", "9 is out of range"]),
        ("[1, 3, -2, 2]", &["-2 is out of range"]),
        (
            "[1, 99999999999999999999999, 0]",
            &["99999999999999999999999 is out of range"],
        ),
        ("[1, 2.5, 0]", &["character 5", "not a whole number"]),
        ("1 3 x 2", &["character 5", "not a whole number"]),
        ("[1,,0,2]", &["missing"]),
        ("[1, 3, 0, 2", &["character 1", "never closed"]),
        ("[1, 3, 0] 2", &["outside"]),
        ("[0 2 4 ... 995 997 999]", &["character 8", "cut short"]),
        ("0, 2, 4, …, 9", &["cut short"]),
        ("[[0. 0. ... 0.]\n ...\n [0. 0. ... 0.]]", &["cut short"]),
        ("0 0 1 ... 0 0\n1 0 0 ... 0 0", &["cut short"]),
        ("[2, 4, 1, 0]", &["two ways", "--base 0", "--base 1"]),
        ("[2, 4, -1, -1]", &["two ways", "--base 1"]),
        ("[[0, 1], [1, 0]]", &["--from matrix", "--from pairs"]),
        ("(1,3), (2,1), (3,4), (4,2)", &["--by row", "--by column"]),
        ("2\n1 0\n3 1", &["--size"]),
        ("a3 c4", &["--size"]),
        ("- - *\n* - -\n- - -", &["--from grid", "--from stars"]),
        ("2Q1/Q4/3Q/1Q2", &["character 5", "5 squares"]),
        ("2Q1/K3/3Q/1Q2", &["not a queen"]),
        (
            "{\"n\": 4,\n \"queen\": []}",
            &["line 2, character 3", "unknown key \"queen\""],
        ),
        (
            r#"{"n": 4, "queens": [[0, 1], [4, 0]]}"#,
            &["character 29", "off the 4 by 4 board"],
        ),
        (r#"{"n": 4, "excluded_sums": [7]}"#, &["0 to 6"]),
        (r#"{"queens": []}"#, &["\"n\" is missing"]),
        (r#"{"n": 100000001}"#, &["1 to 100000000"]),
        (
            "letting n = 4\nletting blocks = [[0, 1]]",
            &["line 2", "1 to 4"],
        ),
        ("n = 4\nnumdiags = 2\ndiags = [[0, 1]]", &["numdiags is 2"]),
        ("num(4). blok(1,1).", &["character 9", "blok"]),
    ];
    let is_wrong = |&&(text, phrases): &&(&str, &[&str])| match read(Reader::new(), text) {
        Ok(_) => true,
        Err(error) => !phrases.iter().all(|phrase| error.contains(phrase)),
    };
    let wrong: Vec<String> = cases
        .iter()
        .filter(is_wrong)
        .map(|(text, _)| format!("{text:?}: {:?}", read(Reader::new(), text)))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn missing_values_are_empty_squares_in_a_whole_matrix_and_empty_columns_elsewhere() {
    let frame = "NaN,NaN,1.0,NaN\n1.0,NaN,NaN,NaN\nNaN,NaN,NaN,1.0\nNaN,1.0,NaN,NaN";
    let matrices = [
        frame,
        "NaN,0,1,0\n1,0,0,0\n0,0,0,1\n0,1,0,0",
        "NA,NA,1,NA\n1,NA,NA,NA\nNA,NA,NA,1\nNA,1,NA,NA",
        "[[nan nan  1. nan]\n [ 1. nan nan nan]\n [nan nan nan  1.]\n [nan  1. nan nan]]",
        "     0    1    2    3\n0  NaN  NaN  1.0  NaN\n1  1.0  NaN  NaN  NaN\n2  NaN  NaN  NaN  1.0\n3  NaN  1.0  NaN  NaN",
    ];
    assert_all(Reader::new(), matrices, &[board(&[1, 3, 0, 2])]);
    assert!(Reader::new().read_one(frame).unwrap().notes[0].contains("--from list"));
    let with_empty_rows = "NaN,NaN,NaN,NaN\n1,NaN,NaN,NaN\nNaN,NaN,NaN,NaN\nNaN,1,NaN,NaN";
    assert_all(Reader::new(), [with_empty_rows], &[board(&[1, 3, -1, -1])]);

    let lists = [
        [-1, -1, 1, -1],
        [1, -1, -1, -1],
        [-1, -1, -1, 1],
        [-1, 1, -1, -1],
    ]
    .map(|rows| board(&rows));
    assert_all(Reader::new().notation(Notation::List), [frame], &lists);
    assert_all(Reader::new(), [frame.replace("NaN", "None")], &lists);
    assert_all(Reader::new(), ["NaN,NaN,1,NaN\n1,NaN,NaN,NaN"], &lists[..2]);
    assert_all(
        Reader::new(),
        ["[nan, 3, nan, nan]"],
        &[board(&[-1, 3, -1, -1])],
    );
}

#[test]
fn several_zeros_read_two_ways_only_for_completion() {
    let text = "[0, 5, 0, 0, 0, 0, 0, 1]";
    assert_eq!(
        read(Reader::new(), text),
        Ok(vec![board(&[0, 5, 0, 0, 0, 0, 0, 1])])
    );
    let reader = Reader::new().expect_partial(true);
    assert!(read(reader, text).unwrap_err().contains("--base 1"));
    assert_eq!(
        read(reader.base(Base::One), text),
        Ok(vec![board(&[-1, 4, -1, -1, -1, -1, -1, 0])])
    );
}

#[test]
fn endless_input_is_refused() {
    for (byte, cause) in [
        (0, "NUL"),
        (b'[', "nested"),
        (b'a', "runs on"),
        (b'\n', "empty lines"),
    ] {
        let error = Reader::new()
            .read(std::io::repeat(byte))
            .next()
            .unwrap()
            .unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
