//! Any calls that keep the header's rules leave memory sound. The driver is `c_calls.c`.

// Only C names the library's functions, so this keeps it in the link.
use minesweeper as _;

unsafe extern "C" {
    fn make_calls(bytes: *const u8, length: usize);
}

pub fn check(bytes: &[u8]) {
    // SAFETY: the driver reads `length` bytes, and libFuzzer calls it from one thread.
    unsafe { make_calls(bytes.as_ptr(), bytes.len()) }
}
