//! A journal as it is written: sealed chunks, which never change, and the lines since the last one.

use super::chunk::{self, Chunk};
use super::entry::Entry;
use super::replay::{Cursor, Replay};
use super::{Error, VERSION};
use crate::run::Run;

/// Bytes of text at which a chunk is sealed even in mid-drop. It bounds what one autosave has to write.
const FULL: usize = 256 << 10;

/// See the module.
#[derive(Clone)]
pub(super) struct Journal {
    pub chunks: Vec<Chunk>,
    pub open: Vec<u8>,
}

impl Journal {
    pub fn new() -> Self {
        let header = format!("{{\"pegwright\":\"replay\",\"version\":{VERSION}}}\n");
        Self { chunks: vec![], open: header.into() }
    }

    /// The journal that a replay was made from, and the step and the hash at which it ends.
    pub fn reopen(replay: &Replay) -> Result<(Self, (u64, String)), Error> {
        let (open, step, hash) = replay.ending()?;
        let chunks = replay.chunks[..replay.chunks.len() - 1].to_vec();
        let mut journal = Self { chunks, open: open.into() };
        if journal.chunks.is_empty() {
            journal.seal();
        }
        Ok((journal, (step, hash)))
    }

    pub fn write(&mut self, entry: &Entry) {
        entry.write(&mut self.open);
        if self.open.len() >= FULL {
            self.seal();
        }
    }

    pub fn write_hash(&mut self, run: &Run) {
        self.write(&Entry::Hash(run.step, run.hash()));
    }

    pub fn write_restore(&mut self, run: &Run) {
        self.write(&Entry::Restore(Box::new(run.clone())));
    }

    pub fn seal(&mut self) {
        if !self.open.is_empty() {
            self.chunks.push(chunk::deflate(&self.open));
            self.open.clear();
        }
    }

    /// Where the next entry will be.
    pub fn cursor(&self) -> Cursor {
        Cursor { chunk: self.chunks.len(), byte: self.open.len() }
    }

    /// The journal so far, ending at `run`.
    pub fn replay(&self, run: &Run) -> Replay {
        Replay { chunks: self.chunks.iter().cloned().chain([last_chunk(self.open.clone(), run)]).collect() }
    }
}

/// The chunk that makes a journal's sealed ones a replay.
pub(super) fn last_chunk(mut open: Vec<u8>, run: &Run) -> Chunk {
    Entry::End(run.step, run.hash()).write(&mut open);
    chunk::deflate(&open)
}
