//! Generates `include/minesweeper.h`. Left to itself, cbindgen puts every type before every
//! function. Here it runs on one file at a time, so that the header reads topic by topic.

use std::fs;

use cbindgen::{Builder, Config};

use crate::toolchain::root;

const WIDTH: usize = 100;
const NOT_SECTIONS: [&str; 5] = [
    "src/ffi/glue",
    "src/ffi/classic/bordered",
    "src/ffi/classic/dialogue",
    "src/ffi/classic/raw_array",
    "src/ffi/classic/shape",
];

#[test]
fn the_committed_header_is_up_to_date() {
    let path = root().join("include/minesweeper.h");
    let fresh = generate();
    if std::env::var_os("UPDATE_HEADER").is_some() {
        fs::write(&path, &fresh).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap().lines().eq(fresh.lines()),
        "the header is stale: run `UPDATE_HEADER=1 cargo test --features ffi --test c header::`"
    );
}

fn read(path: &str) -> String {
    fs::read_to_string(root().join(path)).unwrap().replace("\r\n", "\n")
}

/// The files below `folder` that are sections of the header, in the order of their `mod` lines.
fn section_sources(folder: &str) -> Vec<String> {
    let mut sources = Vec::new();
    for line in read(&format!("{folder}/mod.rs")).lines() {
        let declaration = line.trim_start_matches("pub(super) ").strip_prefix("mod ");
        let Some(module) = declaration.and_then(|rest| rest.strip_suffix(';')) else { continue };
        let path = format!("{folder}/{module}");
        if NOT_SECTIONS.contains(&path.as_str()) {
            continue;
        }
        if root().join(&path).is_dir() {
            sources.extend(section_sources(&path));
        } else {
            sources.push(read(&format!("{path}.rs")));
        }
    }
    sources
}

fn generate() -> String {
    let sources = section_sources("src/ffi");
    let titles: Vec<&str> =
        sources.iter().filter_map(|source| module_docs(source).next()).collect();
    let contents = format!("// Sections: {}.", titles.join("; "));
    read("tests/c/minesweeper.h.in")
        .replace("// Sections: @SECTIONS@.", &wrap(&contents, "; ", "// "))
        .replace("@VERSION@", env!("CARGO_PKG_VERSION"))
        .replace("@MAJOR@", env!("CARGO_PKG_VERSION_MAJOR"))
        .replace("@MINOR@", env!("CARGO_PKG_VERSION_MINOR"))
        .replace("@PATCH@", env!("CARGO_PKG_VERSION_PATCH"))
        .replace("@DECLARATIONS@\n", &sources.iter().map(|s| section(s)).collect::<String>())
}

fn module_docs(source: &str) -> impl Iterator<Item = &str> {
    let docs = source.lines().map_while(|line| line.strip_prefix("//!"));
    docs.map(|line| line.strip_prefix(' ').unwrap_or(line))
}

fn section(source: &str) -> String {
    let mut docs = module_docs(source);
    let mut text = format!("// ---- {:-<92}\n", format!("{} ", docs.next().unwrap()));
    let mut indent = "";
    for line in docs {
        match line {
            "```c" => indent = "    ",
            "```" => indent = "",
            _ => text += &(format!("// {indent}{line}").trim_end().to_owned() + "\n"),
        }
    }
    for declaration in run_cbindgen(source).trim().split("\n\n") {
        text += "\n";
        for line in plain_enum(declaration).lines() {
            text += &tidy(line);
            text += "\n";
        }
    }
    text + "\n"
}

fn run_cbindgen(source: &str) -> String {
    let mut config = Config::from_file(root().join("tests/c/cbindgen.toml")).unwrap();
    let mut prepared = String::new();
    for line in source.lines() {
        let words: Vec<&str> = line.split(' ').collect();
        if let ["pub", "enum" | "struct" | "type", name, ..] = words[..] {
            config.export.include.push(name.to_owned());
        }
        prepared += &match words[..] {
            // Another name for a Rust type is a handle, which C may not look into.
            ["pub", "type", name, "=", _] => format!("pub struct {name}(());"),
            // cbindgen knows that these two are laid out as `T *` and `T`.
            _ => line.replace("Out<", "NonNull<").replace("Code<", "ManuallyDrop<"),
        };
        prepared += "\n";
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, prepared).unwrap();
    let order = config.export.include.clone();
    let mut bindings = Builder::new().with_config(config).with_src(&file).generate().unwrap();
    bindings.items.retain(|item| order.iter().any(|name| name == item.deref().name()));
    bindings.items.sort_by_key(|item| order.iter().position(|name| name == item.deref().name()));
    let mut text = Vec::new();
    bindings.write(&mut text);
    String::from_utf8(text).unwrap()
}

/// Spells an enumeration as an integer type and constants, which mean the same in C and C++.
fn plain_enum(declaration: &str) -> String {
    let Some((docs, rest)) = declaration.split_once("\nenum ") else {
        return declaration.to_owned();
    };
    let typedef = rest.lines().rfind(|line| line.starts_with("typedef ")).unwrap();
    let constants = &rest[rest.find('{').unwrap()..rest.find("\n};").unwrap()];
    format!("{docs}\n{typedef}\nenum {constants}\n}};")
}

/// Gives a line of code one spelling for each type, and fits it to the page.
fn tidy(line: &str) -> String {
    if line.trim_start().starts_with("//") || line.starts_with("typedef struct") {
        line.to_owned()
    } else {
        wrap(&line.replace("struct ", "").replace("* ", "*"), ", ", "    ")
    }
}

/// Breaks a long line after a `separator`, which ends in a space.
fn wrap(line: &str, separator: &str, indent: &str) -> String {
    let mut lines = vec![String::new()];
    for piece in line.split_inclusive(separator) {
        let last = lines.last_mut().unwrap();
        if last.is_empty() || last.len() + piece.trim_end().len() <= WIDTH {
            last.push_str(piece);
        } else {
            last.pop();
            lines.push(format!("{indent}{piece}"));
        }
    }
    lines.join("\n")
}
