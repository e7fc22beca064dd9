//! The statuses of the tutorial programs' errors.
