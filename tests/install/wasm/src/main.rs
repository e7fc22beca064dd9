//! Prints the transcript on the machine that builds it. `run.mjs` prints it from WebAssembly.

fn main() {
    print!("{}", transcript::text());
}
