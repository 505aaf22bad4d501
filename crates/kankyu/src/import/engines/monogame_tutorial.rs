use super::calls::*;
use crate::curve::engines::monogame_tutorial::ENGINE;

/// Its names are the classic ones too, so they are its own only for those who chose it, or with
/// the comment that its call has: `EaseOutBack /* overshoot=2 */`.
pub(super) fn read(code: &Code, found: &mut Found) {
    let comment = code
        .source
        .raw
        .trim()
        .strip_suffix("*/")
        .and_then(|call| call.split_once("/*"));
    if let Some((name, tuning)) =
        comment.filter(|(name, tuning)| name.starts_with("Ease") && tuning.contains('='))
        && let Ok(curve) = format!("{}:{name}({tuning})", ENGINE.key).parse()
    {
        return found.add(
            code.source.root.span(),
            Evidence::Certain,
            Ok(ENGINE.plain(curve)),
        );
    }
    for place in code.places.iter().filter(|_| code.is_for(&ENGINE)) {
        let call = place
            .value
            .links()
            .last()
            .filter(|call| call.name.starts_with("Ease") && !found.is_full());
        if let Some(call) = call.filter(|call| ENGINE.called(call.name).is_some()) {
            // People edit the functions, so what a further argument means is not known.
            let reading = match call.items() {
                [] | [_] => ENGINE.reading("function", call.name),
                _ => Err(not_read(place.value.text)),
            };
            found.add(place.value.span(), Evidence::Likely, reading);
        }
    }
}
