/** After a frame: long enough for it to be painted, too short for a player to begin. */
const AFTER_PAINT_MS = 100;

/** Calls back shortly after the next frame has been painted. Returns a function that calls it off. */
export function afterPaint(callback: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const frame = requestAnimationFrame(() => (timer = setTimeout(callback, AFTER_PAINT_MS)));
  return () => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  };
}
