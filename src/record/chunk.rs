//! Chunks: whole lines of a journal as one gzip member, which carries its own checksum. Members laid
//! end to end are an ordinary gzip file, so a journal grows by appending and `zcat` reads it.

use super::{Error, limits};
use flate2::Compression;
use flate2::bufread::GzDecoder;
use flate2::write::GzEncoder;
use std::io::{ErrorKind, Read, Write};
use std::sync::Arc;

/// See the module.
pub(super) type Chunk = Arc<[u8]>;

/// How every chunk starts.
pub(super) const MAGIC: [u8; 2] = [0x1f, 0x8b];

pub(super) fn deflate(text: &[u8]) -> Chunk {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(text).and_then(|()| encoder.finish()).expect("a vector takes every write").into()
}

/// The text of the first chunk in `bytes`, which moves on to the next.
pub(super) fn inflate(bytes: &mut &[u8]) -> Result<String, Error> {
    let mut text = String::new();
    match GzDecoder::new(bytes).take(limits::CHUNK + 1).read_to_string(&mut text) {
        Ok(length) if length as u64 > limits::CHUNK => {
            Err(Error::TooLarge(limits::CHUNK, "for one inflated chunk"))
        }
        Ok(_) => Ok(text),
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => Err(Error::CutOff),
        Err(error) => Err(Error::Damaged(error.to_string())),
    }
}
