// Plays the scenes of scenes.json in Chromium, as they are and then with reduced motion. It prints
// a line for each probe at each moment.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../../../../tests/chromium.js";

/**
 * @typedef {object} Scene
 * @property {string} html
 * @property {[attribute: string, value: string]} trigger What is set on its first element.
 * @property {[selector: string, property: string, part: number][]} probes
 * @property {number[]} moments In seconds after the trigger.
 */

/** @param {Scene} scene */
function play({ html, trigger, probes, moments }) {
  document.body.innerHTML = html;
  // This settles the styles that transitions start from.
  document.getAnimations();
  document.querySelector("div")?.setAttribute(...trigger);
  const animations = document.getAnimations();
  animations.forEach((animation) => animation.pause());
  return moments.flatMap((seconds) => {
    for (const animation of animations) animation.currentTime = seconds * 1000;
    return probes.map(([selector, property, part]) => {
      const element = /** @type {Element} */ (document.querySelector(selector));
      const number = parseFloat(getComputedStyle(element).getPropertyValue(property).split(" ")[part]);
      return Number.isNaN(number) ? Number(property === "scale") : number;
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
