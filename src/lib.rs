//! cubingo
