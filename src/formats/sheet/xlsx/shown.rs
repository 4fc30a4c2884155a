//! A cell's value as its number format shows it.
//!
//! The formats are `ssfmt`'s work. Where it parts from both Excel and LibreOffice, it is either
//! corrected here or not trusted.

use std::borrow::Cow;

use calamine::DataRef;
use ssfmt::ast::{DatePart, FormatPart, FractionDenom, LocaleCode, Section};
use ssfmt::{DateSystem, FormatOptions, NumberFormat};

/// Excel's own limit.
const LONGEST_FORMAT: usize = 255;
/// Formats with a lower id are built in, and their codes need not be in the file.
const FIRST_CUSTOM_ID: u32 = 164;
/// The built-in date, and date and time, that each computer shows as its region writes them.
const REGIONAL_IDS: [u32; 2] = [14, 22];
/// The day after 9999-12-31.
const END_OF_DATES: f64 = 2_958_466.0;

/// How the cells of one style are shown.
pub(super) enum CellFormat {
    General,
    Known(NumberFormat),
    /// It is damaged, or it depends on the computer or on a language.
    Unknown,
}

impl CellFormat {
    pub(super) fn new(format: Option<&calamine::NumberFormat>) -> Self {
        format.map_or(Self::General, |format| {
            Self::of_code(&format.format_code, format.format_id.unwrap_or(0))
        })
    }

    fn of_code(code: &str, id: u32) -> Self {
        let is_general = code.is_empty() || code == "@" || code.eq_ignore_ascii_case("general");
        let lacks_code = code == "General" && (1..FIRST_CUSTOM_ID).contains(&id);
        if lacks_code || REGIONAL_IDS.contains(&id) || code.len() > LONGEST_FORMAT {
            return Self::Unknown;
        } else if is_general {
            return Self::General;
        }
        // It would take an empty section, which shows nothing, for General.
        let sections =
            code.split(';').map(|section| if section.is_empty() { "\" \"" } else { section });
        let format = NumberFormat::parse(&sections.collect::<Vec<_>>().join(";")).ok();
        format.filter(|format| is_trusted(code, format)).map_or(Self::Unknown, Self::Known)
    }

    /// What the sheet shows for `value`, or else `Err` with a plain spelling of it.
    pub(super) fn show<'a>(
        &self,
        value: &'a DataRef<'_>,
        dates: DateSystem,
    ) -> Result<Cow<'a, str>, String> {
        let number = match value {
            DataRef::Empty => return Ok("".into()),
            DataRef::SharedString(text) => return Ok((*text).into()),
            DataRef::String(text) => return Ok(text.into()),
            DataRef::Bool(value) => return Ok(if *value { "TRUE" } else { "FALSE" }.into()),
            DataRef::Error(error) => return Ok(error.to_string().into()),
            DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => return Err(text.clone()),
            DataRef::Int(number) => *number as f64,
            DataRef::Float(number) => *number,
            DataRef::DateTime(time) => time.as_f64(),
        };
        let is_date = matches!(value, DataRef::DateTime(_));
        let options = FormatOptions { date_system: dates, ..FormatOptions::default() };
        let shown = match self {
            Self::General => Some(general(number)),
            Self::Known(format) => formatted(format, number, &options),
            Self::Unknown => None,
        };
        shown.map(Cow::from).ok_or_else(|| {
            let iso = NumberFormat::parse(iso_format(number)).ok().filter(|_| is_date);
            iso.and_then(|iso| formatted(&iso, number, &options)).unwrap_or_else(|| general(number))
        })
    }
}

/// With the 15 digits that spreadsheets keep, which hides the error in 0.1 + 0.2. How many of them
/// are seen depends on the column's width.
fn general(number: f64) -> String {
    match number.fract() {
        0.0 => number.to_string(),
        _ => format!("{number:.14e}").parse().unwrap_or(number).to_string(),
    }
}

fn iso_format(days: f64) -> &'static str {
    let has_seconds = (days * 86_400.0).round() % 60.0 != 0.0;
    match (days < 1.0, has_seconds) {
        _ if days >= 1.0 && days.fract() == 0.0 => "yyyy-mm-dd",
        (true, false) => "h:mm",
        (true, true) => "h:mm:ss",
        (false, false) => "yyyy-mm-dd hh:mm",
        (false, true) => "yyyy-mm-dd hh:mm:ss",
    }
}

fn formatted(format: &NumberFormat, number: f64, options: &FormatOptions) -> Option<String> {
    let sections = format.sections();
    let range = match sections.iter().any(|section| section.condition.is_some()) {
        _ if format.is_date_format() => 0.0..END_OF_DATES,
        // Under a condition, it loses the minus sign.
        true => 0.0..1e15,
        false => -1e15..1e15,
    };
    let show = |number: f64| format.try_format(number, options).ok();
    // 1.005 is stored as a little less, and spreadsheets still round it up.
    let nudge = if number.fract() == 0.0 { 1.0 } else { 1.0 + 2.0 * f64::EPSILON };
    let mut text = range.contains(&number).then(|| show(number * nudge))??;
    // It writes 9.999 as 10.00E+00.
    let is_scientific = |part: &FormatPart| matches!(part, FormatPart::Scientific { .. });
    if sections.iter().any(|section| section.parts.iter().any(is_scientific))
        && let Some((digits, _)) = text.split_once(['E', 'e'])
        && digits.replace(['0', '.', '-', ' '], "") == "1"
        && digits.trim_start_matches(['-', ' ']).starts_with("10")
    {
        text = show(10_f64.powf(number.abs().log10().round()).copysign(number))?;
    }
    if number < 0.0 && sections.len() == 1 && show(-number * nudge) == show(0.0) {
        text = show(0.0)?;
    }
    // Runs of spaces only line the digits up.
    Some(text.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" "))
}

fn is_trusted(code: &str, format: &NumberFormat) -> bool {
    /// East Asian digits and weekdays, and a dot after the hour, which it drops.
    const UNKNOWN_CODES: [&str; 4] = ["[dbnum", "[natnum", "aaa", "h.m"];
    let (code, sections) = (code.to_ascii_lowercase(), format.sections());
    let is_general = |section: &&Section| {
        section.parts.is_empty() || section.parts.contains(&FormatPart::GeneralNumber)
    };
    // After a text, as in `"No. "General`, it drops the number.
    let keeps_generals =
        code.matches("general").count() <= sections.iter().filter(is_general).count();
    keeps_generals
        && !UNKNOWN_CODES.iter().any(|unknown| code.contains(unknown))
        && sections
            .iter()
            .all(|section| (0..section.parts.len()).all(|at| is_trusted_part(section, at)))
}

fn is_trusted_part(section: &Section, at: usize) -> bool {
    const SYSTEM_FORMATS: [u32; 2] = [0xf400, 0xf800];
    const ENGLISH: u32 = 9;
    let is_name = |part: &FormatPart| {
        use DatePart::{DayAbbr, DayFull, MonthAbbr, MonthFull, MonthLetter};
        matches!(
            part,
            FormatPart::DatePart(DayAbbr | DayFull | MonthAbbr | MonthFull | MonthLetter)
        )
    };
    match &section.parts[at] {
        // The high bits choose another calendar or other digits, and the low ten the language.
        FormatPart::Locale(LocaleCode { lcid: Some(id), .. }) => {
            *id <= 0xffff
                && !SYSTEM_FORMATS.contains(id)
                && (id & 0x3ff == ENGLISH || !section.parts.iter().any(is_name))
        }
        FormatPart::Locale(LocaleCode { currency, lcid: None }) => currency.is_some(),
        // In `0,` it cuts the thousands and does not round them.
        FormatPart::ThousandsSeparator => {
            section.has_date_parts()
                || matches!(section.parts.get(at + 1), Some(FormatPart::Digit(_)))
        }
        // Spreadsheets stop at thousandths of a second, and ten places overflow.
        FormatPart::DatePart(DatePart::SubSecond(places)) => *places <= 3,
        FormatPart::Fraction { denominator: FractionDenom::UpToDigits(digits), .. } => *digits <= 7,
        _ => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(code: &str, number: f64) -> Result<String, String> {
        let format = CellFormat::of_code(code, 0);
        format.show(&DataRef::Float(number), DateSystem::Date1900).map(Cow::into_owned)
    }

    #[test]
    fn common_formats_show_what_libreoffice_shows() {
        let table = include_str!("../../../../tests/cases/number-formats.tsv");
        for line in table.lines().skip(2) {
            let fields: Vec<&str> = line.split('\t').collect();
            for pair in fields[1..].chunks(2) {
                let found = shown(fields[0], pair[0].parse().unwrap());
                assert_eq!(found.as_deref(), Ok(pair[1]), "{} as {}", pair[0], fields[0]);
            }
        }
    }

    #[test]
    fn rounding_up_to_a_power_of_ten_raises_the_exponent() {
        assert_eq!(shown("0.00E+00", 99.995), Ok("1.00E+02".into()));
        assert_eq!(shown("0.0E+00", -0.000_999_9), Ok("-1.0E-03".into()));
        assert_eq!(shown("##0.0E+0", 10_001.0), Ok("10.0E+3".into()));
    }

    #[test]
    fn formats_that_would_come_out_wrong_are_not_trusted() {
        let codes = r#""No. "General|#,##0,"k"|h.mm|[$-407]mmmm|[$-de-DE]dddd|[$-F800]dddd|aaaa|[DBNum1]0|[Red|ss.0000000000"#;
        for code in codes.split('|') {
            assert_eq!(shown(code, 1500.0), Err("1500".into()), "{code}");
        }
        assert_eq!(shown(r#"[<10]0" small";0"#, -7.0), Err("-7".into()));
    }
}
