/// A span of time in the unit that suits it, such as `3.2 ms` or `14 hours`.
pub fn format_duration(seconds: f64) -> String {
    const UNITS: [(f64, f64, &str); 6] = [
        (2.0 * 31_557_600.0, 31_557_600.0, "years"),
        (2.0 * 86_400.0, 86_400.0, "days"),
        (2.0 * 3600.0, 3600.0, "hours"),
        (120.0, 60.0, "minutes"),
        (1.0, 1.0, "s"),
        (1e-3, 1e-3, "ms"),
    ];
    let fallback = if seconds == 0.0 {
        (0.0, 1.0, "s")
    } else {
        (0.0, 1e-6, "µs")
    };
    let (_, length, name) = UNITS
        .into_iter()
        .find(|&(from, ..)| seconds >= from)
        .unwrap_or(fallback);
    let amount = seconds / length;
    let decimals = usize::from(amount < 9.95 && amount.fract() != 0.0);
    format!("{amount:.decimals$} {name}")
}

#[cfg(test)]
mod tests {
    #[test]
    fn durations_take_the_unit_that_suits_them() {
        let shown =
            [0.0, 2.5e-5, 0.0032, 7.0, 90.0, 600.0, 50_400.0, 1e9].map(super::format_duration);
        assert_eq!(
            shown,
            [
                "0 s",
                "25 µs",
                "3.2 ms",
                "7 s",
                "90 s",
                "10 minutes",
                "14 hours",
                "32 years"
            ]
        );
    }
}
