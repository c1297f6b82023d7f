//! What a command has to say, as JSON or as text, and its exit status.

use crate::hook::{Catalog, Fault};
use crate::run::Event;
use serde::Serialize;
use serde_json::json;
use std::io::Write;
use std::process::ExitCode;

/// Script errors, each listed once, in the order in which they first happened.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Errors(pub Vec<Fault>);

impl Errors {
    /// A script that puts a changing number in its message fills the list only this far.
    const PER_LINE: usize = 10;

    pub fn add(&mut self, fault: &Fault) {
        let here = |other: &&Fault| {
            (&other.source, &other.file, other.line) == (&fault.source, &fault.file, fault.line)
        };
        if !self.0.contains(fault) && self.0.iter().filter(here).count() < Self::PER_LINE {
            self.0.push(fault.clone());
        }
    }

    /// Takes the errors from a real run's events, and passes its `print` output to standard error.
    pub fn hear<'a>(&mut self, events: impl IntoIterator<Item = &'a Event>) {
        for event in events {
            if let Event::Print { id, text } = event {
                complain(&format!("{id}: {text}"));
            }
            self.extend(event.fault());
        }
    }
}

impl<'a> Extend<&'a Fault> for Errors {
    fn extend<I: IntoIterator<Item = &'a Fault>>(&mut self, faults: I) {
        faults.into_iter().for_each(|fault| self.add(fault));
    }
}

/// The result of a command that could run.
#[derive(Default)]
pub struct Report {
    /// An object, printed under `--json` with `errors` added.
    pub json: serde_json::Value,
    /// Printed otherwise, with the errors going to standard error.
    pub text: String,
    pub errors: Errors,
    /// Whether a check failed or a replay differs.
    pub failed: bool,
}

/// Prints a command's result and gives its exit status. `skipped` are the errors of mods that did not load.
pub(super) fn finish(result: Result<Report, String>, skipped: Errors, as_json: bool) -> ExitCode {
    let (output, status) = match result {
        Ok(Report { mut json, text, errors, failed }) => {
            json["errors"] = json!(errors);
            if !as_json {
                errors.0.iter().for_each(|fault| complain(&format!("error: {fault}")));
            }
            (if as_json { json.to_string() } else { text }, u8::from(failed || !errors.0.is_empty()))
        }
        Err(message) => {
            skipped.0.iter().for_each(|fault| complain(&format!("error: {fault}")));
            complain(&format!("error: {message}"));
            // An id that is missing after a mod was skipped is that mod's failure, and not bad usage.
            let status = if !skipped.0.is_empty() && message.starts_with(Catalog::UNKNOWN) { 1 } else { 2 };
            (
                if as_json {
                    json!({ "error": message, "errors": skipped }).to_string()
                } else {
                    String::new()
                },
                status,
            )
        }
    };
    let written =
        if output.is_empty() { Ok(()) } else { writeln!(std::io::stdout(), "{}", output.trim_end()) };
    match written {
        // A reader that closes the pipe early, as `head` does, has had what it wanted.
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
            complain(&format!("error: cannot write the output: {error}"));
            ExitCode::from(2)
        }
        _ => ExitCode::from(status),
    }
}

/// Writes a line to standard error. There is nowhere to report a failure to do so.
pub(super) fn complain(line: &str) {
    let _ = writeln!(std::io::stderr(), "{line}");
}
