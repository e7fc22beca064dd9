//! Lets a loop over a large board use AVX2 where the processor has it.

/// Defines a function that is compiled once for each generation of x86-64 vector instructions, and
/// chooses among them at run time. What the body calls must be `#[inline(always)]` to gain.
///
/// The choice is made by `ppv-lite86`, which `rand_chacha` already uses to the same end.
macro_rules! with_widest_vectors {
    ($(#[$doc:meta])* $vis:vis fn $name:ident($($arg:ident: $type:ty),*) -> $output:ty $body:block) => {
        $(#[$doc])*
        #[cfg(all(feature = "std", target_arch = "x86_64"))]
        $vis fn $name($($arg: $type),*) -> $output {
            use ppv_lite86::Machine;
            use std::is_x86_feature_detected;
            ppv_lite86::dispatch!(_machine, M, { fn widest($($arg: $type),*) -> $output $body });
            widest($($arg),*)
        }

        $(#[$doc])*
        #[cfg(not(all(feature = "std", target_arch = "x86_64")))]
        $vis fn $name($($arg: $type),*) -> $output $body
    };
}

pub(super) use with_widest_vectors;
