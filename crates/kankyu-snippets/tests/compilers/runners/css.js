// Plays the scenes of scenes.json in Chromium, as they are and then with reduced motion. It prints
// a line for each probe at each moment.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../../../../tests/chromium.js";

/**
 * @typedef {object} Scene
 * @property {string} html
 * @property {[method: string, ...values: string[]][]} calls To the element `#it`.
 * @property {number} [wait] The seconds that each call but the last plays. Without it, that is to its end.
 * @property {[selector: string, property: string, part: number][]} probes The property `passed` counts the markers so far.
 * @property {number[]} moments In seconds after the last call.
 */

/** @param {Scene} scene */
function play({ html, calls, wait = 1000, probes, moments }) {
  document.body.innerHTML = html;
  const subject = /** @type {HTMLElement} */ (document.getElementById("it"));
  // This settles the styles that transitions start from.
  let animations = document.getAnimations();
  for (const [index, [method, ...values]] of calls.entries()) {
    if (index) animations.forEach((animation) => (animation.currentTime = wait * 1000));
    // Each call comes in a frame of its own, so with the styles up to date.
    subject.getBoundingClientRect();
    Reflect.get(subject, method).apply(subject, values);
    animations = document.getAnimations();
  }
  animations.forEach((animation) => animation.pause());
  return moments.flatMap((seconds) => {
    for (const animation of animations) animation.currentTime = seconds * 1000;
    return probes.map(([selector, property, part]) => {
      if (property === "passed") {
        const markers = animations.filter((it) => it instanceof CSSAnimation && it.animationName.includes("-passed-"));
        return markers.filter((it) => Number(it.effect?.getTiming().delay) <= seconds * 1000).length;
      }
      const [own, pseudo] = selector.split(/(?=::)/);
      const element = /** @type {Element} */ (document.querySelector(own));
      // What is not drawn has no opacity, whatever its style says. Only the top layer has a backdrop.
      const isDrawn =
        element.checkVisibility({ visibilityProperty: true }) &&
        (!pseudo || getComputedStyle(element).getPropertyValue("overlay") === "auto");
      if (property === "opacity" && !isDrawn) return 0;
      const numbers =
        getComputedStyle(element, pseudo)
          .getPropertyValue(property)
          .match(/-?[\d.]+(e[-+]\d+)?/g) ?? [];
      return Number(numbers[part] ?? (property === "scale" ? (numbers[0] ?? 1) : 0));
    });
  });
}

const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage();
  for (const reducedMotion of /** @type {const} */ (["no-preference", "reduce"])) {
    await page.emulateMedia({ reducedMotion });
    for (const scene of JSON.parse(readFileSync("scenes.json", "utf8"))) {
      console.log((await page.evaluate(play, /** @type {Scene} */ (scene))).join("\n"));
    }
  }
} finally {
  await browser.close();
}
