//! Finds the words of an item's text that deserve colour: amounts, points, mult, money and peg kinds.

use super::Color;
use std::ops::Range;

/// The colour of each sort of keyword.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Keywords {
    pub points: Color,
    pub mult: Color,
    pub money: Color,
    /// Any other number.
    pub number: Color,
    /// Peg kinds, by a lower-case word. It counts, plural too, when it has a capital or "peg" follows.
    pub pegs: Vec<(String, Color)>,
}

impl Keywords {
    /// Byte ranges of `text` with their colours, in order.
    pub fn find(&self, text: &str) -> Vec<(Range<usize>, Color)> {
        let words: Vec<(Range<usize>, String)> = text
            .split_whitespace()
            .map(|word| word.trim_matches(|c| ".,;:!?()\"".contains(c)))
            .map(|word| {
                let start = word.as_ptr() as usize - text.as_ptr() as usize;
                (start..start + word.len(), word.to_lowercase())
            })
            .collect();
        let unit = |word: &str| match word {
            "mult" => Some(self.mult),
            "points" => Some(self.points),
            _ => None,
        };
        let color = |i: usize| {
            let word = words[i].1.as_str();
            let mut following = words[i + 1..].iter().map(|(_, word)| word.as_str());
            let digits = word.trim_start_matches(['+', '-', '−', '×', 'x', '$']);
            if digits.starts_with(|c: char| c.is_ascii_digit()) {
                let money = word.contains('$').then_some(self.money);
                let next = following.next().map(|word| if word == "point" { "points" } else { word });
                return money.or_else(|| unit(next?)).or(Some(self.number));
            }
            let singular =
                word.strip_suffix("ies").map_or(word.trim_end_matches('s').into(), |stem| format!("{stem}y"));
            let kind =
                self.pegs.iter().find(|(name, _)| name == word || *name == singular).map(|(_, color)| *color);
            let capital = text[words[i].0.start..].starts_with(char::is_uppercase);
            unit(word).or(kind.filter(|_| capital || matches!(following.next(), Some("peg" | "pegs"))))
        };
        (0..words.len()).filter_map(|i| Some((words[i].0.clone(), color(i)?))).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_take_the_colour_of_their_unit() {
        let [points, mult, money, number, gold] = [1, 2, 3, 4, 5].map(Color::hex);
        let keywords = Keywords { points, mult, money, number, pegs: vec![("gold".into(), gold)] };
        let text = "×2 mult, 30 points and $3. Gold pegs pay 5% in gold.";
        let found: Vec<_> = keywords.find(text).into_iter().map(|(at, color)| (&text[at], color)).collect();
        let amounts = [("×2", mult), ("mult", mult), ("30", points), ("points", points), ("$3", money)];
        assert_eq!(found, [&amounts[..], &[("Gold", gold), ("5%", number)]].concat());
    }
}
