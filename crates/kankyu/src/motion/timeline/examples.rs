//! Timelines to start from.

use super::definition::Timeline;

const DEAL: &str = "timeline(sequence=deal | sequence=collect
    | object=card~count=5~stagger=0.08
    | card.x~cubic-out~0.45~from=-220~to=-90~spread=70
    | card.y~cubic-out~0.45~from=40~to=-55
    | card.y~arc~0.45~strength=80
    | card.rotation~back-out~0.55~from=-90~to=0
    | card.scale-x~quad-in~0.12~once~0.6~from=-1~to=0
    | card.scale-x~quad-out~0.12~once~0.72~to=1
    | card.scale~pulse~0.36~once~0.54~strength=0.18
    | marker=landed~0.45 | marker=face up~0.72
    | card.scale-x~sine-in-out~0.2~to=-1~sequence=collect
    | card.x~cubic-in-out~0.4~once~0.15~to=-220~sequence=collect
    | card.y~cubic-in-out~0.4~once~0.15~to=40~sequence=collect
    | card.rotation~cubic-in-out~0.4~once~0.15~to=-90~sequence=collect
    | marker=collected~0.87~sequence=collect)";

const MENU: &str = "timeline(sequence=open | sequence=close
    | object=panel | object=title~text | object=button~count=3~stagger=0.06
    | panel.scale~back-out~0.35~from=0.7~to=1
    | panel.opacity~quad-out~0.15~from=0~to=1
    | title.y~back-out~0.35~once~0.1~from=45~to=70
    | title.opacity~quad-out~0.2~once~0.1~from=0~to=1
    | button.y~back-out~0.35~once~0.18~from=50~to=24~spread=-44
    | button.opacity~quad-out~0.2~once~0.18~from=0~to=1
    | marker=ready~0.5
    | button.opacity~quad-in~0.08~to=0~sequence=close
    | button.y~quad-in~0.12~to=50~sequence=close
    | title.opacity~quad-in~0.12~once~0.05~to=0~sequence=close
    | title.y~quad-in~0.12~once~0.05~to=45~sequence=close
    | panel.scale~back-in~0.22~once~0.08~to=0.7~sequence=close
    | panel.opacity~quad-in~0.12~once~0.18~to=0~sequence=close
    | marker=closed~0.3~sequence=close)";

/// Each with its key: `deal` and `menu`. They are in pixels, on a stage of about 560 by 280 with 0 in
/// its middle. A card with a negative `scale-x` shows its back. The recipes' timelines are further
/// examples.
pub fn examples() -> Vec<(&'static str, Timeline)> {
    let texts = [("deal", DEAL), ("menu", MENU)];
    let read = |(key, text): (_, &str)| (key, text.parse().expect("the examples are valid"));
    texts.map(read).into()
}

/// The first of the [`examples`], without the work of reading the others.
pub fn first_example() -> Timeline {
    DEAL.parse().expect("the examples are valid")
}
