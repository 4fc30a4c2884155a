//! Whether two cards can win on one call.
