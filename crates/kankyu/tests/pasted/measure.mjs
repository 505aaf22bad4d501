// Prints libraries.csv: lines of code, and the values that their libraries give.
// Run it in a folder that has anime3 (animejs 3.2.2), animejs 4.5.0, @tweenjs/tween.js 25.0.0, and
// Easing.ts and Bezier.ts of react-native-reanimated 3.19.5, bundled as easing.mjs.
import anime from "anime3/lib/anime.js";
import { eases } from "animejs";
import * as TWEEN from "@tweenjs/tween.js";
import { Easing } from "./easing.mjs";

const times = [0.03, 0.13, 0.27, 0.41, 0.53, 0.67, 0.81, 0.96];
const row = (line, ease) => console.log([`"${line}"`, ...times.map((t) => ease(t).toFixed(6))].join(","));
console.log(["line", ...times].join(","));

const tunings = ["Elastic(1, .6)", "Elastic(2, .4)"];
const families = "Quad Cubic Quart Quint Sine Expo Circ Back Bounce Elastic".split(" ");
for (const direction of ["In", "Out", "InOut", "OutIn"]) {
  for (const family of [...families, ...tunings]) {
    const name = `ease${direction}${family}`;
    row(`anime({ targets: dot, easing: '${name}' })`, anime.easing(name));
  }
  for (const family of [...families, ...tunings, "", "(3)", "Back(2.5)"]) {
    const name = direction[0].toLowerCase() + direction.slice(1) + family;
    const [stem, numbers] = name.split(/[()]/);
    const takesNumbers = /^(|Back|Elastic)(\(|$)/.test(family);
    const ease = takesNumbers ? eases[stem](...(numbers?.split(",") ?? [])) : eases[stem];
    row(`animate(dot, { ease: '${name}' })`, ease);
  }
}
for (const name of ["steps(5)", "cubicBezier(.5, .05, .1, .3)"]) {
  row(`anime({ targets: dot, easing: '${name}' })`, anime.easing(name));
}

for (const [family, directions] of Object.entries(TWEEN.Easing)) {
  for (const [direction, ease] of Object.entries(directions)) {
    row(`tween.easing(TWEEN.Easing.${family}.${direction})`, ease);
  }
}
row("tween.easing(TWEEN.Easing.generatePow(3.5).InOut)", TWEEN.Easing.generatePow(3.5).InOut);

const bases = "linear ease quad cubic poly(4) sin circle exp bounce back() back(3) elastic(1) elastic(2.5)";
for (const base of [...bases.split(" "), "bezierFn(0.3, 0.1, 0.2, 1.2)"]) {
  for (const direction of ["in", "out", "inOut"]) {
    const line = `Easing.${direction}(Easing.${base})`;
    row(line, new Function("Easing", `return ${line}`)(Easing));
  }
}
row("Easing.steps(5)", Easing.steps(5));
row("Easing.steps(5, false)", Easing.steps(5, false));
