//! Errors and warnings, shown as a compiler shows them: the message, the source line and the mend.

use crate::cli::report::complain;
use crate::cli::{Errors, Report};
use crate::hook::Fault;
use crate::lua::{Mod, Vm};
use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use serde_json::json;
use std::io::IsTerminal;
use std::ops::Range;
use std::path::Path;

/// Something wrong, and where.
#[derive(Clone)]
pub struct Problem {
    pub fault: Fault,
    pub is_error: bool,
    /// How it came to light, if that helps to mend it.
    pub note: String,
    /// The mod that holds its file, if that is known for sure. Two mods may have files of one name.
    pub mod_id: Option<String>,
}

impl Problem {
    pub fn error(fault: Fault) -> Self {
        Self { fault, is_error: true, note: String::new(), mod_id: None }
    }

    pub fn warning(fault: Fault) -> Self {
        Self { is_error: false, ..Self::error(fault) }
    }

    pub fn within(self, mod_id: &str) -> Self {
        Self { mod_id: Some(mod_id.into()), ..self }
    }

    pub fn noting(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }

    fn render(&self, source: &Mod, renderer: &Renderer) -> String {
        let Fault { file, line, message, .. } = &self.fault;
        let (title, mend) = message.split_once("; ").unwrap_or((message, ""));
        let level = if self.is_error { Level::ERROR } else { Level::WARNING };
        let mut group = Group::with_title(level.primary_title(title));
        let path = shown_path(source, file);
        let text = source.text(file).unwrap_or_default();
        match (*line as usize).checked_sub(1).and_then(|index| text.lines().nth(index)) {
            Some(text) => {
                let mark = AnnotationKind::Primary
                    .span(culprit(text, title))
                    .label((!mend.is_empty()).then_some(mend));
                group = group
                    .element(Snippet::source(text).line_start(*line as usize).path(&path).annotation(mark));
            }
            None => {
                group = group.element(Origin::path(&path));
                group = group.elements((!mend.is_empty()).then(|| Level::HELP.message(mend)));
            }
        }
        renderer.render(&[group.elements((!self.note.is_empty()).then(|| Level::NOTE.message(&self.note)))])
    }
}

/// A path that a terminal or an editor can open, where the mod is a folder or a single script.
fn shown_path(source: &Mod, file: &str) -> String {
    match &source.path {
        Some(path) if path.file_name() == Some(file.as_ref()) => path.display().to_string(),
        Some(path) if path == Path::new(".") => file.into(),
        Some(path) => path.join(file).display().to_string(),
        None => format!("{}:{file}", source.id()),
    }
}

/// The last name that the message quotes and the line holds, or else the whole line.
fn culprit(line: &str, message: &str) -> Range<usize> {
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let find = |name: &str| {
        let places = line.match_indices(name).map(|(at, _)| at..at + name.len());
        places
            .into_iter()
            .find(|at| !line[..at.start].ends_with(is_word) && !line[at.end..].starts_with(is_word))
    };
    let quoted: Vec<_> =
        message.split(['`', '\'', '"']).skip(1).step_by(2).filter(|name| !name.is_empty()).collect();
    quoted.into_iter().rev().find_map(find).unwrap_or(line.len() - line.trim_start().len()..line.len())
}

/// Prints the problems unless JSON is wanted, and gives a report with their verdict.
pub fn report(problems: &[Problem], (vm, own): (&Vm, &Mod), as_json: bool) -> Report {
    let faults = |is_error| {
        problems.iter().filter(move |problem| problem.is_error == is_error).map(|problem| &problem.fault)
    };
    let failed = faults(true).next().is_some();
    if as_json {
        let json = json!({ "warnings": faults(false).collect::<Vec<_>>() });
        return Report { json, errors: Errors(faults(true).cloned().collect()), failed, ..Report::default() };
    }
    let in_colour = std::io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
    let renderer = if in_colour { Renderer::styled() } else { Renderer::plain() };
    for problem in problems {
        let known = problem.mod_id.as_ref().and_then(|id| vm.sources().get(id));
        let source = known.or_else(|| vm.mod_of(&problem.fault)).map_or(own, |source| source);
        complain(&(problem.render(source, &renderer) + "\n"));
    }
    Report { failed, ..Report::default() }
}
