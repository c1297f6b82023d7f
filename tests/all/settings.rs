//! The settings file outlives editors, damage and other releases.

use pegwright::host::{Host, Memory};
use pegwright::view::input::Command;
use pegwright::view::settings::Settings;

fn load(host: &Memory, text: &str) -> (Settings, Option<String>) {
    host.write(&Settings::path(host), text.as_bytes()).unwrap();
    Settings::load(host)
}

#[test]
fn saved_settings_come_back() {
    let host = Memory::default();
    assert_eq!(Settings::load(&host), (Settings::default(), None));
    let mut settings =
        Settings { game_speed: 2.0, disabled_mods: ["café".into()].into(), ..Settings::default() };
    settings.bindings.bind_key(Command::Hint, "KeyP".into());
    settings.save(&host).unwrap();
    assert_eq!(Settings::load(&host), (settings, None));
}

#[test]
fn a_hand_edited_file_is_completed_and_kept_in_range() {
    let host = Memory::default();
    let text = "\u{feff}{\r\n\"version\": 1, \"game_speed\": 900, \"later\": [1],\r\n\
                \"bindings\": {\"keys\": {\"confirm\": [], \"hint\": [\"Space\"]}}}";
    let (settings, problem) = load(&host, text);
    assert_eq!((settings.game_speed, problem), (*Settings::GAME_SPEED.end(), None));
    assert_eq!(settings.bindings.keys[&Command::Confirm], ["Enter", "NumpadEnter"]);
    settings.save(&host).unwrap();
    assert!(Settings::load(&host).0.unknown.contains_key("later"));
}

#[test]
fn every_unusable_file_is_kept_aside_and_reported() {
    let host = Memory::default();
    let cases = [("{\"version\": 1,\n oops", "line 2"), ("", "EOF"), ("{\"version\": 2}", "newer release")];
    for (n, (text, cause)) in (1..).zip(cases) {
        let (settings, problem) = load(&host, text);
        let (aside, problem) = (format!("settings.unread-{n}.json"), problem.unwrap());
        assert!(problem.contains(cause) && problem.contains(&aside), "{problem}");
        assert_eq!(host.read(&host.home().join(aside), 100).unwrap(), text.as_bytes());
        assert_eq!(settings, Settings::default());
    }
}
