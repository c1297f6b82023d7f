//! Seeded fuzzing of the save and replay readers. Real files are changed in ways that keep them JSON,
//! so that most get past the parser, and whatever opens is played on. Nothing may panic.

use crate::recording::*;
use crate::support::base;
use pegwright::forecast;
use pegwright::hook::{Id, Scripts};
use pegwright::math::Stream;
use pegwright::record::{Game, Player, Replay, Save};
use pegwright::run::{Action, Edit, Purchase, Setup};
use serde_json::{Value, json};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;
use std::time::{Duration, Instant};

struct Dice(Stream, u64);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        self.1 += 1;
        self.0.between(self.1, 0, count as i64 - 1) as usize
    }

    fn pick<'a, T>(&mut self, from: &'a [T]) -> &'a T {
        &from[self.below(from.len())]
    }

    /// A part of a value, reached by a random walk, so that a long list does not crowd out the rest.
    fn part<'a>(&mut self, value: &'a mut Value, stop: usize) -> &'a mut Value {
        let count = value.as_array().map(Vec::len).or(value.as_object().map(|map| map.len())).unwrap_or(0);
        if count == 0 || self.below(stop) == 0 {
            return value;
        }
        let (place, stop) = (self.below(count), 8);
        match value {
            Value::Array(list) => self.part(&mut list[place], stop),
            Value::Object(map) => self.part(map.values_mut().nth(place).unwrap(), stop),
            leaf => leaf,
        }
    }

    /// Changes one part of `value`, perhaps to the part that is at the same place in `donor`.
    fn mutate(&mut self, value: &mut Value, mut donor: Value) {
        let twin = Dice(self.0, self.1).part(&mut donor, 1000).clone();
        let part = self.part(value, 1000);
        let whole =
            [0, 1, 2, 3, 7, 64, 300, 5001, 65536, u32::MAX >> 4, u32::MAX >> 2, u32::MAX >> 1, u32::MAX];
        let huge = [json!(-1), json!(1u64 << 40), json!(i64::MAX), json!(i64::MIN), json!(u64::MAX)];
        let real = [0.0, -0.0, 5e-324, 1e-160, 1e-9, 0.5, 400.0, 1e6, 1e160, f64::MAX];
        match (self.below(6), &mut *part) {
            (0, _) => *part = twin,
            (1 | 2, Value::Array(list)) if !list.is_empty() => _ = list.remove(self.below(list.len())),
            (3, Value::Array(list)) if !list.is_empty() => {
                list.extend(vec![self.pick(list).clone(); *self.pick(&[1, 40])])
            }
            (4, Value::Array(list)) => list.reverse(),
            (_, Value::Array(list)) => list.clear(),
            (1..4, Value::Object(map)) if !map.is_empty() => {
                let key = map.keys().nth(self.below(map.len())).unwrap().clone();
                map.remove(&key);
            }
            (_, Value::Bool(flag)) => *flag ^= true,
            (1, Value::Number(_)) => *part = self.pick(&huge).clone(),
            (_, Value::Number(n)) if n.is_f64() => *part = json!(self.pick(&real) * self.pick(&[1.0, -1.0])),
            (_, Value::Number(_)) => *part = json!(self.pick(&whole)),
            (1..5, Value::String(_)) => {
                let words = [
                    "",
                    "é:",
                    "tiny:dot",
                    "tiny:game",
                    "tiny:mirror",
                    "tiny:pit",
                    "base:plain",
                    "aim",
                    "flight",
                ];
                *part = json!(
                    self.pick(&[&words[..], &["shop", "choose", "payout", "ball", "peg", "rules"]].concat())
                );
            }
            _ => *part = Value::Null,
        }
    }

    /// Now and then, cuts the bytes or changes one.
    fn garble(&mut self, mut bytes: Vec<u8>) -> Vec<u8> {
        let place = self.below(bytes.len());
        match self.below(40) {
            0 => bytes.truncate(place),
            1 => bytes[place] = self.below(256) as u8,
            _ => {}
        }
        bytes
    }
}

struct Sample {
    scripts: Rc<dyn Scripts>,
    save: Value,
    /// The journal's lines, without its hashes, which would stop a changed replay early.
    lines: Vec<String>,
}

/// Games of every mode, stopped at many points, some after a rewind.
fn samples() -> Vec<Sample> {
    let (tiny, base): (_, Rc<dyn Scripts>) = (tiny(), Rc::new(base()));
    let sample = |nth: u64| {
        let scripts = if nth % 4 == 3 { &base } else { &tiny }.clone();
        let mode = (nth % 8 == 7).then(|| Id::new("base:space_pong"));
        let mut game = Game::new(&Setup { mode, ..Setup::new(&nth.to_string()) }, scripts.clone()).unwrap();
        play(&mut game, if mode.is_some() { nth / 8 } else { nth });
        match nth % 5 {
            0 => _ = game.rewind(),
            1 => _ = game.apply(&Action::Edit(Edit::Shop)),
            _ => {}
        }
        let text = unzip(&game.replay().to_bytes());
        let lines = text.lines().filter(|line| !line.starts_with(r#"{"hash""#)).map(str::to_owned).collect();
        Sample { scripts, save: serde_json::from_slice(&game.save().unwrap()).unwrap(), lines }
    };
    (0..64).map(sample).collect()
}

/// True if the changed file opened.
type Case = fn(&mut Dice, &[Sample]) -> bool;

fn save_case(dice: &mut Dice, samples: &[Sample]) -> bool {
    let Sample { scripts, save, .. } = dice.pick(samples);
    let mut save = save.clone();
    for _ in 0..=dice.below(3) {
        let place = *dice.pick(&["", "/run", "/run", "/run", "/run/board", "/run/board/world"]);
        let donor = dice.pick(samples).save.pointer(place).unwrap().clone();
        save.pointer_mut(place).into_iter().for_each(|part| dice.mutate(part, donor.clone()));
    }
    let text = save.to_string();
    let at_limit =
        [1 << 40, u32::MAX as u64 >> 4, u32::MAX as u64 >> 2].iter().any(|n| text.contains(&n.to_string()));
    let opened = Save::read(&dice.garble(text.into_bytes()));
    let Ok(mut game) = opened.and_then(|save| Game::resume_without(&save, scripts.clone())) else {
        return false;
    };
    let run = game.run();
    forecast::guide(run, 1234.into(), &**scripts);
    run.price(Purchase::Buy(0), &**scripts, None);
    play(&mut game, 12);
    // What opened must stay a run that can be saved and opened again, unless a counter was at its very limit.
    if !at_limit {
        assert_eq!(resumed(&game, scripts).run().hash(), game.run().hash());
    }
    true
}

fn replay_case(dice: &mut Dice, samples: &[Sample]) -> bool {
    let Sample { scripts, lines, .. } = dice.pick(samples);
    let mut lines = lines.clone();
    for _ in 0..=dice.below(3) {
        // Most lines are plain hits, so look longer for the others.
        let kind = *dice
            .pick(&["", "", "catalog", "restore", "action", "build", "rules", "_peg\"", "_ball\"", "writes"]);
        let places: Vec<_> = (0..lines.len()).filter(|&place| lines[place].contains(kind)).collect();
        let (place, other) = (if places.is_empty() { 1 } else { *dice.pick(&places) }, dice.pick(samples));
        let parse = |line: &str| serde_json::from_str::<Value>(line).unwrap();
        let (mut entry, donor) = (parse(&lines[place]), parse(dice.pick::<String>(&other.lines)));
        match (dice.below(8), entry.pointer_mut("/call/4"), donor.pointer("/call/4")) {
            (0, ..) => lines.insert(place + 1, donor.to_string()),
            (1..4, Some(reply), Some(other)) => {
                reply.clone_from(other);
                dice.mutate(reply, other.clone());
            }
            _ => dice.mutate(&mut entry, donor),
        }
        lines[place] = entry.to_string();
    }
    let Ok(replay) = Replay::read(&dice.garble(zip(&lines.join("\n")))) else { return false };
    _ = replay.verify(&**scripts).map(|report| report.diverged.map(|found| found.to_string()));
    let Ok(mut player) = Player::new(&replay) else { return false };
    player.seek(dice.below(4) as u32);
    player.update(5.0);
    true
}

/// Runs cases until `enough` says so, and fails with the number of each one that panicked.
fn fuzz(case: Case, enough: impl Fn(u64) -> bool) {
    let (samples, mut opened, mut failed, mut slowest) = (samples(), 0, vec![], (Duration::ZERO, 0));
    let first = std::env::var("PEGWRIGHT_FUZZ_FROM").map_or(0, |first| first.parse().unwrap());
    let mut count = 0;
    while !enough(count) && failed.len() < 20 {
        let (nth, start) = (first + count, Instant::now());
        match catch_unwind(AssertUnwindSafe(|| {
            case(&mut Dice(Stream::new("fuzz").numbered(nth), 0), &samples)
        })) {
            Ok(did_open) => opened += u64::from(did_open),
            Err(_) => failed.push(nth),
        }
        (count, slowest) = (count + 1, slowest.max((start.elapsed(), nth)));
    }
    println!("{count} cases, {opened} opened; the slowest was {slowest:?}");
    assert_eq!(failed, [0u64; 0], "repeat a case with PEGWRIGHT_FUZZ_FROM");
    assert!(opened > count / 10 && opened < count);
}

fn for_ten_minutes(case: Case) {
    let start = Instant::now();
    fuzz(case, |_| start.elapsed() > Duration::from_secs(600));
}

#[test]
fn changed_saves_are_refused_or_play_on() {
    fuzz(save_case, |count| count == 400);
}

#[test]
fn changed_replays_are_refused_or_play() {
    fuzz(replay_case, |count| count == 400);
}

#[test]
#[ignore = "ten minutes"]
fn ten_minutes_of_saves() {
    for_ten_minutes(save_case);
}

#[test]
#[ignore = "ten minutes"]
fn ten_minutes_of_replays() {
    for_ten_minutes(replay_case);
}
