//! One mod's files, read whole into memory from a folder, a single script or a zip. After that no
//! path of a script's ever reaches the disk.

use super::manifest::{self, Manifest};
use super::{Place, line_after};
use crate::hook::Fault;
use crate::host::{self, Entry, Host};
use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};

/// Bytes of scripts and assets in one mod.
pub const MAX_BYTES: u64 = 64 << 20;
/// Bytes in one script, or in `mod.toml`.
const MAX_TEXT: usize = 2 << 20;
/// Files and folders in one mod, whether or not the game reads them.
const MAX_ENTRIES: usize = 10_000;
const READ: [&str; 5] = [".lua", ".svg", ".png", ".wav", manifest::FILE];

/// A path that holds no mod.
#[derive(Debug, thiserror::Error)]
#[error("cannot use {} as a mod: {reason}", path.display())]
pub struct Unusable {
    pub path: PathBuf,
    pub reason: String,
}

/// Where a mod came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// It ships with the game.
    Base,
    /// It lies in the `mods` folder.
    Installed,
    /// It was named by `--mod`.
    Given,
    /// It exists only in memory.
    Text,
}

type Files = BTreeMap<String, Cow<'static, [u8]>>;

/// See the module.
#[derive(Clone, PartialEq)]
pub struct Mod {
    pub manifest: Manifest,
    pub origin: Origin,
    /// Its folder or file, if it has one.
    pub path: Option<PathBuf>,
    /// By path within the mod, with `/` between folders.
    files: Files,
    /// What is wrong with it before any script has run.
    pub(super) faults: Vec<Fault>,
}

impl std::fmt::Debug for Mod {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.id())
    }
}

impl Mod {
    /// `name` is its id, unless its `mod.toml` gives one.
    pub(super) fn new(name: &str, origin: Origin, path: Option<&Path>, files: Files) -> Self {
        let mut new = Self {
            manifest: Manifest::named(name),
            origin,
            path: path.map(Into::into),
            files,
            faults: vec![],
        };
        if let Some(file) = new.find(manifest::FILE).map(str::to_owned) {
            let problems = match new.script(&file).map(Cow::into_owned) {
                Ok(text) => new.manifest.read(&text),
                Err(fault) => vec![(fault.line, fault.message)],
            };
            new.faults = problems
                .into_iter()
                .map(|(line, problem)| Place::new(new.id(), &file, line).fault(problem))
                .collect();
        }
        new
    }

    /// Stands for a mod that could not be read, so that its fault has somewhere to show.
    pub(super) fn unreadable(problem: Unusable, origin: Origin) -> Self {
        let name = problem.path.file_stem().unwrap_or_default().to_string_lossy();
        let mut new = Self::new(&name, origin, Some(&problem.path), Files::new());
        new.faults.push(new.fault(problem.reason));
        new
    }

    pub(super) fn read(host: &dyn Host, path: &Path, origin: Origin) -> Result<Self, Unusable> {
        let unusable = |reason| Unusable { path: path.into(), reason };
        let real = host.resolve(path).map_err(|error| unusable(describe(&error)))?;
        if host.entry(path) == Some(Entry::Folder) {
            let mut folder =
                Folder { host, root: &real, seen: BTreeSet::new(), gathered: Gathered::default() };
            folder.walk(&real, "").map_err(unusable)?;
            let name = path.file_name().or(real.file_name()).unwrap_or_default().to_string_lossy();
            return folder
                .gathered
                .finish()
                .map(|files| Self::new(&name, origin, Some(path), files))
                .map_err(unusable);
        }
        if let Some(folder) = real.parent().filter(|_| path.ends_with(manifest::FILE)) {
            return Self::read(host, folder, origin);
        }
        Self::unpack(path, origin, || host.read(path, MAX_BYTES))
    }

    /// A mod that is the one file `path`: a script or a zip.
    pub(super) fn unpack(
        path: &Path,
        origin: Origin,
        read: impl FnOnce() -> io::Result<Vec<u8>>,
    ) -> Result<Self, Unusable> {
        let [file, name] =
            [path.file_name(), path.file_stem()].map(|name| name.unwrap_or_default().to_string_lossy());
        let read = || read().map_err(|error| describe(&error));
        let files = if has_ending(&file, ".lua") {
            read().map(|bytes| Files::from([(file.into(), bytes.into())]))
        } else if has_ending(&file, ".zip") {
            read().and_then(|bytes| unzip(&bytes))
        } else {
            Err("a mod is a folder, a .lua file or a .zip file".into())
        };
        files
            .map(|files| Self::new(&name, origin, Some(path), files))
            .map_err(|reason| Unusable { path: path.into(), reason })
    }

    pub fn id(&self) -> &str {
        &self.manifest.id
    }

    /// The path of each of its scripts and assets, in order.
    pub fn files(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    /// The scripts under `tests/`, in order.
    pub fn tests(&self) -> impl Iterator<Item = &str> {
        self.files().filter(|file| has_ending(file, ".lua") && is_under(file, "tests"))
    }

    /// The scripts that run when it loads, in order.
    pub fn scripts(&self) -> impl Iterator<Item = &str> {
        self.files()
            .filter(|file| has_ending(file, ".lua") && !is_under(file, "lib") && !is_under(file, "tests"))
    }

    /// The file that a path means. Letter case and the kind of slash do not matter, as on some systems.
    pub fn find(&self, path: &str) -> Option<&str> {
        if let Some((file, _)) = self.files.get_key_value(path) {
            return Some(file);
        }
        let path = path.replace('\\', "/");
        self.files().find(|file| file.eq_ignore_ascii_case(path.trim_start_matches("./")))
    }

    pub fn bytes(&self, path: &str) -> Option<&[u8]> {
        Some(&self.files[self.find(path)?])
    }

    /// A text file for display, with `\n` between its lines.
    pub fn text(&self, path: &str) -> Option<Cow<'_, str>> {
        self.bytes(path).map(|bytes| plain_lines(host::decode(bytes).0))
    }

    /// A text file to run or parse, or what is wrong with it.
    pub fn script(&self, path: &str) -> Result<Cow<'_, str>, Fault> {
        let fault = |line, message: &str| Place::new(self.id(), path, line).fault(message);
        let bytes = self.bytes(path).ok_or_else(|| fault(0, "there is no such file"))?;
        if bytes.len() > MAX_TEXT {
            return Err(fault(1, &format!("the file is larger than {} MB; split it", MAX_TEXT >> 20)));
        }
        let (text, is_valid) = host::decode(bytes);
        let text = plain_lines(text);
        if text.starts_with("\x1bLua") {
            return Err(fault(1, "this is compiled bytecode, which cannot be checked; use the source text"));
        }
        match text.find('\0').or_else(|| text.find('\u{fffd}').filter(|_| !is_valid)) {
            Some(at) => {
                Err(fault(line_after(&text[..at]), "this line is not UTF-8 text; save the file as UTF-8"))
            }
            None => Ok(text),
        }
    }

    /// A fault of the whole mod.
    pub(super) fn fault(&self, message: String) -> Fault {
        let own = self.path.as_ref().and_then(|path| path.file_name()).unwrap_or_default().to_string_lossy();
        Place::new(self.id(), self.find(manifest::FILE).unwrap_or(&own), 1).fault(message)
    }

    /// Whether `other` is this mod with other contents. A broken `mod.toml` may have lost its id.
    pub(super) fn is_edited_into(&self, other: &Self) -> bool {
        self.path == other.path
            && (self.path.is_some() || self.id() == other.id())
            && self.files != other.files
    }
}

fn plain_lines(text: Cow<str>) -> Cow<str> {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
}

pub fn has_ending(name: &str, ending: &str) -> bool {
    name.len()
        .checked_sub(ending.len())
        .and_then(|at| name.get(at..))
        .is_some_and(|end| end.eq_ignore_ascii_case(ending))
}

fn is_under(file: &str, folder: &str) -> bool {
    file.split_once('/').is_some_and(|(first, _)| first.eq_ignore_ascii_case(folder))
}

/// What editors, version control and archivers leave about.
pub fn is_hidden(name: &str) -> bool {
    name.starts_with('.') || name == "__MACOSX"
}

fn describe(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => "there is no such file or folder".into(),
        ErrorKind::FileTooLarge => format!("it holds more than {} MB", MAX_BYTES >> 20),
        _ => error.to_string(),
    }
}

/// Files, as they are found, within the limits.
#[derive(Default)]
struct Gathered {
    files: Files,
    bytes: u64,
    entries: usize,
}

impl Gathered {
    fn count(&mut self) -> Result<(), String> {
        self.entries += 1;
        if self.entries > MAX_ENTRIES {
            Err(format!("it holds more than {MAX_ENTRIES} files"))
        } else {
            Ok(())
        }
    }

    fn wants(name: &str) -> bool {
        READ.iter().any(|ending| has_ending(name, ending))
    }

    /// `read` is told how many bytes there is room for.
    fn add(&mut self, name: String, read: impl FnOnce(u64) -> io::Result<Vec<u8>>) -> Result<(), String> {
        let bytes =
            read(MAX_BYTES - self.bytes).map_err(|error| format!("at {name}, {}", describe(&error)))?;
        self.bytes += bytes.len() as u64;
        self.files.insert(name, bytes.into());
        Ok(())
    }

    fn finish(self) -> Result<Files, String> {
        let is_mod =
            self.files.keys().any(|name| has_ending(name, ".lua") || has_ending(name, manifest::FILE));
        if is_mod { Ok(self.files) } else { Err("it holds no .lua file and no mod.toml".into()) }
    }
}

struct Folder<'a> {
    host: &'a dyn Host,
    root: &'a Path,
    /// Links may lead in circles.
    seen: BTreeSet<PathBuf>,
    gathered: Gathered,
}

impl Folder<'_> {
    fn walk(&mut self, folder: &Path, prefix: &str) -> Result<(), String> {
        if !self.seen.insert(folder.into()) {
            return Ok(());
        }
        for path in self.host.list(folder).map_err(|error| format!("cannot list {prefix}: {error}"))? {
            let own = path.file_name().unwrap_or_default().to_string_lossy();
            let is_folder = self.host.entry(&path) == Some(Entry::Folder);
            self.gathered.count()?;
            if is_hidden(&own) || !(is_folder || Gathered::wants(&own)) {
                continue;
            }
            let name = format!("{prefix}{own}");
            let real =
                self.host.resolve(&path).map_err(|error| format!("at {name}, {}", describe(&error)))?;
            if !real.starts_with(self.root) {
                return Err(format!("{name} is a link that leaves the mod's folder; put a copy there"));
            }
            match is_folder {
                true => self.walk(&real, &(name + "/"))?,
                false => self.gathered.add(name, |room| self.host.read(&real, room))?,
            }
        }
        Ok(())
    }
}

fn unzip(bytes: &[u8]) -> Result<Files, String> {
    let damaged = |error| format!("it is not a zip file that the game can read ({error})");
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut gathered = Gathered::default();
    for number in 0..archive.len() {
        gathered.count()?;
        let entry = archive.by_index(number).map_err(damaged)?;
        let name = entry.name().map_err(damaged)?.replace('\\', "/");
        let name = name.trim_start_matches("./").to_owned();
        if name.starts_with('/') || name.contains(':') || name.split('/').any(|part| part == "..") {
            return Err(format!("the path {name:.100} leaves the mod's folder"));
        }
        if entry.is_file() && Gathered::wants(&name) && !name.split('/').any(is_hidden) {
            gathered.add(name, |room| {
                let mut bytes = Vec::new();
                let length = entry.take(room + 1).read_to_end(&mut bytes)?;
                if length as u64 > room { Err(ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
            })?;
        }
    }
    // Zipping a folder, and not its contents, puts everything one level down.
    let files = gathered.finish()?;
    let top = files.keys().next().and_then(|name| name.split_once('/')).map_or("", |(top, _)| top).to_owned();
    if ["", "lib", "tests"].contains(&top.as_str()) || !files.keys().all(|name| is_under(name, &top)) {
        return Ok(files);
    }
    Ok(files.into_iter().map(|(name, bytes)| (name[top.len() + 1..].to_owned(), bytes)).collect())
}
