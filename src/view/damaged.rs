//! What becomes of a file of the player's that cannot be read: it is moved aside, never overwritten.

use crate::host::Host;
use std::path::Path;

/// Renames `NAME.json` to a free `NAME.unread-N.json`. Either way, gives words for the player.
pub(super) fn keep_aside(host: &dyn Host, path: &Path, cause: &str) -> Result<String, String> {
    let mut names = (1..).map(|n| path.with_extension(format!("unread-{n}.json")));
    let aside = names.find(|aside| host.entry(aside).is_none()).unwrap_or_default();
    let trouble = format!("{} cannot be used: {cause:.200}", path.display());
    match host.rename(path, &aside) {
        Ok(()) => Ok(format!("{trouble}. It is kept as {}", aside.display())),
        Err(error) => Err(format!("{trouble}. It could not be moved aside ({error})")),
    }
}
