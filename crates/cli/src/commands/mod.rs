//! The commands. Each chapter keeps its own in one file.

mod check;
mod compose;
mod convert;
mod count;
mod edge;
mod reasoning;
mod seventeen;
mod solve;
mod verify;

use crate::console::{Console, Outcome};

#[derive(clap::Subcommand)]
pub enum Command {
    Verify(verify::Verify),
    Solve(solve::Solve),
    Count(count::Count),
    Convert(convert::Convert),
    #[command(flatten)]
    Seventeen(seventeen::Command),
    #[command(flatten)]
    Reasoning(reasoning::Command),
    #[command(visible_alias = "deconstruct")]
    Check(check::Check),
    Compose(compose::Compose),
    Daily(compose::Daily),
    #[command(flatten)]
    Edge(edge::Command),
}

impl Command {
    pub fn run(self, console: &Console) -> Outcome {
        match self {
            Self::Verify(command) => command.run(console),
            Self::Solve(command) => command.run(console),
            Self::Count(command) => command.run(console),
            Self::Convert(command) => command.run(console),
            Self::Seventeen(command) => command.run(console),
            Self::Reasoning(command) => command.run(console),
            Self::Check(command) => command.run(console),
            Self::Compose(command) => command.run(console),
            Self::Daily(command) => command.run(console),
            Self::Edge(command) => command.run(console),
        }
    }
}
