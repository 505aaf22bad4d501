//! Curve names as they are written in Japanese.

/// Katakana without long-vowel marks, which a compact name lacks, and then what each stands for.
const WORDS: &str = "イジング=easing イズ=ease インアウト=inout イン=in アウト=out サイン=sine 正弦=sine \
    クアッド=quad クワッド=quad 二次=quad キュビック=cubic 三次=cubic クアト=quart クォト=quart \
    クイント=quint クィント=quint エクスポネンシャル=expo エクスポ=expo 指数=expo サキュラ=circ \
    サクル=circ サク=circ バック=back エラスティック=elastic イラスティック=elastic 弾性=elastic \
    バウンス=bounce バウンド=bounce 弾ム=bounce 弾ミ=bounce ハズム=bounce 跳ネル=bounce ハネル=bounce \
    パワ=power レト=rate リニア=linear 線形補間=linear 線形=linear \
    等速=linear スムズステップ=smoothstep スムザステップ=smootherstep スプリング=spring バネ=spring \
    エルミト=hermite ベジェ=bezier ベジエ=bezier ステップ=step マテリアル=material \
    パンチ=punch シェイク=shake 揺レル=shake 揺レ=shake 震エル=shake 振動=shake アク=arc 放物線=arc パルス=pulse オフセット=offsets";

/// The katakana from U+FF66 on, at full width.
const HALF_WIDTH: &str = "ヲァィゥェォャュョッーアイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン";

/// Widens half-width katakana, and joins each voicing mark to its letter.
pub(super) fn widened(text: &str) -> String {
    let mut wide = String::new();
    for c in text.chars() {
        // In Unicode, the voiced letter follows the plain one, and the half-voiced follows that.
        let steps = match c {
            'ﾞ' | '\u{3099}' => 1,
            'ﾟ' | '\u{309a}' => 2,
            'ｦ'..='ﾝ' => {
                wide.extend(HALF_WIDTH.chars().nth(c as usize - 'ｦ' as usize));
                continue;
            }
            '･' => continue,
            _ => {
                wide.push(c);
                continue;
            }
        };
        let letter = wide.pop().map(|plain| u32::from(plain) + steps);
        wide.extend(letter.and_then(char::from_u32));
    }
    wide
}

/// Replaces the Japanese words in a compact name. The last may be unfinished.
pub(super) fn romanised(name: String) -> String {
    if name.is_ascii() {
        return name;
    }
    let katakana = |c: char| match c {
        'ぁ'..='ゖ' => char::from_u32(u32::from(c) + 0x60).unwrap_or(c),
        _ => c,
    };
    let (name, mut roman): (String, _) = (name.chars().map(katakana).collect(), String::new());
    let words = || WORDS.split(' ').filter_map(|pair| pair.split_once('='));
    let mut rest = name.as_str();
    while let Some(first) = rest.chars().next() {
        let whole = words().find(|(word, _)| rest.starts_with(word));
        let (word, meaning) = whole
            .or_else(|| {
                words()
                    .find(|(word, _)| word.starts_with(rest))
                    .map(|found| (rest, found.1))
            })
            .unwrap_or((&rest[..first.len_utf8()], &rest[..first.len_utf8()]));
        roman += meaning;
        rest = &rest[word.len()..];
    }
    roman
}
