//! What the commands and the server both need of a file system.

use std::io::{self, ErrorKind};

/// A sync that the file system does not offer has lost nothing.
pub(crate) fn unless_unsupported(synced: io::Result<()>) -> io::Result<()> {
    /// On macOS this differs from EOPNOTSUPP, and has no `ErrorKind`.
    const ENOTSUP: i32 = 45;
    synced.or_else(|error| match error.kind() {
        ErrorKind::Unsupported | ErrorKind::InvalidInput => Ok(()),
        _ if cfg!(target_os = "macos") && error.raw_os_error() == Some(ENOTSUP) => Ok(()),
        _ => Err(error),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sync_may_be_unsupported_but_must_not_fail() {
        assert!(unless_unsupported(Err(ErrorKind::Unsupported.into())).is_ok());
        assert!(unless_unsupported(Err(ErrorKind::StorageFull.into())).is_err());
    }
}
