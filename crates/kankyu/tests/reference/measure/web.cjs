// Prints phaser.csv or motion-easings.csv, given "phaser" or "motion". Needs the package of that name.

function measure(name, settings, ease) {
  const parameters = Object.entries(settings).map((pair) => pair.join("=")).join(";");
  for (let step = 0; step <= 20; step++) {
    console.log([name, parameters, step / 20, Number(ease(step / 20).toPrecision(9))].join());
  }
}

function phaser() {
  // The package's entry needs a browser, and its tweens' own look-up does not.
  const root = require.resolve("phaser/package.json").replace("package.json", "");
  const getEase = require(`${root}src/tweens/builders/GetEaseFunction.js`);
  const tunings = {
    Back: [{ overshoot: 3 }],
    Elastic: [{ amplitude: 1.5, period: 0.5 }, { amplitude: 0.1, period: 0.3 }],
    Stepped: [{ steps: 7 }],
  };
  const families = "Sine Quad Cubic Quart Quint Expo Circ Back Elastic Bounce".split(" ");
  const names = families.flatMap((family) => ["In", "Out", "InOut"].map((way) => `${family}.ease${way}`));
  for (const name of [...names, "Linear", "Stepped"]) {
    for (const settings of [{}, ...(tunings[name.split(".")[0]] ?? [])]) {
      measure(name, settings, getEase(name, Object.values(settings)));
    }
  }
}

function motion() {
  const { easingDefinitionToFunction } = require("motion");
  const names = ["ease", "circ", "back"].flatMap((family) => ["In", "Out", "InOut"].map((way) => family + way));
  for (const name of [...names, "linear", "anticipate"]) {
    measure(name, {}, easingDefinitionToFunction(name));
  }
  const handles = { x1: 0.22, y1: 1, x2: 0.36, y2: 1 };
  measure("cubicBezier", handles, easingDefinitionToFunction(Object.values(handles)));
}

console.log("name,params,t,value");
({ phaser, motion })[process.argv[2]]();
