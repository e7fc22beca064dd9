//! When a game was played, from the ways in which replay files say it.

use time::Date;

/// The seconds from 1970 to a year, month, day, hour, minute and second, if they are a date.
pub(super) fn from_parts(parts: [u64; 6]) -> Option<u64> {
    let [year, rest @ ..] = parts;
    let year = (1970..=9999).contains(&year).then_some(year as i32)?;
    let [month, day, hour, minute, second] = rest.map(|part| u8::try_from(part).ok());
    let date = Date::from_calendar_date(year, month?.try_into().ok()?, day?).ok()?;
    // The second is added afterwards, since it may be a leap second.
    let minute_start = date.with_hms(hour?, minute?, 0).ok()?.as_utc().unix_timestamp();
    minute_start.unsigned_abs().checked_add(second.filter(|&second| second <= 60)?.into())
}

/// Reads `22.5.2021.16:39:05`, `2021-05-22T16:39:05`, or the seconds or microseconds since 1970.
pub(super) fn from_text(text: &[u8]) -> Option<u64> {
    let words = str::from_utf8(text).ok()?.split(|symbol: char| !symbol.is_ascii_digit());
    let mut numbers = words.map_while(|word| word.parse::<u64>().ok());
    let parts: [Option<u64>; 6] = core::array::from_fn(|_| numbers.next());
    match parts {
        [Some(count), None, ..] => from_count(count),
        [Some(first), Some(month), Some(third), Some(hour), Some(minute), Some(second)] => {
            from_parts([first.max(third), month, first.min(third), hour, minute, second])
        }
        _ => None,
    }
}

/// Reads the seconds or the microseconds since 1970. A file that has no date holds 0.
pub(super) fn from_count(count: u64) -> Option<u64> {
    match count {
        100_000_000..10_000_000_000 => Some(count),
        100_000_000_000_000..10_000_000_000_000_000 => Some(count / 1_000_000),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_notation_gives_the_same_moment() {
        for text in
            ["1.3.2024.16:39:05:9912", "2024-03-01T16:39:05", "1709311145", "1709311145000001"]
        {
            assert_eq!(super::from_text(text.as_bytes()), Some(1_709_311_145), "{text}");
        }
        for text in ["", "0", "2024-13-01T16:39:05", "2024-03-01", "W8H11M7"] {
            assert_eq!(super::from_text(text.as_bytes()), None, "{text}");
        }
    }

    #[test]
    fn a_day_past_the_end_of_its_month_is_no_date() {
        let midnight = |year, month, day| super::from_parts([year, month, day, 0, 0, 0]);
        assert_eq!(midnight(2024, 2, 29), Some(1_709_164_800));
        assert_eq!(midnight(2023, 12, 31), Some(1_703_980_800));
        for (year, month, day) in [(2023, 2, 29), (2100, 2, 29), (2024, 4, 31), (2024, 1, 0)] {
            assert_eq!(midnight(year, month, day), None, "{year}-{month}-{day}");
        }
    }
}
