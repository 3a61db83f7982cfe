// The time left in a level. Every screen counts from the appliance's own figure, so they agree
// whatever their own clocks say.

/**
 * Makes a countdown that reports each new second as it begins.
 * @param {(seconds: number) => void} onSecond
 */
export function createCountdown(onSecond) {
  let timer = 0;
  /** @param {{remaining_ms: number, ticking: boolean}} frame one that has just arrived */
  return ({ remaining_ms, ticking }) => {
    const arrived = performance.now();
    function tick() {
      const left = Math.max(0, remaining_ms - (ticking ? performance.now() - arrived : 0));
      onSecond(Math.ceil(left / 1000));
      if (ticking && left > 0) timer = setTimeout(tick, Math.ceil(left % 1000) || 1000);
    }
    clearTimeout(timer);
    tick();
  };
}

/**
 * Writes a length of time, such as 7:05 or 1:07:05.
 * @param {number} seconds
 */
export function duration(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = hours > 0 ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return parts.map((part, i) => `${part}`.padStart(i > 0 ? 2 : 1, "0")).join(":");
}
