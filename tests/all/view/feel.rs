use super::driver::Driver;
use super::play::{EASY, hard, shoot};
use pegwright::run::Phase;
use pegwright::view::Request;
use pegwright::view::input::{Command, Device};
use pegwright::view::sound::{self, Cue};

/// Plays a drop at 60 frames a second. Gives its sounds, and the steps taken in each frame of flight.
fn listen(driver: &mut Driver) -> (Vec<Cue>, Vec<u64>) {
    driver.app.requests();
    shoot(driver, 2);
    let mut steps = vec![];
    while driver.app.screen() == "drop" {
        let before = driver.run().step;
        driver.app.update(1.0 / 60.0);
        steps.extend((driver.run().phase == Phase::Flight).then(|| driver.run().step - before));
    }
    let cue = |request| {
        if let Request::Sound(sound::Command::Play { cue, .. }) = request { Some(cue) } else { None }
    };
    (driver.app.requests().into_iter().filter_map(cue).collect(), steps)
}

#[test]
fn hits_rise_in_pitch_and_then_trinkets_fire_in_order_before_the_total() {
    let (cues, _) = listen(&mut Driver::new(Device::Mouse, Some("feel"), &hard()));
    let hits: Vec<_> =
        cues.iter().filter_map(|cue| if let Cue::PegHit(n) = cue { Some(*n) } else { None }).collect();
    assert!(hits.len() > 2 && hits.is_sorted_by(|a, b| a < b), "{hits:?}");
    let place = |wanted: Cue| cues.iter().position(|cue| *cue == wanted).unwrap();
    assert!([Cue::Launch, Cue::Trinket(0), Cue::Trinket(1), Cue::Pop(0), Cue::Total].map(place).is_sorted());
}

#[test]
fn only_the_hit_that_clears_the_round_slows_the_clock() {
    let slow_frames = |lua: &str| {
        let (cues, steps) = listen(&mut Driver::new(Device::Mouse, Some("feel"), lua));
        (cues.contains(&Cue::SlowMotion), steps.iter().filter(|steps| **steps <= 1).count() > 20)
    };
    assert_eq!(slow_frames(&EASY.replace("rules.target = 0", "rules.target = 0.01")), (true, true));
    assert_eq!(slow_frames(&hard()), (false, false));
}

#[test]
fn holding_fast_forward_takes_more_steps_a_frame() {
    let mut driver = Driver::new(Device::Mouse, Some("feel"), &hard());
    driver.hold(Command::FastForward, true);
    assert!(listen(&mut driver).1.iter().all(|steps| (15..=17).contains(steps)));
}

#[test]
fn a_trinket_flashes_at_most_three_times_a_second_at_any_speed() {
    let busy = r#"trinket { id = "busy", on_launch = function() game.after(0.01) end,
      on_timer = function() game.add_points(1) game.after(0.01) end }"#;
    let lua = hard().replace(r#""first", "second""#, r#""busy""#) + busy;
    let mut driver = Driver::new(Device::Mouse, Some("feel"), &lua);
    driver.app.ui.settings.game_speed = 4.0;
    let (cues, frames) = listen(&mut driver);
    // Its sound and its flash start together.
    let flashes = cues.iter().filter(|cue| **cue == Cue::Trinket(0)).count();
    assert!((2..=frames.len() / 20 + 1).contains(&flashes), "{flashes} in {} frames", frames.len());
}

#[test]
fn each_lesson_is_taught_once_in_the_words_of_the_device() {
    let mut driver = Driver::new(Device::Pad, Some("learn"), "");
    assert!(driver.shows("launch with A"));
    shoot(&mut driver, 0);
    driver.settle();
    driver.wait(1.0);
    assert!(driver.shows("points × mult") || driver.app.screen() == "payout");
    driver.app.close();
    let options = pegwright::view::Options { seed: Some("again".into()), ..Default::default() };
    assert!(!Driver::on(driver.host.clone(), Device::Pad, options).shows("launch with"));
}
