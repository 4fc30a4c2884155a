//! How long a game lasts, how often it ties, and who wins.
