// Phaser's own tween manager, in a scene that has nothing else. The package's entry needs a browser.
import { createRequire } from "node:module";
import type Phaser from "phaser";

const require = createRequire(import.meta.url);
const root = require.resolve("phaser/package.json").replace("package.json", "");
const TweenManager = require(`${root}src/tweens/TweenManager.js`);
const EventEmitter = require("eventemitter3");

export function stage() {
  const tweens = new TweenManager({ sys: { events: new EventEmitter() } });
  const made = () => Object.assign(new EventEmitter(), { x: 0, y: 0, scale: 1, angle: 0, alpha: 1, scene: { tweens } });
  const [sprite, back] = [made(), made()] as unknown as Phaser.GameObjects.Sprite[];
  // It drops the rest of a frame at the end of a delay, a round or a step. Those all fall on eighths
  // of a second, so each eighth begins and ends with very short frames.
  const short = Array(32).fill(1 / 4096);
  const eighth = [...short, 125 - 64 / 4096, ...short];
  const frame = (seconds: number) => {
    for (let left = 8 * seconds; left > 0; left--) {
      for (const milliseconds of eighth) {
        tweens.getDelta = () => milliseconds;
        tweens.step(false);
      }
    }
  };
  const destroy = () => sprite.emit("destroy");
  const running = (): number => tweens.getTweens().length;
  return { sprite, back, frame, destroy, running };
}
