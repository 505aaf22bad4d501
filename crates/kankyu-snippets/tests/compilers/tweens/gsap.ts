// The start of a program that plays timelines on objects that stand for elements. The test adds the rest.
import { gsap } from "gsap";

gsap.ticker.remove(gsap.updateRoot);

const still = { x: 0, y: 0, scale: 1, scaleX: 1, scaleY: 1, rotation: 0, opacity: 1 };

function element() {
  return { ...still, style: { color: "", backgroundColor: "" } } as unknown as HTMLElement;
}

// As the stage has it. A browser keeps an opacity in range, and turns Oklab into sRGB.
function pose(node: HTMLElement) {
  const it = node as unknown as typeof still;
  const colour = node.style.color || node.style.backgroundColor || "oklab(1 0 0)";
  const [lightness, a, b] = colour.slice("oklab(".length, -1).split(" ").map(Number);
  const [l, m, s] = [
    lightness + 0.3963377774 * a + 0.2158037573 * b,
    lightness - 0.1055613458 * a - 0.0638541728 * b,
    lightness - 0.0894841775 * a - 1.291485548 * b,
  ].map((root) => root ** 3);
  const linear = [
    4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s,
    -1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s,
    -0.0041960863 * l - 0.7034186147 * m + 1.707614701 * s,
  ].map(gsap.utils.clamp(0, 1));
  const rgb = linear.map((c) => (c < 0.0031308 ? 12.92 * c : 1.055 * c ** (1 / 2.4) - 0.055));
  return [it.x, -it.y, it.scale * it.scaleX, it.scale * it.scaleY, it.rotation, gsap.utils.clamp(0, 1, it.opacity), ...rgb];
}

