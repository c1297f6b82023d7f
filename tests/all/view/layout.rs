//! Layout is in logical units, the same at every window size, so text is checked once for all sizes.

use super::driver::Driver;
use pegwright::cli::screenshot::{STAGED, stage};
use pegwright::hook::Scripts;
use pegwright::run::Setup;
use pegwright::view::canvas::Rect;
use pegwright::view::input::Device;
use pegwright::view::screens::PAGES;
use pegwright::view::settings::Settings;
use pegwright::view::theme::BODY;

/// A kit that wins each round with one drop and has no shop to think about, which makes staging quick.
const STRONG: &str = r#"
kit { id = "strong", order = -1,
  rules = function(_, rules) rules.offers = 3 rules:meter("A meter", 2, 5) rules:banner("A banner") end,
  on_run_start = function()
    game.give("marble")
    for place = 1, 5 do game.give(game.pool("trinket")[place].id) end
  end,
  on_drop_end = function() game.add_points(SCORE) end,
  refuse = function(_, event) if event.action == "buy" or event.action == "sell" then return "Not today." end end }
"#;

pub fn every_screen() -> impl Iterator<Item = &'static str> {
    STAGED.iter().copied().chain(PAGES.iter().map(|page| page.name))
}

pub fn staged(name: &str, lua: &str, text_size: f64) -> Driver {
    let lua = STRONG.replace("SCORE", if lua.is_empty() { "1e6" } else { "1e300" }) + lua;
    let mut driver = Driver::new(Device::Mouse, None, &lua);
    driver.app.ui.settings.text_size = text_size;
    stage(&mut driver.app, name, Setup::new("layout")).unwrap();
    driver
}

fn assert_clean(lua: &str, text_size: f64) {
    let faults = |name| {
        staged(name, lua, text_size).text_faults().into_iter().map(move |fault| format!("{name}: {fault}"))
    };
    let faults: Vec<_> = every_screen().flat_map(faults).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn no_text_clips_or_overlaps_on_any_screen() {
    assert_clean("", 1.0);
}

#[test]
fn nor_with_60_character_names_a_score_of_1e300_and_the_largest_text() {
    let name = "The Extraordinarily Long-Winded Name Of A Most Ordinary Item";
    let base = crate::support::base();
    let patches =
        base.catalog().defs().iter().map(|def| format!("patch('{}', {{ name = '{name}' }})\n", def.id));
    assert_eq!(name.len(), 60);
    assert_clean(&patches.collect::<String>(), *Settings::TEXT_SIZE.end());
}

#[test]
fn the_check_notices_cut_stray_and_overlapping_text() {
    let mut driver = Driver::new(Device::Mouse, None, "");
    let ui = &mut driver.app.ui;
    ui.clear();
    ui.text(Rect::new(0.0, 0.0, 40.0, 14.0), "Far too many words for so small a box", BODY);
    ui.text(Rect::new(1270.0, 50.0, 200.0, 30.0), "Stray", BODY);
    ui.text(Rect::new(0.0, 100.0, 200.0, 30.0), "One", BODY);
    ui.text(Rect::new(9.0, 104.0, 200.0, 30.0), "Two", BODY);
    let expected =
        ["cut: Far too many words for so small a box", "off the stage: Stray", "overlap: One / Two"];
    assert_eq!(driver.text_faults(), expected);
}
