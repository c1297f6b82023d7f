//! `completions`: a script that teaches a shell the command line.

use super::{Cli, Report};
use clap::CommandFactory;
use serde_json::json;

#[derive(clap::Args)]
pub struct Args {
    shell: clap_complete::Shell,
}

pub fn run(args: &Args) -> Report {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "pegwright", &mut script);
    let text = String::from_utf8_lossy(&script).into_owned();
    Report { json: json!({ "script": text }), text, ..Report::default() }
}
