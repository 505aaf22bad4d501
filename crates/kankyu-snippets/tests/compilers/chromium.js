// Evaluates shaders and CSS in Chromium: `node chromium.js glsl|wgsl|css|reduced COUNT`, where the last is
// CSS under reduced motion.
// Each file job-N is run on the lines of input-N, and one result is printed for each line.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../../../tests/chromium.js";
import { serve } from "../../../../tests/server.js";

/** @typedef {[code: string, inputs: number[][]]} Job */

/**
 * The code is a vertex shader from one `vec2` to the float `result`.
 * @param {Job} job
 */
function glsl([vertex, inputs]) {
  const gl = /** @type {WebGL2RenderingContext} */ (new OffscreenCanvas(1, 1).getContext("webgl2"));
  const program = gl.createProgram();
  for (const [kind, source] of /** @type {const} */ ([
    [gl.VERTEX_SHADER, vertex],
    [gl.FRAGMENT_SHADER, "#version 300 es\nvoid main() {}"],
  ])) {
    const shader = /** @type {WebGLShader} */ (gl.createShader(kind));
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    if (gl.getShaderInfoLog(shader)) throw new Error(String(gl.getShaderInfoLog(shader)));
    gl.attachShader(program, shader);
  }
  gl.transformFeedbackVaryings(program, ["result"], gl.INTERLEAVED_ATTRIBS);
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(inputs.flat()), gl.STATIC_DRAW);
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
  const results = new Float32Array(inputs.length).fill(NaN);
  gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, gl.createBuffer());
  gl.bufferData(gl.TRANSFORM_FEEDBACK_BUFFER, results, gl.STREAM_READ);
  gl.enable(gl.RASTERIZER_DISCARD);
  gl.beginTransformFeedback(gl.POINTS);
  gl.drawArrays(gl.POINTS, 0, inputs.length);
  gl.endTransformFeedback();
  gl.getBufferSubData(gl.TRANSFORM_FEEDBACK_BUFFER, 0, results);
  return [...results];
}

/** @param {Job} job */
async function wgsl([code, inputs]) {
  const { navigator, GPUBufferUsage: usage, GPUMapMode } = /** @type {any} */ (window);
  const device = await (await navigator.gpu.requestAdapter()).requestDevice();
  const module = device.createShaderModule({
    code: `${code}
      @group(0) @binding(0) var<storage, read_write> calls: array<vec2f>;
      @compute @workgroup_size(1) fn main(@builtin(global_invocation_id) id: vec3u) {
        calls[id.x].x = evaluate(calls[id.x].x, calls[id.x].y);
      }`,
  });
  const [problem] = (await module.getCompilationInfo()).messages;
  if (problem) throw new Error(`line ${problem.lineNum}: ${problem.message}`);
  const pipeline = await device.createComputePipelineAsync({ layout: "auto", compute: { module } });
  const size = 8 * inputs.length;
  const buffer = device.createBuffer({ size, usage: usage.STORAGE | usage.COPY_SRC | usage.COPY_DST });
  const readable = device.createBuffer({ size, usage: usage.MAP_READ | usage.COPY_DST });
  device.queue.writeBuffer(buffer, 0, new Float32Array(inputs.flat()));
  const encoder = device.createCommandEncoder();
  const pass = encoder.beginComputePass();
  pass.setPipeline(pipeline);
  pass.setBindGroup(
    0,
    device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries: [{ binding: 0, resource: { buffer } }] }),
  );
  pass.dispatchWorkgroups(inputs.length);
  pass.end();
  encoder.copyBufferToBuffer(buffer, 0, readable, 0, size);
  device.queue.submit([encoder.finish()]);
  await readable.mapAsync(GPUMapMode.READ);
  return [...new Float32Array(readable.getMappedRange())].filter((_, index) => index % 2 === 0);
}

/**
 * Each rule plays a real transition of a number from 0 to 1, or else its own animations, for which
 * the result is a weighted sum of the changes in x, y, angle, scale and opacity. The inputs are in
 * seconds.
 * @param {Job} job
 */
function css([rules, inputs]) {
  CSS.registerProperty({ name: "--x", syntax: "<number>", inherits: false, initialValue: "0" });
  document.head.appendChild(document.createElement("style")).textContent = rules;
  /** @type {Record<number, [HTMLElement, Animation[]]>} */
  const started = {};
  return inputs.map(([index, seconds]) => {
    if (!started[index]) {
      const element = document.body.appendChild(document.createElement("div"));
      element.className = `rule${index}`;
      Object.assign(element.style, { transitionProperty: "--x", translate: "3px", rotate: "0deg", scale: "2" });
      getComputedStyle(element).getPropertyValue("--x");
      element.style.setProperty("--x", "1");
      started[index] = [element, element.getAnimations()];
      started[index][1].forEach((animation) => animation.pause());
    }
    const [element, animations] = started[index];
    for (const animation of animations) animation.currentTime = seconds * 1000;
    const style = getComputedStyle(element);
    if (animations[0] instanceof CSSTransition) return Number(style.getPropertyValue("--x"));
    const [x, y = 0] = style.translate.split(" ").map(parseFloat);
    const [angle, scale, opacity] = [style.rotate, style.scale, style.opacity].map(parseFloat);
    return x - 3 + 2 * y + angle + 4 * (scale / 2 - 1) + 8 * (opacity - 1);
  });
}

const [kind, count] = process.argv.slice(2);
/** @type {Record<string, (job: Job) => number[] | Promise<number[]>>} */
const evaluators = { glsl, wgsl, css, reduced: css };
const software = ["--enable-unsafe-swiftshader", "--enable-unsafe-webgpu", "--use-webgpu-adapter=swiftshader"];
const browser = await chromium.launch({ ...launchOptions, args: [...launchOptions.args, ...software] });
// WebGPU needs a secure context, which loopback is and a blank page is not.
const site = await serve(() => import.meta.dirname);
try {
  const page = await browser.newPage({ reducedMotion: kind === "reduced" ? "reduce" : "no-preference" });
  await page.route(site.url, (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto(site.url);
  for (let index = 0; index < Number(count); index++) {
    const inputs = readFileSync(`input-${index}`, "utf8")
      .trim()
      .split("\n")
      .map((line) => line.split(" ").map(Number));
    /** @type {Job} */
    const job = [readFileSync(`job-${index}`, "utf8"), inputs];
    console.log((await page.evaluate(evaluators[kind], job)).join("\n"));
  }
} finally {
  await browser.close();
  site.close();
}
