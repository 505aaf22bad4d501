// Measures the release build in Chromium. docs/performance.md explains each figure.
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/chromium.js";
import { serve } from "../tests/server.js";
import { watchWasmMemory } from "../tests/wasm-memory.js";
import { firstLoad, largestStaticPage } from "./size.js";

const PLAY_MINUTES = Number(process.env.PLAY_MINUTES ?? 10);

const browser = await chromium.launch(launchOptions);
const [site, plain] = [await serve(() => "dist"), await serve(() => "bench")];

/** Another build's `dist/`, whose loading is then measured in turn with this one's. */
const BASELINE = process.env.BASELINE;

/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** @param {{ slowdown?: number, width?: number }} options */
async function tab({ slowdown = 1, width = 1440 } = {}) {
  const page = await browser.newPage({ viewport: { width, height: 900 } });
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  const metrics = async () =>
    Object.fromEntries((await session.send("Performance.getMetrics")).metrics.map((m) => [m.name, m.value]));
  const open = async (link = "") => {
    await page.goto(site.url + link);
    await page.waitForSelector("html[data-ready][data-complete]:not([data-busy])", { timeout: 120_000 });
  };
  return { page, session, metrics, open };
}

async function size() {
  const files = await firstLoad();
  const sum = (/** @type {RegExp} */ names) =>
    Object.entries(files).reduce((sum, [name, bytes]) => sum + (names.test(name) ? bytes : 0), 0);
  console.log(
    files,
    `\nBefore the sliders work: ${sum(/^index|-app-.*(\.js|_bg\.wasm)$/)} bytes, gzipped. Whole first load: ${sum(/./)}`,
  );
  console.log(`Largest static page: ${await largestStaticPage()} bytes, gzipped`);
}

/**
 * One cold load on a throttled phone: the times of the first paint, the first motion, the code of
 * a card that is tapped at once, and the controls.
 * @param {string} url
 */
async function coldLoad(url) {
  const { page, session } = await tab({ slowdown: 4, width: 390 });
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: 2e5,
    uploadThroughput: 9e4,
  });
  await page.addInitScript(markLoading);
  await page.goto(url);
  await page.waitForFunction(
    () => ["code", "controls"].every((name) => performance.getEntriesByName(name).length),
    null,
    { polling: 500 },
  );
  const times = await page.evaluate(() =>
    ["first-contentful-paint", "motion", "code", "controls"].map(
      (name) => performance.getEntriesByName(name)[0].startTime,
    ),
  );
  await page.close();
  return times;
}

async function loading() {
  const baseline = BASELINE ? await serve(() => BASELINE) : null;
  const builds = [
    { name: "This build", url: site.url },
    ...(baseline ? [{ name: "Baseline", url: baseline.url }] : []),
  ].map((build) => ({ ...build, runs: /** @type {number[][]} */ ([]) }));
  for (let run = 0; run < 5; run++) for (const build of builds) build.runs.push(await coldLoad(build.url));
  const controls = builds.map(({ name, runs }) => {
    const [paint, motion, code, controls] = [0, 1, 2, 3].map((index) =>
      Math.round(median(runs.map((run) => run[index]))),
    );
    console.log(
      `${name}, throttled: first paint ${paint} ms, motion ${motion} ms, a card's code ${code} ms, controls ${controls} ms`,
    );
    return controls;
  });
  if (baseline) console.log(`Controls, against the baseline: ${(controls[0] / controls[1]).toFixed(2)}`);
  baseline?.close();
}

/** Runs in the page. Marks when the first sprite began to move, a tapped card had its code, and the controls began to work. */
function markLoading() {
  addEventListener(
    "animationstart",
    async (event) => {
      const animation = await /** @type {Element} */ (event.target).getAnimations({ subtree: true })[0].ready;
      performance.mark("motion", { startTime: Number(animation.startTime) });
      while (!document.querySelector("[data-curve=sine-out]")) await new Promise(requestAnimationFrame);
      /** @type {HTMLElement} */ (document.querySelector("[data-curve=sine-out]")).click();
      while (!document.querySelector("html:not([data-pending]) [data-entry=sine_out]"))
        await new Promise(requestAnimationFrame);
      performance.mark("code");
    },
    { once: true },
  );
  new MutationObserver(() => performance.mark("controls")).observe(document, {
    subtree: true,
    attributeFilter: ["data-ready"],
  });
}

/**
 * @param {boolean} ours
 * @param {number} slowdown
 */
async function frames(ours, slowdown) {
  const { page, metrics, open } = await tab({ slowdown });
  // A long duration, so that the previews never rest during the measurement.
  await (ours ? open("#duration=20") : page.goto(`${plain.url}plain.html`));
  await page.waitForTimeout(2000);
  const before = await metrics();
  const count = await page.evaluate(async () => {
    let count = 0;
    for (const end = performance.now() + 4000; performance.now() < end; count++)
      await new Promise(requestAnimationFrame);
    return count;
  });
  const milliseconds = (1000 * ((await metrics()).TaskDuration - before.TaskDuration)) / count;
  await page.close();
  return { fps: count / 4, milliseconds };
}

async function frameCost() {
  const runs = [];
  for (let run = 0; run < 3; run++) runs.push([await frames(true, 1), await frames(false, 1)]);
  for (const [index, name] of ["Kankyu", "Plain JavaScript"].entries()) {
    const [fps, milliseconds] = [
      median(runs.map((run) => run[index].fps)),
      median(runs.map((run) => run[index].milliseconds)),
    ];
    console.log(
      `${name}: ${milliseconds.toFixed(2)} ms of main thread a frame, ${fps} fps; ${(await frames(index === 0, 4)).fps} fps at 4x throttle`,
    );
  }
  console.log(`Ratio: ${median(runs.map(([ours, theirs]) => ours.milliseconds / theirs.milliseconds)).toFixed(2)}`);
}

/** @param {number} count */
const keyed = (count) =>
  `keys(${Array.from({ length: count }, (_, index) => `${(index / (count - 1)).toFixed(5)} ${Math.sin(index).toFixed(2)} 0 0`).join(",")})`;

async function response() {
  const { page, open } = await tab();
  await open("#curve=elastic-out");
  const slides = await page.evaluate(async () => {
    const slider = /** @type {HTMLInputElement} */ (document.querySelector("[type=range][aria-label=period]"));
    const results = [];
    for (let step = 0; step < 40; step++) {
      const [graph, start] = [document.querySelector(".graph")?.innerHTML, performance.now()];
      slider.value = String(0.4 + step / 100);
      slider.dispatchEvent(new Event("input"));
      await new Promise((done) => Object(window).scheduler.postTask(() => done(null), { priority: "user-blocking" }));
      const work = performance.now() - start;
      await new Promise(requestAnimationFrame);
      results.push({ work, drawn: graph !== document.querySelector(".graph")?.innerHTML });
    }
    return results;
  });
  console.log(
    `Slider: ${slides.filter((s) => s.drawn).length} of 40 changes drawn by the next frame, median ${median(slides.map((s) => s.work)).toFixed(1)} ms`,
  );

  await open(`#view=tune&curve=${keyed(100)}`);
  const nudges = await page.evaluate(async () => {
    const results = [];
    for (let step = 0; step < 40; step++) {
      const [graph, start] = [document.querySelector(".graph [role=img]")?.innerHTML, performance.now()];
      document.querySelectorAll(".point")[50].dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowUp" }));
      await new Promise((done) => Object(window).scheduler.postTask(() => done(null), { priority: "user-blocking" }));
      const work = performance.now() - start;
      await new Promise(requestAnimationFrame);
      results.push({ work, drawn: graph !== document.querySelector(".graph [role=img]")?.innerHTML });
    }
    return results;
  });
  console.log(
    `One of 100 keys: ${nudges.filter((s) => s.drawn).length} of 40 moves drawn by the next frame, median ${median(nudges.map((s) => s.work)).toFixed(1)} ms`,
  );

  for (const count of [20, 200]) {
    const clip = (/** @type {number} */ index) =>
      `&clip=o${index % 10}.${index % 20 < 10 ? "x" : "y"}~back-out~0.3~once~${(0.3 * Math.floor(index / 20)).toFixed(1)}~to=${index % 90}`;
    await open(`#view=timeline${Array.from({ length: count }, (_, index) => clip(index)).join("")}`);
    await page.getByTestId("clip").first().hover();
    await page.mouse.down();
    const drags = await page.evaluate(async () => {
      const bar = /** @type {HTMLElement} */ (document.querySelector("[data-testid=clip]"));
      const { right } = bar.getBoundingClientRect();
      const results = [];
      for (let step = 0; step < 40; step++) {
        const [left, start] = [bar.style.left, performance.now()];
        bar.dispatchEvent(new PointerEvent("pointermove", { bubbles: true, clientX: right + 60 * (step % 2) }));
        await new Promise((done) => Object(window).scheduler.postTask(() => done(null), { priority: "user-blocking" }));
        const work = performance.now() - start;
        await new Promise(requestAnimationFrame);
        results.push({ work, drawn: left !== bar.style.left });
      }
      return results;
    });
    await page.mouse.up();
    console.log(
      `One of ${count} clips: ${drags.filter((s) => s.drawn).length} of 40 drags drawn by the next frame, median ${median(drags.map((s) => s.work)).toFixed(1)} ms`,
    );
  }

  await open("#view=match");
  const rankings = await page.evaluate(
    async (curves) => {
      const field = /** @type {HTMLInputElement} */ (document.querySelector("main [type=search]"));
      const times = [];
      for (const curve of curves) {
        const [start, shown] = [
          performance.now(),
          new Promise((done) =>
            new MutationObserver(done).observe(/** @type {Node} */ (document.querySelector(".matches")), {
              childList: true,
            }),
          ),
        ];
        field.value = curve;
        field.dispatchEvent(new Event("change"));
        await shown;
        times.push(performance.now() - start);
        await new Promise(requestAnimationFrame);
      }
      return times;
    },
    [
      "gsap:expo.out",
      "bevy:BounceOut",
      "ease",
      "spring(mass=2)",
      "linear(0, 0.7 25%, 0.6 60%, 1)",
      "steps(5)",
      "monogame-extended:ElasticOut",
    ],
  );
  console.log(`Match: median ${median(rankings).toFixed(0)} ms, slowest ${Math.max(...rankings).toFixed(0)} ms`);
  await page.close();
}

/** The longest that the page goes without answering, for the heaviest input that it takes. */
async function stalls() {
  const { page, open } = await tab();
  const favourites = Array.from(
    { length: 3000 },
    (_, index) => `&favourite=power-in(exponent=${(3000 + index) / 1000})`,
  ).join("");
  await page.addInitScript((text) => localStorage.setItem("kankyu", text), `v=1${favourites}`);
  await page.addInitScript(() =>
    new PerformanceObserver((list) =>
      list.getEntries().forEach(({ duration }) => performance.mark("stall", { detail: duration })),
    ).observe({ type: "longtask" }),
  );
  await open("#filter=favourites");
  const steps = "&seg=steps(10000)~1~1".repeat(16);
  /** @type {Record<string, () => Promise<unknown>>} */
  const cases = {
    "a star among 3,000 favourites": () => page.locator(".star").click(),
    ...Object.fromEntries(
      ["rust", "css", "unity-curve", "svg"].map((lang) => [
        `16 × steps(10000) as ${lang}`,
        () => open(`#view=chain&lang=${lang}${steps}`),
      ]),
    ),
    "99 KB of code in the search field": () =>
      page.getByTestId("search").fill("x = foo(a, b); // duration_ms\n".repeat(3300)),
    "a set of 200": () =>
      open(
        `#view=set&lang=rust${Array.from({ length: 200 }, (_, index) => `&motion=m${index}~back-out(overshoot=${index / 10})~0.3`).join("")}`,
      ),
    "one of 200 motions moved": () => page.locator("[data-testid=motion] .down").first().click(),
    "20 × shake(swings=100) as CSS": () =>
      open(
        `#view=set&lang=css${Array.from({ length: 20 }, (_, index) => `&motion=m${index}~shake(swings=100,seed=${index + 1})`).join("")}`,
      ),
    "200 shakes as CSS": () =>
      open(`#view=set&lang=css${Array.from({ length: 200 }, (_, index) => `&motion=m${index}~shake`).join("")}`),
    "one of 200 shakes renamed": async () => {
      await page.locator("[data-testid=motion] input").first().fill("hit");
      await page.keyboard.press("Enter");
    },
    "a 1.6 MB CSV": async () => {
      await open("#lang=rust");
      const rows = Array.from(
        { length: 90_000 },
        (_, index) => `${(index / 9e4).toFixed(6)},${Math.sin(index / 2e4).toFixed(6)}\n`,
      );
      await page
        .locator("header [type=file]")
        .setInputFiles({ name: "curve.csv", mimeType: "text/csv", buffer: Buffer.from(rows.join("")) });
      await page.getByRole("heading", { name: "curve.csv" }).waitFor();
    },
    "steps(10000) in each engine": () => open("#curve=steps(10000)&panel=engines&filter=starters"),
    "1,000 keys in the workbench": () => open(`#view=tune&lang=rust&curve=${keyed(1000)}`),
    "one of 1,000 keys moved": () => page.locator(".point").first().press("ArrowUp"),
    "steps(10000) in Match": () => open("#view=match&curve=steps(10000)"),
    "8 × steps(10000) in Compare": () => open(`#view=compare${"&curve=steps(10000)".repeat(8)}`),
    "a spring that swings 10,000 times, as CSS": () =>
      open("#view=tune&lang=css&tolerance=0.0001&curve=spring(stiffness=100000, damping=0.07)"),
  };
  for (const [name, act] of Object.entries(cases)) {
    await page.waitForTimeout(300);
    await page.evaluate(() => performance.clearMarks("stall"));
    await act();
    await page.waitForTimeout(700);
    const longest = await page.evaluate(() =>
      Math.max(0, ...performance.getEntriesByName("stall").map((mark) => /** @type {PerformanceMark} */ (mark).detail)),
    );
    console.log(`Longest task, ${name}: ${longest || "under 50"} ms`);
  }
  await page.close();
}

async function memory() {
  const { page, session, metrics, open } = await tab();
  const wasmBytes = await watchWasmMemory(page);
  await open();
  const select = (/** @type {number} */ count) =>
    page.evaluate(async (count) => {
      const cards = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".card")]);
      for (let step = 0; step < count; step++) {
        cards[step % cards.length].click();
        await new Promise(requestAnimationFrame);
      }
    }, count);
  const report = async (/** @type {string} */ when) => {
    await session.send("HeapProfiler.collectGarbage");
    const [{ JSHeapUsedSize, Nodes }, wasm] = [await metrics(), await wasmBytes()];
    console.log(
      `Memory ${when}: heap ${(JSHeapUsedSize / 1e6).toFixed(2)} MB, wasm ${(wasm / 1e6).toFixed(2)} MB, ${Nodes} nodes`,
    );
  };
  await select(152);
  await report("warmed up");
  await select(1064);
  await report("after 1,064 selections");
  await page.waitForTimeout(PLAY_MINUTES * 60_000);
  await report(`after ${PLAY_MINUTES} minutes of play`);
}

const all = { size, loading, frameCost, response, stalls, memory };
const wanted = process.argv.slice(2);
for (const [name, measure] of Object.entries(all)) if (!wanted.length || wanted.includes(name)) await measure();
await browser.close();
site.close();
plain.close();
