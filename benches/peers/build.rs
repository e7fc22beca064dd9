//! Compiles the C contestants.

fn main() {
    println!("cargo::rerun-if-changed=textbook.c");
    for (name, width, height) in [("beginner", 9, 9), ("expert", 30, 16), ("large", 1000, 1000)] {
        cc::Build::new()
            .file("textbook.c")
            .opt_level(3)
            .define("PREFIX", name)
            .define("WIDTH", &*width.to_string())
            .define("HEIGHT", &*height.to_string())
            .compile(name);
    }
}
