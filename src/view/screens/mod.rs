//! The screens. To add one: a file with a [`Screen`], and a line in [`PAGES`].

mod attract;
mod bag;
mod collection;
mod history;
mod mods;
mod new_run;
mod parts;
mod pause;
mod play;
mod saves;
mod settings;
mod title;
mod watch;
mod workshop;

pub use bag::Bag;
pub use pause::Pause;
pub use play::Play;
pub use title::Title;
pub use watch::Watch;

use super::Shell;
use super::art::Cabinet;
use super::ui::Ui;
use parts::CORNER;

/// A page in a browser has nothing to quit to.
const CAN_QUIT: bool = !cfg!(target_family = "wasm");

/// One screen's own state.
pub trait Screen {
    /// For tests and `screenshot`.
    fn name(&self) -> &'static str;

    /// Describes the screen, and reacts to this pass's event and time.
    fn frame(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go;

    /// Whether the screen beneath still shows, frozen.
    fn is_overlay(&self) -> bool {
        false
    }

    /// The table over which a script's error is shown, since no control is there.
    fn error_table(&self) -> Option<Cabinet> {
        Some(Cabinet::PLAY)
    }
}

/// Where to go after a pass.
pub enum Go {
    Stay,
    /// Opens a screen over this one.
    Open(Box<dyn Screen>),
    /// Closes this screen.
    Back,
    /// Closes every screen but the title, and opens this one.
    Switch(Box<dyn Screen>),
    /// Closes every screen but the title.
    Title,
}

impl Go {
    pub fn back_if(back: bool) -> Self {
        if back { Self::Back } else { Self::Stay }
    }
}

/// A screen that menus and `screenshot` can open by name.
pub struct Page {
    pub name: &'static str,
    pub label: &'static str,
    pub icon: &'static str,
    /// Whether the title screen and the pause menu list it.
    pub on_title: bool,
    pub on_pause: bool,
    pub open: fn(&mut Ui, &mut Shell) -> Box<dyn Screen>,
}

/// In the order of the menus.
#[rustfmt::skip]
pub const PAGES: &[Page] = &[
    Page { name: "new-run", label: "New run", icon: "play", on_title: false, on_pause: false, open: |_, _| Box::new(new_run::NewRun::default()) },
    Page { name: "saves", label: "Unfinished runs", icon: "save", on_title: false, on_pause: false, open: |_, shell| Box::new(saves::Saves::new(shell)) },
    Page { name: "settings", label: "Settings", icon: "cog", on_title: true, on_pause: true, open: |_, _| Box::new(settings::Settings::default()) },
    Page { name: "collection", label: "Collection", icon: "open-book", on_title: true, on_pause: true, open: |_, _| Box::new(collection::Collection::default()) },
    Page { name: "history", label: "History", icon: "trophy", on_title: true, on_pause: false, open: |_, shell| Box::new(history::History::new(shell)) },
    Page { name: "mods", label: "Mods", icon: "puzzle", on_title: true, on_pause: false, open: |_, _| Box::new(mods::Mods::default()) },
    Page { name: "workshop", label: "Workshop", icon: "hammer-nails", on_title: true, on_pause: true, open: workshop::Workshop::open },
];

/// Goes to the page called `name`, if there is one.
pub fn open(name: &str, ui: &mut Ui, shell: &mut Shell) -> Go {
    page(name).map_or(Go::Stay, |page| Go::Open((page.open)(ui, shell)))
}

pub fn page(name: &str) -> Option<&'static Page> {
    PAGES.iter().find(|page| page.name == name)
}
