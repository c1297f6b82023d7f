//! A replay as a file, and reading its entries one at a time.

use super::chunk::{self, Chunk};
use super::entry::Entry;
use super::error::{Header, check_size, read_file};
use super::{Error, Save, limits};
use crate::host::Host;
use std::path::Path;
use std::sync::Arc;

/// A whole journal, from its header to its end. It stays deflated, and clones share it.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    /// At least one.
    pub(super) chunks: Arc<[Chunk]>,
}

impl Replay {
    /// What the name of a replay's file ends in.
    pub const EXTENSION: &str = "pegreplay";

    /// Reads a replay's file, or a save's for the replay in it. An error names the file.
    pub fn load(host: &dyn Host, path: &Path) -> Result<Self, Error> {
        let read = |bytes: Vec<u8>| Self::either(&bytes, |bytes| Save::read_beside(host, path, bytes));
        read_file(host, path).and_then(read).map_err(|error| error.at(path))
    }

    /// As [`Replay::load`], from a file's bytes.
    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        Self::either(bytes, Save::read)
    }

    /// The contents of its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.chunks.concat()
    }

    fn either(bytes: &[u8], read_save: impl FnOnce(&[u8]) -> Result<Save, Error>) -> Result<Self, Error> {
        if bytes.starts_with(&chunk::MAGIC) {
            return Self::split(bytes);
        }
        match read_save(bytes) {
            Err(Error::Foreign(_)) => Err(Error::Foreign("replay")),
            save => save?.replay,
        }
    }

    /// Checks the header, each chunk's checksum, the limits and the end, but not yet each line.
    pub(super) fn split(mut bytes: &[u8]) -> Result<Self, Error> {
        check_size(bytes.len())?;
        let (mut chunks, mut total) = (Vec::<Chunk>::new(), 0);
        while chunks.is_empty() || !bytes.is_empty() {
            let before = bytes;
            let text = chunk::inflate(&mut bytes)?;
            if chunks.is_empty() {
                Header::check(text.lines().next().unwrap_or_default(), "replay")?;
            }
            // An empty chunk takes time to inflate too.
            total += text.len().max(1024) as u64;
            if total > limits::JOURNAL {
                return Err(Error::TooLarge(limits::JOURNAL, "once inflated"));
            }
            chunks.push(before[..before.len() - bytes.len()].into());
        }
        let replay = Self { chunks: chunks.into() };
        replay.ending().map(|_| replay)
    }

    /// The last chunk's text before its last line, and the step and the hash in that line.
    pub(super) fn ending(&self) -> Result<(String, u64, String), Error> {
        let mut text = chunk::inflate(&mut &*self.chunks[self.chunks.len() - 1])?;
        let last = text.split_off(text.trim_end().rfind('\n').map_or(0, |newline| newline + 1));
        match serde_json::from_str(&last) {
            Ok(Entry::End(step, hash)) => Ok((text, step, hash)),
            _ => Err(Error::CutOff),
        }
    }
}

/// A place in a journal: a chunk, and a byte of its text.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cursor {
    pub chunk: usize,
    pub byte: usize,
}

/// Holds one inflated chunk and one parsed entry, however long the replay.
pub(super) struct Reader {
    replay: Replay,
    text: String,
    /// Where `next` is.
    pub cursor: Cursor,
    /// The bytes of its line.
    length: usize,
    /// `None` after the last entry, or after a line that could not be read.
    pub next: Option<Entry<'static>>,
}

impl Reader {
    pub fn new(replay: &Replay, cursor: Cursor) -> Result<Self, Error> {
        let text = chunk::inflate(&mut &*replay.chunks[cursor.chunk])?;
        let is_header = cursor.chunk == 0 && cursor.byte == 0;
        let length = if is_header { line(&text, 0).len() } else { 0 };
        let mut reader = Self { replay: replay.clone(), text, cursor, length, next: None };
        reader.take().map(|_| reader)
    }

    /// Gives `next`, and reads the entry after it.
    pub fn take(&mut self) -> Result<Option<Entry<'static>>, Error> {
        let taken = self.next.take();
        self.cursor.byte += std::mem::take(&mut self.length);
        while self.cursor.byte >= self.text.len() {
            let Some(chunk) = self.replay.chunks.get(self.cursor.chunk + 1) else { return Ok(taken) };
            self.text = chunk::inflate(&mut &**chunk)?;
            self.cursor = Cursor { chunk: self.cursor.chunk + 1, byte: 0 };
        }
        let line = line(&self.text, self.cursor.byte);
        self.length = line.len();
        let unreadable =
            |error| Error::Damaged(format!("cannot read the entry `{:.60}`: {error}", line.trim()));
        self.next = Some(serde_json::from_str(line).map_err(unreadable)?);
        Ok(taken)
    }
}

/// The line that starts at this byte, with its newline.
fn line(text: &str, start: usize) -> &str {
    text[start..].split_inclusive('\n').next().unwrap_or_default()
}
