// Motion's frames, on a clock that the test moves.
import * as motion from "motion";

motion.MotionGlobalConfig.useManualTiming = true;

/** `module` is an example, whose motion values are put back at rest. */
export function stage(module: object) {
  const values: Record<string, motion.MotionValue<number>> = {};
  for (const [name, value] of Object.entries(module)) {
    if (motion.isMotionValue(value)) {
      value.jump(name === "scale" || name === "opacity" ? 1 : 0);
      values[name] = value;
    }
  }
  const frame = (seconds: number) => {
    motion.frameData.timestamp += 1000 * seconds;
    motion.time.set(motion.frameData.timestamp);
    for (const step of Object.values(motion.frameSteps)) step.process(motion.frameData);
  };
  frame(0);
  return { values, sprite: motion.motionValue(0), back: motion.motionValue(0), frame };
}
