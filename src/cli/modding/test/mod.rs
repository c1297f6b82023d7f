//! `mod test`: runs each test of a mod on a fresh run, and reports every failure.

mod bench;
mod compare;
mod functions;
mod types;

pub use functions::FUNCTIONS;
pub use types::{RECORDS, WHO};

use super::problems::{self, Problem};
use crate::cli::report::complain;
use crate::cli::{Env, Report};
use crate::hook::Fault;
use crate::lua::Vm;
use bench::Bench;
use serde_json::json;
use std::path::Path;

pub fn run(env: &Env, path: &Path, filter: &str) -> Result<Report, String> {
    let (sources, source) = super::read(env, path)?;
    let vm = Vm::load(&sources);
    let mut problems: Vec<_> = vm.faults().cloned().map(Problem::error).collect();
    let (has_loaded, filter) = (problems.is_empty(), filter.to_lowercase());
    let mut results = Vec::new();
    for file in source.tests().filter(|_| has_loaded) {
        let mut top_level = Bench::new(&vm, source.id());
        let outcome = vm.run_tests((&source, file), FUNCTIONS, &mut top_level, |name, body| {
            if ![name, file].iter().any(|text| text.to_lowercase().contains(&filter)) {
                return;
            }
            let mut bench = Bench::new(&vm, source.id());
            let failure = body(&mut bench).err();
            bench.printed.iter().for_each(|line| complain(line));
            let found = match (bench.fault, failure) {
                (Some(fault), Some(at)) => {
                    Some((fault, format!("in the test \"{name}\", at {}:{}", at.file, at.line)))
                }
                (fault, failure) => fault
                    .or(failure.map(|fault| *fault))
                    .map(|fault| (fault, format!("in the test \"{name}\""))),
            };
            results.push((file, name.to_owned(), found.is_none()));
            let is_new = |(fault, _): &(Fault, String)| problems.iter().all(|other| other.fault != *fault);
            problems.extend(found.filter(is_new).map(|(fault, note)| Problem::error(fault).noting(note)));
        });
        top_level.printed.iter().for_each(|line| complain(line));
        problems.extend(outcome.err().map(Problem::error));
    }
    if results.is_empty() && problems.is_empty() && !filter.is_empty() {
        return Err(format!("no test has \"{filter}\" in its name or file"));
    }

    let mut report = problems::report(&problems, (&vm, &source), env.json);
    let failed: Vec<_> = results.iter().filter(|(_, _, passed)| !passed).collect();
    let passed = results.len() - failed.len();
    report.text = failed.iter().map(|(file, name, _)| format!("FAILED {file}: {name}\n")).collect();
    report.text += &match (results.len(), problems.len()) {
        (0, 0) => format!("{} has no tests; put them in Lua files under tests/", source.id()),
        (0, errors) => format!("no test was run, because of {}", super::count(errors, "error")),
        _ => format!("{} passed, {} failed", super::count(passed, "test"), failed.len()),
    };
    let tests =
        results.iter().map(|(file, name, passed)| json!({ "file": file, "name": name, "passed": passed }));
    report.json["tests"] = tests.collect();
    (report.json["passed"], report.json["failed"]) = (passed.into(), failed.len().into());
    Ok(report)
}
