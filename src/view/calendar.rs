//! Times as players read them. They come from the host's clock, in seconds since 1970, UTC.

const DAY: f64 = 86_400.0;

/// The seed that everybody gets on this day, such as `daily-2027-01-15`.
pub fn daily_seed(now: f64) -> String {
    // Counted from 1 March of the year 0, so that a leap day comes last in its year.
    let days = (now / DAY).clamp(0.0, 1e9) as u64 + 719_468;
    let (century, day) = ((4 * days + 3) / 146_097, (4 * days + 3) % 146_097 / 4);
    let (year, day) = (100 * century + (4 * day + 3) / 1461, (4 * day + 3) % 1461 / 4);
    let (month, day) = ((5 * day + 2) / 153, (5 * day + 2) % 153 / 5 + 1);
    format!("daily-{}-{:02}-{day:02}", year + month / 10, (month + 2) % 12 + 1)
}

/// Such as "3 hours ago".
pub fn ago(then: f64, now: f64) -> String {
    let units =
        [("year", 365.25 * DAY), ("month", 30.44 * DAY), ("day", DAY), ("hour", 3600.0), ("minute", 60.0)];
    match units
        .into_iter()
        .map(|(name, length)| (name, ((now - then) / length) as u32))
        .find(|(_, count)| *count > 0)
    {
        Some((name, 1)) => format!("1 {name} ago"),
        Some((name, count)) => format!("{count} {name}s ago"),
        None => "Just now".into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_daily_seed_is_the_date_in_utc() {
        let seeds = [0.0, 951_868_799.0, 951_868_800.0, 1_798_761_599.0, 4_107_542_400.0].map(daily_seed);
        let dates = ["1970-01-01", "2000-02-29", "2000-03-01", "2026-12-31", "2100-03-01"];
        assert_eq!(seeds, dates.map(|date| format!("daily-{date}")));
    }

    #[test]
    fn a_past_time_reads_in_its_largest_unit() {
        let read = [-500.0, 59.0, 60.0, 7300.0, 3.0 * DAY].map(|since| ago(0.0, since));
        assert_eq!(read, ["Just now", "Just now", "1 minute ago", "2 hours ago", "3 days ago"]);
    }
}
