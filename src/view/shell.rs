//! What every screen shares.

use super::Options;
use crate::host::SharedHost;

/// See the module.
pub struct Shell {
    pub host: SharedHost,
    pub options: Options,
}
