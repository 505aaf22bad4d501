//! Tables as people and spreadsheets save them, and the choices that a person can make.

use kankyu::input::{DecimalMark, Hints, Listing, Table, TableChoice, TimeUnit, read_file};
use kankyu::{Error, ErrorKind};

/// Quad Out at each quarter.
const QUAD_OUT: [f64; 5] = [0.0, 0.4375, 0.75, 0.9375, 1.0];

fn opened(text: &str) -> Result<Listing, Error> {
    read_file(text, &Hints::default())
}

/// Its duration, if it is one curve and that is Quad Out.
#[track_caller]
fn quad_out_seconds(listing: Result<Listing, Error>, text: &str) -> Option<f64> {
    let listing = listing.unwrap_or_else(|error| panic!("{text}\n{error}"));
    assert_eq!(
        (listing.readings.len(), listing.unread.len()),
        (1, 0),
        "{text}"
    );
    for (quarter, expected) in (0..).zip(QUAD_OUT) {
        let got = listing.readings[0]
            .curve()
            .unwrap()
            .value(f64::from(quarter) / 4.0);
        assert!(
            (got - expected).abs() < 1e-6,
            "{text}\nquarter {quarter} is {got}, not {expected}"
        );
    }
    listing.readings[0].seconds
}

/// A heading, and a `row` for each quarter, with its number `I`, seconds `S`, milliseconds `M`,
/// share `V` and that share of 1600, `P`.
fn table(heading: &str, row: &str) -> String {
    let row = |(index, value): (u32, f64)| {
        row.replace('I', &index.to_string())
            .replace('S', &(f64::from(index) / 10.0).to_string())
            .replace('M', &(index * 100).to_string())
            .replace('V', &value.to_string())
            .replace('P', &(value * 1600.0).to_string())
    };
    let rows = Vec::from_iter((0..).zip(QUAD_OUT).map(row));
    format!("{heading}\n{}\n", rows.join("\n"))
}

#[test]
fn a_plain_table_is_read_by_its_titles() {
    for (heading, row, seconds) in [
        (",time,value", "I,S,V", None),
        ("Unnamed: 0,t,value", "I,S,V", None),
        (r#""","time","value""#, r#""I",S,V"#, None),
        ("value,time,", "V,S,I", None),
        ("#,time,value", "I,S,V", None),
        ("name,time,value", "kI,S,V", None),
        ("Progress,Player's height", "S,P", None),
        ("time,speed (m/s)", "S,P", None),
        ("t,y=2t-t^2", "S,V", None),
        ("Frame,Time (s),Value", "I,S,V", Some(0.4)),
        ("Valor;Tiempo (segundos)", "V;S", Some(0.4)),
        ("时间(毫秒),值", "M,V", Some(0.4)),
        ("timeMs\tx", "M\tP", Some(0.4)),
        ("time,x", "M ms,P px", Some(0.4)),
        ("time,x\ns,px", "S,P", Some(0.4)),
        ("Frame,time,x\n-,s,-", "I,S,P", Some(0.4)),
        ("time,still,x", "S,540,P", None),
        ("```csv\ntime,x", "S,P", None),
        ("sep=;\nA door\n\ntime (s);x", "S;P", Some(0.4)),
        ("| time (s) | x |\n|---|---|", "| S | V |", Some(0.4)),
        ("   time  x", "I  S  V", None),
        ("# time x", "S V", None),
        ("", "V", None),
    ] {
        let text = table(heading, row);
        assert_eq!(quad_out_seconds(opened(&text), &text), seconds, "{text}");
    }
}

#[test]
fn time_may_run_along_a_row() {
    for heading in ["time", "Name", "---"] {
        let text = format!("{heading},0,0.25,0.5,0.75,1\nDoor,0,0.4375,0.75,0.9375,1");
        for text in [text.replace('\n', ",\n") + ",", text] {
            assert_eq!(quad_out_seconds(opened(&text), &text), None);
        }
    }
}

#[test]
fn json_is_read_alike_however_it_is_indented() {
    let times = [0.0, 0.25, 0.5, 0.75, 1.0];
    let pairs = Vec::from_iter(times.into_iter().zip(QUAD_OUT));
    let records = pairs
        .iter()
        .map(|(t, value)| serde_json::json!({ "value": value, "time": t }));
    for json in [
        serde_json::json!(QUAD_OUT),
        serde_json::json!({ "0": 0, "0.25": 0.4375, "0.5": 0.75, "0.75": 0.9375, "1": 1 }),
        serde_json::json!([{ "Name": "Door", "0": 0, "1": 0.4375, "2": 0.75, "3": 0.9375, "4": 1 }]),
        serde_json::json!(pairs),
        serde_json::json!(Vec::from_iter(records)),
        serde_json::json!({ "time": times, "x": QUAD_OUT }),
        serde_json::json!({ "name": "door", "points": pairs }),
    ] {
        for text in [
            format!("{json}"),
            format!("{json:#}"),
            format!("```json\n{json:#}\n```\n"),
        ] {
            assert_eq!(quad_out_seconds(opened(&text), &text), None);
        }
    }
}

#[test]
fn any_separator_quoting_and_order_of_columns_gives_the_same_curve() {
    let mut random = fastrand::Rng::with_seed(22);
    for _ in 0..300 {
        let mut columns = vec![
            ("time (s)", "S"),
            ("lift", random.choice(["V", "P"]).unwrap()),
        ];
        columns.extend(
            [("label", "keyI"), ("index", "I")]
                .into_iter()
                .filter(|_| random.bool()),
        );
        random.shuffle(&mut columns);
        let separator = random.choice([",", ";", "\t", ", "]).unwrap();
        let quote = if separator != ", " && random.bool() {
            "\""
        } else {
            ""
        };
        let line = |cells: Vec<&str>| {
            format!(
                "{quote}{}{quote}",
                cells.join(&format!("{quote}{separator}{quote}"))
            )
        };
        let (titles, cells) = columns.into_iter().unzip();
        let mut text = table(&line(titles), &line(cells));
        if (!separator.starts_with(',') || !quote.is_empty()) && random.bool() {
            text = text.replace('.', ",");
        }
        let text = text.replace('\n', random.choice(["\n", "\r\n", "\r", "\n\n"]).unwrap());
        assert_eq!(quad_out_seconds(opened(&text), &text), Some(0.4), "{text}");
    }
}

#[test]
fn a_table_says_what_was_taken() {
    let text = table(";lift [mm];time (ms)", "I;V;M").replace('.', ",");
    let table = Table::of(&text).unwrap();
    assert_eq!(table.titles(), ["", "lift [mm]", "time (ms)"]);
    assert_eq!(table.rows().nth(1).unwrap(), ["1", "0,4375", "100"]);
    let choice = TableChoice {
        time: Some(2),
        value: Some(1),
        unit: Some(TimeUnit::Milliseconds),
    };
    assert_eq!(
        (table.choice(), table.decimal_mark(), table.doubt()),
        (choice, DecimalMark::Comma, None)
    );
}

#[test]
fn an_unclear_time_is_refused_until_a_person_chooses() {
    let text = table("lift,after", "V,M");
    assert_eq!(opened(&text).unwrap_err().kind(), &ErrorKind::AmbiguousTime);
    let choice = TableChoice {
        time: Some(1),
        value: Some(0),
        unit: Some(TimeUnit::Frames(50.0)),
    };
    assert_eq!(
        quad_out_seconds(Table::of(&text).unwrap().read(&choice), &text),
        Some(8.0)
    );
}

#[test]
fn an_unclear_mark_is_refused_until_a_person_chooses() {
    let text = "time;x\n0;0\n1;700\n2;1.200\n3;1.500\n4;1.600";
    assert!(matches!(
        opened(text).unwrap_err().kind(),
        ErrorKind::AmbiguousNumber { .. }
    ));
    let table = Table::with_decimal_mark(text, DecimalMark::Comma).unwrap();
    assert_eq!(table.doubt(), None);
    quad_out_seconds(table.read(&table.choice()), text);

    let text = "0,0\n43,75\n75,0\n93,75\n100,0";
    assert!(matches!(
        opened(text).unwrap_err().kind(),
        ErrorKind::AmbiguousComma { .. }
    ));
    let table = Table::with_decimal_mark(text, DecimalMark::Comma).unwrap();
    quad_out_seconds(table.read(&table.choice()), text);
    assert_eq!(
        Table::with_decimal_mark(text, DecimalMark::Point)
            .unwrap()
            .titles()
            .len(),
        2
    );
}

#[test]
fn a_bad_cell_is_named_and_sinks_only_its_column() {
    for cell in ["#N/A", "#DIV/0!", "NaN", "o.5"] {
        let refusal = opened(&format!("time,x\n{cell},0\n1,4\n2,9\n3,10")).unwrap_err();
        assert!(refusal.to_string().contains(cell), "{refusal}");
        let listing = opened(&format!("time,x,y\n0,0,0\n1,{cell},4\n2,9,9\n3,10,10")).unwrap();
        assert_eq!(listing.readings[0].name.as_deref(), Some("y"));
        let expected = format!("Sample 2 of column “x” is “{cell}”, which is no number.");
        assert_eq!(listing.unread[0].error.to_string(), expected);
    }
}

#[test]
fn a_table_that_has_lost_its_shape_is_refused_by_its_cause() {
    for (text, cause) in [
        (table("time;x", "S;"), "no column of numbers"),
        (table(",time,x", "I,S,$V"), "no column of numbers"),
        (
            table("time,x", "M,V").replace('.', ","),
            "Sample 2 has more cells",
        ),
        (
            "time,x\n0,0,00\n1,0,44\n2,0,75\n3,1,00".into(),
            "Sample 1 has more cells",
        ),
        (table("when,x", "2024-05-1I,V"), "which column is the time"),
    ] {
        let refusal = opened(&text).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{text}\n{refusal}");
    }
}

#[test]
fn a_choice_of_a_column_that_is_not_there_is_refused() {
    let table = Table::of(&table("time,x", "S,V")).unwrap();
    for (time, value) in [(Some(usize::MAX), None), (Some(0), Some(2))] {
        assert!(
            table
                .read(&TableChoice {
                    time,
                    value,
                    unit: None
                })
                .is_err()
        );
    }
}

#[test]
fn code_and_beziers_are_no_tables() {
    for text in [
        "0.4, 0, 0.2, 1",
        "[0.4, 0, 0.2, 1]",
        "linear(0, 0.2, 0.5, 0.9, 1)",
        "a = 1\nb = 2\nc = 3",
    ] {
        assert_eq!(Table::of(text), None, "{text}");
    }
}
