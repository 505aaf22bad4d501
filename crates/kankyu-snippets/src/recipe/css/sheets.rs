//! The rules of each recipe that CSS can play. `{easings}` declares a custom property for each
//! track, and `{=formula}` is worked out from the sliders.

pub(super) static SHEETS: [(&str, &str); 8] = [
    ("dialog-pop", DIALOG_POP),
    ("button-punch", BUTTON_PUNCH),
    ("toast", TOAST),
    ("staggered-list", STAGGERED_LIST),
    ("screen-shake", SCREEN_SHAKE),
    ("health-bar", HEALTH_BAR),
    ("damage-number", DAMAGE_NUMBER),
    ("idle-bob", IDLE_BOB),
];

const DIALOG_POP: &str = "/* A <dialog> or a popover plays it as it opens and closes.
   On any other element, add the class is-open to open it. */
.{class} {
{easings}
  scale: {=closed_scale};
  opacity: 0;
  visibility: hidden;
  transition:
    scale {=close_time}s var(--leave),
    opacity {=close_time}s var(--leave),
    visibility 0s {=close_time}s,
    display {=close_time}s,
    overlay {=close_time}s;
  transition-behavior: allow-discrete;
}

.{class}:is(.is-open, [open], :popover-open) {
  scale: 1;
  opacity: 1;
  visibility: visible;
  transition:
    scale {=open_time}s var(--grow),
    opacity {=open_time}s var(--fade-in);
}

.{class}::backdrop {
  opacity: 0;
  transition: opacity {=close_time}s var(--leave);
}

.{class}:is([open], :popover-open)::backdrop {
  opacity: 1;
  transition: opacity {=open_time}s var(--fade-in);
}

@starting-style {
  .{class}:is(.is-open, [open], :popover-open) {
    scale: {=closed_scale};
    opacity: 0;
  }

  .{class}:is([open], :popover-open)::backdrop { opacity: 0; }
}

@media (prefers-reduced-motion: reduce) {
  .{class},
  .{class}:is(.is-open, [open], :popover-open) { scale: 1; }
}
";

const BUTTON_PUNCH: &str = "/* Add the class is-pressed on a click. Remove it when the
   animation {class}-wobble ends. */
.{class}.is-pressed {
{easings}
  animation:
    {class}-give {=dip_time}s var(--give),
    {class}-wobble {=duration}s var(--wobble) {=dip_time}s;
}

@keyframes {class}-give {
  to { scale: {=1 - dip}; }
}

@keyframes {class}-wobble {
  to { scale: {=1 + strength}; }
}

@media (prefers-reduced-motion: reduce) {
  .{class}.is-pressed { animation: none; }
}
";

const TOAST: &str = "/* Place it where it shows. A <dialog> or a popover plays it as it
   opens and closes. On any other element, add the class is-shown. */
.{class} {
{easings}
  translate: 0 {=distance}px;
  opacity: 0;
  visibility: hidden;
  transition:
    translate {=hide_time}s var(--leave),
    opacity {=hide_time}s var(--leave),
    visibility 0s {=hide_time}s,
    display {=hide_time}s,
    overlay {=hide_time}s;
  transition-behavior: allow-discrete;
}

.{class}:is(.is-shown, [open], :popover-open) {
  translate: 0 0;
  opacity: 1;
  visibility: visible;
  transition:
    translate {=show_time}s var(--enter),
    opacity {=show_time}s var(--enter);
}

.{class}::backdrop {
  opacity: 0;
  transition: opacity {=hide_time}s var(--leave);
}

.{class}:is([open], :popover-open)::backdrop {
  opacity: 1;
  transition: opacity {=show_time}s var(--enter);
}

@starting-style {
  .{class}:is(.is-shown, [open], :popover-open) {
    translate: 0 {=distance}px;
    opacity: 0;
  }

  .{class}:is([open], :popover-open)::backdrop { opacity: 0; }
}

@media (prefers-reduced-motion: reduce) {
  .{class},
  .{class}:is(.is-shown, [open], :popover-open) { translate: 0 0; }
}
";

const STAGGERED_LIST: &str = "/* Add the class is-shown to the list to bring its items in. */
.{class} > * {
{easings}
  --index: {=count};
  translate: {=distance}px 0;
  opacity: 0;
  visibility: hidden;
  transition:
    translate {=duration / hide_speed}s var(--enter),
    opacity {=duration / hide_speed}s var(--fade-in),
    visibility {=duration / hide_speed}s;
  /* The last item leaves first. */
  transition-delay: calc(max({=count - 1} - var(--index), 0) * {=gap / hide_speed}s);
}

.{class}.is-shown > * {
  translate: 0 0;
  opacity: 1;
  visibility: visible;
  transition-duration: {=duration}s;
  transition-delay: calc(var(--index) * {=gap}s);
}

{indexes}

@media (prefers-reduced-motion: reduce) {
  .{class} > * { translate: 0 0; }
}
";

const SCREEN_SHAKE: &str = "/* Add the class is-hit on a hit. Remove it on animationend.
   Set --force for a harder or softer hit: a usual one is 1. */
.{class}.is-hit {
{easings}
  --gain: clamp(0, var(--force, 1), {=limit});
  animation:
    {class}-x {=duration}s var(--horizontal),
    {class}-y {=duration}s var(--vertical),
    {class}-roll {=duration}s var(--twist);
  animation-composition: add;
}

@keyframes {class}-x {
  to { translate: calc(var(--gain) * {=strength}px) 0; }
}

@keyframes {class}-y {
  to { translate: 0 calc(var(--gain) * {=-strength}px); }
}

@keyframes {class}-roll {
  to { rotate: calc(var(--gain) * {=tilt}deg); }
}

@media (prefers-reduced-motion: reduce) {
  .{class}.is-hit { animation: none; }
}
";

const HEALTH_BAR: &str = "/* Give it two children, .chunk and then .fill, and set --health
   on it to a number from 0 to 1. */
.{class} {
{easings}
  display: grid;
}

.{class} > .chunk,
.{class} > .fill {
  grid-area: 1 / 1;
  transform-origin: left;
  scale: var(--health, 1) 1;
}

.{class} > .chunk {
  transition: scale {=drain_time}s var(--drain) {=hold_time}s;
}

.{class} > .fill {
  transition: scale {=fill_time}s var(--snap);
}

@media (prefers-reduced-motion: reduce) {
  .{class} > .chunk,
  .{class} > .fill { transition-duration: 0s; }
}
";

const DAMAGE_NUMBER: &str = "/* It plays when it is added to the page. Remove it when the
   animation {class}-fade ends. */
.{class} {
{easings}
  position: absolute;
  pointer-events: none;
  animation:
    {class}-fade {=fade_time}s var(--fade-out) {=hold_time}s forwards,
    {class}-grow {=pop_time}s var(--grow),
    {class}-climb {=hold_time + fade_time}s var(--climb) forwards;
}

@keyframes {class}-fade {
  to { opacity: 0; }
}

@keyframes {class}-grow {
  from { scale: 0; }
}

@keyframes {class}-climb {
  to { translate: 0 {=-height}px; }
}

@media (prefers-reduced-motion: reduce) {
  .{class} { animation-name: {class}-fade; }
}
";

const IDLE_BOB: &str = "/* The shadow is an element of its own. */
.{class},
.{class}-shadow {
{easings}
  animation: {class}-lift {=period / 2}s var(--sway) infinite alternate;
}

.{class}-shadow {
  animation-name: {class}-shrink;
}

@keyframes {class}-lift {
  to { translate: 0 {=-height}px; }
}

@keyframes {class}-shrink {
  to { scale: {=1 - shrink}; }
}

@media (prefers-reduced-motion: reduce) {
  .{class},
  .{class}-shadow { animation: none; }
}
";
