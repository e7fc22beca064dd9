//! The statuses of a replay's errors.
