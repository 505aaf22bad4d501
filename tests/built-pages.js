// Reads the built pages as files, for the checks that cover every one of them.
import { readFile, readdir } from "node:fs/promises";
import { join } from "node:path";

/** The address of every page under `folder`, from the site's root. The front page's is empty. */
export async function addresses(folder = "dist") {
  const files = await readdir(folder, { recursive: true });
  return files
    .filter((file) => file.endsWith("index.html"))
    .map((file) => file.slice(0, -"index.html".length))
    .sort();
}

/** The tags of the languages other than English. */
export const translations = async () => (await readdir("dist/locales")).map((file) => file.replace(".ftl", ""));

/** Runs `read` in the browser on the document of each address, without loading or running anything. */
export async function readEach(page, wanted, read, folder = "dist") {
  const found = new Map();
  for (let from = 0; from < wanted.length; from += 40) {
    const batch = wanted.slice(from, from + 40);
    const texts = await page.evaluateHandle(
      (texts) => texts,
      await Promise.all(batch.map((address) => readFile(join(folder, address, "index.html"), "utf8"))),
    );
    const reader = await page.evaluateHandle(`(${read})`);
    const results = await texts.evaluate(
      (texts, read) => texts.map((text) => read(new DOMParser().parseFromString(text, "text/html"))),
      reader,
    );
    batch.forEach((address, index) => found.set(address, results[index]));
  }
  return found;
}

/**
 * A curve page's MathML as the body of a JavaScript function from `u`, which runs from 0 to 1, to
 * a point `[t, f]`. It runs in the browser. Null if the page has no formula.
 */
export function formulaAsScript(document) {
  const names = { π: "Math.PI", e: "Math.E", "−": "-", "≥": ">=", "⌊": "Math.floor(", "⌋": ")" };
  const token = (node) => {
    const [first, second] = [...node.children].map((child) => `(${row([child])})`);
    const text = node.textContent;
    const known = {
      mrow: () => `(${row([...node.children])})`,
      mfrac: () => `(${first}/${second})`,
      msqrt: () => `Math.sqrt(${row([...node.children])})`,
      msub: () => text,
      // The exponent of a bracket is written on its closing sign.
      msup: () => (node.firstChild.textContent === ")" ? `)**${second}` : `(${first}**${second})`),
    };
    return (
      known[node.localName]?.() ??
      names[text] ??
      (/^(sin|cos)h?$/.test(text) ? `Math.${text}` : text.replace("\u2061", ""))
    );
  };
  const isProduct = (left, right) => /[\wω)]$/.test(left) && !/Math\.(sin|cos)h?$/.test(left) && /^[\wω(]/.test(right);
  const row = (nodes) =>
    nodes
      .map(token)
      .filter(Boolean)
      .reduce((left, right) => left + (isProduct(left, right) ? "*" : "") + right, "");
  const script = (math) => row([...math.children]).replace("f*(t)", "f");
  const constants = [...document.querySelectorAll(".constants math")].map((math) => `const ${script(math)};`);
  const equations = [...document.querySelectorAll(".equation")].map(
    ({ children: [equation, when] }) => `if (${when ? script(when) : true}) ${script(equation)};`,
  );
  return equations.length ? `let t = u, f; ${constants.join("")} ${equations.join("")} return [t, f];` : null;
}
