// Writes springs.csv and paths.csv by running the libraries themselves. They are not among the
// project's dependencies, so install them in an empty folder, and run this from there:
//
//   npm install --legacy-peer-deps esbuild gsap@3.15.1 motion@15.0.2 react @react-spring/core@10.1.2 \
//     rea3@npm:react-native-reanimated@3.19.5 rea4@npm:react-native-reanimated@4.8.1
//   node path/to/measure.mjs
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";

const require = createRequire(`${process.cwd()}/`);
const MILLISECONDS = [30, 60, 100, 200, 400];
const PROGRESS = [0.1, 0.3, 0.5, 0.7, 0.9];
// A long travel keeps each library from stopping early.
const distance = 1000;

function motion(options) {
  const generator = require("motion").spring({
    ...options,
    // A transition's duration is in seconds, and the generator's in milliseconds.
    duration: options.duration && options.duration * 1000,
    keyframes: [0, distance],
  });
  return MILLISECONDS.map((time) => generator.next(time).value / distance);
}

async function reactSpring(config) {
  const { SpringValue, Globals } = require("@react-spring/core");
  Globals.assign({ frameLoop: "demand" });
  const value = new SpringValue(0);
  value.start({ to: distance, config });
  await null;
  return MILLISECONDS.map((time, index) => {
    value.advance(time - (MILLISECONDS[index - 1] ?? 0));
    return value.get() / distance;
  });
}

// Reanimated's own spring files, with stand-ins for what ties them to React Native.
async function reanimated(entry) {
  const contents = `export const logger = console, defineAnimation = (_, make) => make(),
    getReduceMotionForAnimation = () => false;`;
  const setup = (build) => {
    build.onResolve({ filter: /\/(util|common|logger)$/ }, ({ path }) => ({ path, namespace: "host" }));
    build.onLoad({ filter: /./, namespace: "host" }, () => ({ contents }));
  };
  const { outputFiles } = await require("esbuild").build({
    entryPoints: [`node_modules/${entry}`],
    bundle: true,
    write: false,
    format: "esm",
    plugins: [{ name: "host", setup }],
  });
  const { withSpring } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  return (config) => {
    const animation = withSpring(distance, config);
    animation.onStart(animation, 0, 1, undefined);
    let now = 0;
    return MILLISECONDS.map((time) => {
      while (now < time) animation.onFrame(animation, 1 + (now += 10));
      return animation.current / distance;
    });
  };
}

function customEase(path) {
  const { gsap } = require("gsap/dist/gsap");
  const { CustomEase } = require("gsap/dist/CustomEase");
  gsap.registerPlugin(CustomEase);
  // Its parser keeps a regular expression's place from one path to the next, and this resets it.
  CustomEase.create("reset", "0,0,1,1");
  return PROGRESS.map(CustomEase.create("measured", path, { precision: 10 }));
}

const physical = [
  "{}",
  "{ damping: 15 }",
  "{ stiffness: 300, damping: 20, mass: 2 }",
  "{ stiffness: 100, damping: 50, mass: 1 }",
  "{ stiffness: 200, damping: 12, mass: 1, velocity: 6 * distance }",
  "{ stiffness: 200, damping: 12, mass: 1, velocity: -6 * distance }",
];
const springs = [
  [
    "Motion",
    motion,
    [
      ...physical,
      "{ stiffness: 260, damping: 22, duration: 0.5, bounce: 0.6 }",
      "{ mass: 0.5, bounce: 0.6 }",
      "{ duration: 0.6 }",
      "{ bounce: 0.5 }",
      "{ duration: 0.8, bounce: 0 }",
      "{ duration: 0.7, bounce: 1 }",
      "{ duration: 0.7, bounce: -0.4 }",
      "{ duration: 20, bounce: 0.2 }",
      "{ duration: 0.6, bounce: 0.2, velocity: 5 * distance }",
      "{ visualDuration: 0.4 }",
      "{ visualDuration: 0.4, duration: 2 }",
      "{ visualDuration: 0.3, bounce: 0.35 }",
      "{ visualDuration: 0.5, bounce: -0.5 }",
      "{ visualDuration: 0.5, bounce: 0.2, velocity: 5 * distance }",
    ],
  ],
  [
    "react-spring",
    reactSpring,
    [
      ...["default", "gentle", "wobbly", "stiff", "slow", "molasses"].map((name) => `config.${name}`),
      "{ tension: 300 }",
      "{ friction: 10 }",
      "{ mass: 5 }",
      "{ mass: 5, tension: 350, friction: 40 }",
      "{ tension: 120, friction: 14, velocity: 0.006 * distance }",
      "{ frequency: 0.6 }",
      "{ frequency: 0.5, damping: 0.4, mass: 3 }",
      "{ tension: 200, friction: 12, damping: 3 }",
    ],
  ],
  ["Reanimated 3", await reanimated("rea3/src/animation/spring.ts"), physical],
  [
    "Reanimated 4",
    await reanimated("rea4/src/animation/spring/spring.ts"),
    [
      ...physical,
      "{ duration: 400 }",
      "{ dampingRatio: 0.5 }",
      "{ duration: 800, dampingRatio: 0.7, stiffness: 50 }",
      "{ duration: 900, dampingRatio: 1.5 }",
      "{ duration: 300, dampingRatio: 0.4 }",
      "{ duration: 300, dampingRatio: 0.4, mass: 1 }",
      "{ duration: 600, dampingRatio: 0.8, energyThreshold: 1e-5 }",
      "{ duration: 600, dampingRatio: 0.8, velocity: 9 * distance }",
    ],
  ],
];
const paths = [
  "0.2,0.9,0.4,1.3",
  "M0,0 C0.126,0.382 0.282,0.674 0.44,0.822 0.632,1.002 0.818,1.001 1,1",
  "M0,0 C0,0.5 0.2,1.2 0.45,1.2 0.6,1.2 1,1.4 1,1",
  "M0,0 C0.14,0 0.24,1 0.36,1 0.42,0.7 0.6,0.7 0.72,1 L1,1",
  "M0,0 C0.2,0 0.2,0.8 0.4,0.8 S0.7,0 1,0",
  "M0,0 C0.3,0 -0.02,0.6 0.4,0.7 1.05,0.8 0.7,1 1,1",
  "M0,0 Q0.3,0.9 0.5,0.6 T1,1",
  "M0,500 c100,0 120,-560 260,-560 s140,60 240,60",
  "M20,300 L120,100 H200 L420,50",
  "M0,200 C50,200 60,40 150,40 S260,200 400,200",
];

function save(name, header, rows) {
  const cell = (value) => (typeof value === "string" ? `"${value}"` : +value.toFixed(6));
  const lines = [header, ...rows.map((row) => row.map(cell))];
  writeFileSync(new URL(name, import.meta.url), `${lines.join("\n")}\n`);
}

const rows = [];
for (const [library, run, texts] of springs) {
  for (const text of texts) {
    const settings = new Function("config", "distance", `return ${text}`);
    rows.push([library, text, ...(await run(settings(require("@react-spring/core").config, distance)))]);
  }
}
save("springs.csv", ["library", "settings", ...MILLISECONDS.map((time) => time / 1000)], rows);
save(
  "paths.csv",
  ["path", ...PROGRESS],
  paths.map((path) => [path, ...customEase(path)]),
);
process.exit();
