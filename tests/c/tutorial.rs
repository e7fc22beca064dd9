//! `minesweeper/classic.h`: twelve shapes of tutorial program, and the options of its game.

#[path = "tutorial_options.rs"]
mod options;

use std::fs;
use std::process::Command;

use encoding_rs::{Encoding, GBK, UTF_8};
use tempfile::TempDir;

use crate::toolchain::{Link, Program, c99, cpp17, root, succeed, typing};

/// A program in `tutorial/`. Its mines lie in reading order from the top left: see `stand_ins.c`.
struct Shape {
    name: &'static str,
    side: usize,
    mine_count: usize,
    floods: bool,
    /// What the player types before the menu, and to leave it.
    welcome: &'static str,
    quit: &'static str,
    /// The moves that lose.
    losing: &'static str,
}

const PLAIN: Shape = Shape {
    name: "a",
    side: 9,
    mine_count: 10,
    floods: false,
    welcome: "",
    quit: "0",
    losing: "1,1 2,3",
};

const SHAPES: [Shape; 12] = [
    PLAIN,
    Shape { name: "b", ..PLAIN },
    Shape { name: "c", ..PLAIN },
    Shape { name: "d", side: 10, mine_count: 1, ..PLAIN },
    Shape { name: "e", ..PLAIN },
    Shape { name: "f", floods: true, ..PLAIN },
    Shape { name: "g", ..PLAIN },
    Shape { name: "h", ..PLAIN },
    Shape { name: "i", floods: true, ..PLAIN },
    Shape { name: "j", floods: true, welcome: "\n", losing: "1 1\n1 2", ..PLAIN },
    Shape { name: "k", side: 10, mine_count: 99, quit: "2", ..PLAIN },
    Shape { name: "l", floods: true, ..PLAIN },
];

impl Shape {
    /// Builds the program from files saved in GBK, as Visual Studio saves them.
    fn build(&self, flags: &[&str], link: Link) -> Program {
        let folder = TempDir::new().unwrap();
        let mut sources = Vec::new();
        for entry in fs::read_dir(root().join("tests/c/tutorial").join(self.name)).unwrap() {
            let (path, name) = entry.map(|entry| (entry.path(), entry.file_name())).unwrap();
            let text = fs::read_to_string(path).unwrap();
            let copy = folder.path().join(&name);
            fs::write(&copy, GBK.encode(&text).0).unwrap();
            if name != "game.h" {
                assert!(copy.file_stem().unwrap() != "game" || text.lines().count() <= 10);
                sources.push(copy);
            }
        }
        for header in ["Stdio.h", "windows.h", "Windows.h"] {
            fs::write(folder.path().join(header), "#include <stdio.h>\n").unwrap();
        }
        let mut compiler = if self.name == "b" { cpp17() } else { c99() };
        compiler.args(["-Wno-unused-parameter", "-Wno-unused-result", "-Wno-main"]);
        compiler.args(["-Dscanf_s=scanf", &format!("-DCOLUMNS={}", self.side), "-I"]);
        compiler.arg(folder.path()).args(flags).args(sources).arg("tests/c/tutorial/stand_ins.c");
        Program::build(&mut compiler, link)
    }

    fn winning(&self) -> String {
        let safe = (self.mine_count..self.side * self.side).rev();
        let moves = safe.take(if self.floods { 1 } else { usize::MAX });
        moves.map(|cell| format!("{},{}\n", cell / self.side + 1, cell % self.side + 1)).collect()
    }

    /// What a console in `encoding` shows of one game. All of it must be legible there.
    fn play(&self, program: &Program, moves: &str, encoding: &'static Encoding) -> String {
        let output = program.run(&[], format!("{}1\n{moves}\n{}\n", self.welcome, self.quit));
        let (text, is_garbled) = encoding.decode_without_bom_handling(&output.stdout);
        assert!(output.status.success() && !is_garbled, "{}: {output:?}\n{text}", self.name);
        text.into_owned()
    }
}

#[test]
fn each_shape_is_won_and_lost_on_a_gbk_console() {
    for (shape, link) in SHAPES.iter().zip(Link::BOTH.into_iter().cycle()) {
        let program = shape.build(&["-DMS_CLASSIC_GBK"], link);
        for (moves, wins) in [(shape.winning().as_str(), 1), (shape.losing, 0)] {
            let text = shape.play(&program, moves, GBK);
            let count = |word: &str| text.matches(word).count();
            let found = (count("胜"), count("炸"), count("退出"), count("再见"));
            assert_eq!(found, (wins, 1 - wins, 2, 0), "{}: {text}", shape.name);
            let hidden_row = format!("{} {}\n", shape.side, "* ".repeat(shape.side));
            let before_the_first_move = text.split("请输入坐标").next().unwrap();
            assert!(before_the_first_move.replace("  ", " ").contains(&hidden_row), "{text}");
            assert!(shape.name != "h" || text.contains(&format!("result {wins}")));
        }
    }
}

#[test]
fn the_prompts_follow_the_encoding_of_the_programs_own_menu() {
    for (flags, encoding) in [
        (&["-finput-charset=GBK"][..], UTF_8),
        (&["-finput-charset=GBK", "-fexec-charset=GBK"], GBK),
    ] {
        let text = PLAIN.play(&PLAIN.build(flags, Link::Shared), "1 1", encoding);
        assert!(text.contains("1 开始 0 退出") && text.contains("第 1 行第 1 列是地雷"), "{text}");
    }
}

/// The words of C text that are not in comments, strings or `#include` and `#pragma` lines.
pub fn words(header: &str) -> Vec<String> {
    let mut strip = Command::new("cc");
    strip.current_dir(root()).args(["-w", "-fpreprocessed", "-dD", "-E", "-P", header]);
    let code = succeed(&mut strip);
    let lines =
        code.lines().filter(|line| !line.starts_with("#include") && !line.starts_with("#pragma"));
    let pieces = lines.flat_map(|line| line.split(['"', '\'']).step_by(2));
    let words =
        pieces.flat_map(|piece| piece.split(|c: char| !c.is_alphanumeric() && !"_#".contains(c)));
    let is_plain = |word: &&str| {
        word.starts_with(char::is_alphabetic)
            && !word.to_lowercase().starts_with("ms_")
            && !word.starts_with("MINESWEEPER_")
    };
    let is_c = |word: &str| {
        let keywords = "bool char const defined double else enum extern if int long return sizeof static \
                        struct typedef unsigned void while UINT64_MAX class inline template";
        word.ends_with("_t") || keywords.split(' ').any(|keyword| keyword == word)
    };
    let mut words: Vec<String> =
        words.filter(is_plain).filter(|word| !is_c(word)).map(String::from).collect();
    words.sort();
    words.dedup();
    words
}

#[test]
fn the_header_uses_no_name_but_its_own_and_the_c_librarys() {
    assert_eq!(words("include/minesweeper/classic.h"), ["NULL", "srand"]);
    assert_eq!(
        words("include/minesweeper/classic/dialogue.h").join(" "),
        "EXIT_FAILURE EXIT_SUCCESS NULL exit ferror fflush fwrite getchar rand stderr stdin stdout \
         time ungetc"
    );
    assert!(fs::read(root().join("include/minesweeper/classic.h")).unwrap().is_ascii());
}

#[test]
fn a_program_may_have_its_own_bool() {
    let code = "#include <minesweeper/classic.h>\ntypedef enum { false, true } bool;\n";
    succeed(typing(c99().args(["-fsyntax-only", "-x", "c", "-"]), code));
}

#[test]
fn the_glue_in_either_guide_fits_the_commonest_program() {
    for guide in ["docs/classic.md", "docs/classic.zh.md"] {
        let guide = fs::read_to_string(root().join(guide)).unwrap();
        let glue = guide.split("```").find(|block| block.contains("void InitBoard")).unwrap();
        let flags = ["-Wno-unused-parameter", "-Itests/c/tutorial/b", "-fsyntax-only", "-xc", "-"];
        succeed(typing(c99().args(flags), &glue[1..]));
    }
}
