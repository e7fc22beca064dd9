# What the checks of the C library on Linux and on Windows share. They set `work`.

field() { sed -n "s/^$1 = \"\(.*\)\"/\1/p" Cargo.toml | head -n 1; }
fail() { echo "$1" >&2; exit 1; }

# Shows a command's output only if it fails.
quietly() { "$@" >"$work/log" 2>&1 || fail "$* failed: $(cat "$work/log")"; }

# cmake_build SOURCE BUILD OPTION...
cmake_build() {
    source=$1 build=$2
    shift 2
    quietly cmake -S "$source" -B "$build" "$@"
    ! grep -B 4 'Policy CMP.* is not set' "$work/log" || fail "CMake warned about $source"
    quietly cmake --build "$build"
}

# From here on, the PATH has every program but Rust's.
hide_rust() {
    programs=$(mktemp -d "$work/bin.XXXXXX")
    for folder in $(echo "$PATH" | tr : ' '); do
        # A name that an earlier folder had is refused, as it should be.
        ln -s "$folder"/* "$programs" 2>/dev/null || true
    done
    rm -f "$programs"/cargo* "$programs"/rust*
    PATH=$programs
    ! command -v cargo || fail "cargo is still on the PATH"
}

# holds_all ROOT FILE...: an unpacked archive has the headers, the papers, and those files.
holds_all() {
    copy=$1
    shift
    diff -r include "$copy/include"
    for file in LICENSE-MIT LICENSE-APACHE c.md classic.md classic.zh.md; do
        set -- "$@" "share/doc/minesweeper/$file"
    done
    for file; do [ -s "$copy/$file" ] || fail "$copy lacks $file"; done
}

# plays_sample COMMAND...: it opens cell after cell, until the game is over.
plays_sample() {
    for row in $(seq 8); do seq -f "$row %g" 12; done | "$@" 7 >"$work/output"
    grep -Eq 'You (win|lose)' "$work/output" || fail "$* did not play: $(cat "$work/output")"
}

# customer_wins COMMAND...
customer_wins() {
    [ "$("$@" | tr -d '\r')" = "$(field version) won" ] || fail "$* did not win"
}

is_small() {
    bytes=$(wc -c <"$1")
    echo "${1##*/} has $bytes bytes"
    [ "$bytes" -lt 1500000 ] || fail "a tutorial program must be under 1.5 MB"
}
