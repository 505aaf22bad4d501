//! What a column's title says of it.

use super::choice::TimeUnit;

const TIMES: &str = "time times timestamp elapsed tiempo tempo temps zeit tijd czas время";
const FRAMES: &str = "frame frames fotograma fotogramas cuadro quadro quadros フレーム 帧";
const SECONDS: &str = "s sec secs second seconds seg segundo segundos secondes sekunden 秒";
const MILLISECONDS: &str =
    "ms msec millis millisecond milliseconds milisegundos milissegundos millisekunden ミリ秒 毫秒";
const COUNTERS: &str = "index idx i id n no nr num row sample unnamed 番号 序号";
const AXES: &str = "x u progress percent step input offset progreso progresso 進捗 进度 name";
const TOTALS: &str = "total totals sum average mean summe gesamt suma soma 合計 平均 合计 总计";

/// Chinese and Japanese put no space between words.
const UNSPACED_TIMES: [&str; 4] = ["時間", "时间", "時刻", "时刻"];

/// How surely a title is that of the time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    /// `height over time`
    Mention,
    Frame,
    /// `time`, `t`, `seconds`
    Time,
    /// `time (ms)`
    TimeWithUnit,
}

/// A title in lower-case words. `timeMs` is two, and `Player's` one.
pub(super) struct Title(Vec<String>);

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

impl Title {
    pub fn new(text: &str) -> Self {
        let (mut spaced, mut previous) = (String::new(), ' ');
        for c in text.chars().take(100) {
            if c.is_uppercase() && previous.is_lowercase() {
                spaced.push(' ');
            }
            spaced.extend(c.to_lowercase());
            previous = c;
        }
        let words = spaced.split(|c: char| !c.is_alphabetic() && !"'’".contains(c));
        let words = words.filter(|word| !word.is_empty());
        Self(words.map(String::from).collect())
    }

    fn has(&self, list: &str) -> bool {
        self.0.iter().any(|word| is_in(list, word))
    }

    fn starts_with(&self, list: &str) -> bool {
        self.0.first().is_some_and(|word| is_in(list, word))
    }

    /// The unit that it names, which counts only in the title of the time.
    pub fn unit(&self) -> Option<TimeUnit> {
        match (self.has(MILLISECONDS), self.has(SECONDS)) {
            (true, false) => Some(TimeUnit::Milliseconds),
            // The second of `m/s` is no unit of time.
            (false, true) if self.rank().is_some() || self.0.len() == 1 => Some(TimeUnit::Seconds),
            _ => None,
        }
    }

    pub fn rank(&self) -> Option<Rank> {
        let is_unspaced = |word: &String| UNSPACED_TIMES.iter().any(|it| word.ends_with(it));
        let names_unit = self.has(SECONDS) || self.has(MILLISECONDS);
        if self.starts_with(TIMES) || self.starts_with("t") || self.0.iter().any(is_unspaced) {
            Some([Rank::Time, Rank::TimeWithUnit][usize::from(names_unit)])
        } else if names_unit && self.0.len() == 1 && self.0[0] != "s" {
            Some(Rank::Time)
        } else if self.has(TIMES) {
            Some(Rank::Mention)
        } else {
            let is_frame = self.starts_with(FRAMES) && !self.has("rate per");
            is_frame.then_some(Rank::Frame)
        }
    }

    /// Whether it may be that of the rows' numbers, as `#` and no title at all may.
    pub fn is_counter(&self) -> bool {
        self.0.iter().all(|word| is_in(COUNTERS, word))
    }

    /// Whether it is a usual one for what runs along a graph.
    pub fn is_axis(&self) -> bool {
        self.0.is_empty() || self.starts_with(AXES) || self.unit().is_some()
    }

    /// Whether a row with this label sums up the others.
    pub fn is_total(&self) -> bool {
        self.has(TOTALS)
    }
}
