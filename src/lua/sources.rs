//! Which mods there are: the base game, those installed, and those named on the command line.

use super::files::{MAX_BYTES, has_ending, is_hidden};
use super::{Mod, Origin, Unusable, manifest};
use crate::hook::{Fault, Id};
use crate::host::{Entry, Host};
use std::borrow::Cow;
use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const EMBEDDED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/scripts.rs"));

/// The files of every mod, in memory. It is cheap to clone, and threads can share it. The default
/// has no mod at all, not even the base game.
#[derive(Clone, Debug, Default)]
pub struct Sources {
    mods: Vec<Arc<Mod>>,
    off: BTreeSet<String>,
    given: Vec<PathBuf>,
    edits: Vec<BrokenEdit>,
}

/// An edit that was set aside because it did not load.
#[derive(Clone, Debug)]
pub(super) struct BrokenEdit {
    id: String,
    pub source: Arc<Mod>,
    pub faults: Vec<Fault>,
}

impl Sources {
    /// The base game alone, as it was built into the program.
    pub fn base() -> Self {
        let files = EMBEDDED.iter().map(|&(name, bytes)| (name.to_owned(), Cow::Borrowed(bytes))).collect();
        Self { mods: vec![Arc::new(Mod::new(Id::BASE, Origin::Base, None, files))], ..Self::default() }
    }

    /// The base game, the installed mods, and the `given` ones, each of which stands in for an installed
    /// mod with its id. A program that runs from its checkout reads the base game from `scripts/`.
    ///
    /// # Errors
    /// If a given path holds no mod. An installed mod that cannot be read is only a load fault.
    pub fn read(host: &dyn Host, given: &[PathBuf]) -> Result<Self, Unusable> {
        let read = |path: &PathBuf| Mod::read(host, path, Origin::Given);
        Ok(Self::gather(host, given, given.iter().map(read).collect::<Result<_, _>>()?))
    }

    /// Reads the same places again, for [`Vm::reload`](super::Vm::reload). Mods made from text, and the
    /// choice of which are off, carry over.
    pub fn reread(&self, host: &dyn Host) -> Self {
        let given = self.given.iter().map(|path| read_or_fault(host, path, Origin::Given)).collect();
        let mut fresh = Self { off: self.off.clone(), ..Self::gather(host, &self.given, given) };
        self.mods.iter().filter(|old| old.origin == Origin::Text).for_each(|old| fresh.replace(old.clone()));
        fresh
    }

    fn gather(host: &dyn Host, paths: &[PathBuf], given: Vec<Mod>) -> Self {
        let mut sources = Self { given: paths.to_vec(), ..Self::base() };
        if let Some(scripts) = checkout_scripts(host) {
            let mut base = read_or_fault(host, &scripts, Origin::Base);
            base.manifest.id = Id::BASE.into();
            base.faults.iter_mut().for_each(|fault| fault.source = Id::BASE.into());
            sources.mods = vec![Arc::new(base)];
        }
        sources.mods.extend(installed(host).map(Arc::new));
        let real = |source: &Mod| host.resolve(source.path.as_ref()?).ok();
        for new in given {
            // Only a mod that claims the id on purpose replaces the base game.
            let replaces = |old: &Arc<Mod>| match old.origin {
                Origin::Given => real(old) == real(&new),
                Origin::Base => old.id() == new.id() && new.find(manifest::FILE).is_some(),
                _ => old.id() == new.id(),
            };
            sources.mods.retain(|old| !replaces(old));
            sources.mods.push(Arc::new(new));
        }
        sources
    }

    /// With a mod of one script, `ID.lua`, in place of any that has this id.
    #[must_use]
    pub fn with_text(self, id: &str, text: &str) -> Self {
        self.with_files(id, [(format!("{id}.lua"), text)])
    }

    /// With a mod of these paths and contents, in place of any that has its id.
    #[must_use]
    pub fn with_files(
        mut self,
        id: &str,
        files: impl IntoIterator<Item = (impl Into<String>, impl AsRef<[u8]>)>,
    ) -> Self {
        let files =
            files.into_iter().map(|(name, bytes)| (name.into(), bytes.as_ref().to_vec().into())).collect();
        self.replace(Arc::new(Mod::new(id, Origin::Text, None, files)));
        self
    }

    /// Without the mod that has this id.
    #[must_use]
    pub fn without(mut self, id: &str) -> Self {
        self.mods.retain(|old| old.id() != id);
        self.edits.retain(|edit| edit.id != id);
        self
    }

    /// With these mods switched off, and all others on. The base game is always on.
    #[must_use]
    pub fn with_off(self, ids: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { off: ids.into_iter().map(Into::into).filter(|id| id != Id::BASE).collect(), ..self }
    }

    fn replace(&mut self, new: Arc<Mod>) {
        *self = std::mem::take(self).without(new.id());
        self.mods.push(new);
    }

    /// Puts `good` back in place of `broken`.
    pub(super) fn keep(&mut self, good: &Arc<Mod>, broken: &Arc<Mod>, faults: &[Fault]) {
        self.mods
            .iter_mut()
            .filter(|other| Arc::ptr_eq(other, broken))
            .for_each(|other| *other = good.clone());
        self.edits.push(BrokenEdit { id: good.id().into(), source: broken.clone(), faults: faults.to_vec() });
    }

    pub(super) fn broken_edit(&self, id: &str) -> Option<&BrokenEdit> {
        self.edits.iter().find(|edit| edit.id == id)
    }

    /// Every mod, on or off, as found. [`Vm::mods`](super::Vm::mods) has them in load order.
    pub fn mods(&self) -> &[Arc<Mod>] {
        &self.mods
    }

    pub fn get(&self, id: &str) -> Option<&Arc<Mod>> {
        self.mods.iter().find(|source| source.id() == id)
    }

    pub fn is_off(&self, id: &str) -> bool {
        self.off.contains(id)
    }

    /// The bytes of an icon or a sound that a definition of the mod `mod_id` names. A path may start
    /// with another mod's id and a colon.
    pub fn asset(&self, mod_id: &str, path: &str) -> Option<&[u8]> {
        let (mod_id, path) = path.split_once(':').unwrap_or((mod_id, path));
        self.get(mod_id)?.bytes(path)
    }

    /// What to give [`Host::watch`] so that it sees any edit, and any mod being installed.
    pub fn watched(&self, host: &dyn Host) -> Vec<PathBuf> {
        let outside = self.mods.iter().filter(|source| source.origin != Origin::Installed);
        outside.filter_map(|source| source.path.clone()).chain([mods_folder(host)]).collect()
    }
}

/// Copies a script, a zip or a folder into the `mods` folder, in place of any installed mod with its
/// id, which moves to `mods/.replaced`. Gives the id. [`Sources::reread`] then finds it.
///
/// # Errors
/// If `path` holds no mod, or the copy cannot be written.
pub fn install(host: &dyn Host, path: &Path) -> Result<String, Unusable> {
    let new = Mod::read(host, path, Origin::Installed)?;
    let from = new.path.as_deref().unwrap_or(path);
    let copy = || {
        let real = host.resolve(from)?;
        if host.resolve(&mods_folder(host)).is_ok_and(|folder| real.parent() == Some(&folder)) {
            return Ok(());
        }
        let name = from.file_name().or(real.file_name()).ok_or(ErrorKind::InvalidFilename)?;
        let to = mods_folder(host).join(name);
        let whole =
            (host.entry(from) == Some(Entry::File)).then(|| host.read(from, MAX_BYTES)).transpose()?;
        for old in installed(host).filter(|old| old.id() == new.id() || old.path.as_ref() == Some(&to)) {
            set_aside(host, &old.path.unwrap_or_default())?;
        }
        match whole {
            Some(bytes) => host.write(&to, &bytes),
            None => new
                .files()
                .try_for_each(|file| host.write(&to.join(file), new.bytes(file).unwrap_or_default())),
        }
    };
    copy().map_err(|error| Unusable {
        path: path.into(),
        reason: format!("it could not be installed: {error}"),
    })?;
    Ok(new.id().into())
}

/// The modder may have edited the old version, so it is never deleted.
fn set_aside(host: &dyn Host, path: &Path) -> std::io::Result<()> {
    let place =
        |n: u32| mods_folder(host).join(format!(".replaced/{n}")).join(path.file_name().unwrap_or_default());
    let free = (1..).map(place).find(|place| host.entry(place).is_none());
    host.rename(path, &free.unwrap_or_default())
}

/// Where installed mods are kept.
pub fn mods_folder(host: &dyn Host) -> PathBuf {
    host.home().join("mods")
}

fn installed(host: &dyn Host) -> impl Iterator<Item = Mod> {
    let is_mod = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_filled = || host.list(path).is_ok_and(|inside| !inside.is_empty());
        !is_hidden(&name) && (has_ending(&name, ".lua") || has_ending(&name, ".zip") || is_filled())
    };
    let paths = host.list(&mods_folder(host)).unwrap_or_default();
    paths.into_iter().filter(is_mod).map(|path| read_or_fault(host, &path, Origin::Installed))
}

fn read_or_fault(host: &dyn Host, path: &Path, origin: Origin) -> Mod {
    Mod::read(host, path, origin).unwrap_or_else(|problem| Mod::unreadable(problem, origin))
}

/// `scripts/`, if this program lies in the checkout that it was built from.
fn checkout_scripts(host: &dyn Host) -> Option<PathBuf> {
    let checkout = host.resolve(Path::new(env!("CARGO_MANIFEST_DIR"))).ok()?;
    let (program, scripts) = (host.resolve(&std::env::current_exe().ok()?).ok()?, checkout.join("scripts"));
    (program.starts_with(&checkout) && host.entry(&scripts) == Some(Entry::Folder)).then_some(scripts)
}
