//! The forgiving and strict policies.
