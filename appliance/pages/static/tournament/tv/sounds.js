// The clock's sounds: for a new level, for its last minute, and for a move.

import { chime } from "../../parts/chime.js";
import { button } from "../../parts/dom.js";
import { say } from "../../parts/words.js";
import { awaitsStart, isUnderWay } from "../view.js";

/** @import { View } from "../view.js" */

const NEW_LEVEL_HZ = [523, 659, 784, 1047, 784, 1047];
const LAST_MINUTE_HZ = [880, 880, 880];
const MOVE_HZ = [784, 587];
const NOTE_SECONDS = 0.3;

export function createSounds() {
  const audio = new AudioContext();
  const sample = () => audio.resume().then(() => chime(audio, MOVE_HZ, NOTE_SECONDS));
  // Most browsers keep a page silent until it has been touched. Any key of a remote will do.
  const root = button("sound-off", sample, say("clock.sound_off"));
  for (const touch of ["click", "keydown"]) addEventListener(touch, () => audio.resume());
  const offer = () => root.toggleAttribute("hidden", audio.state === "running");
  audio.addEventListener("statechange", offer);
  offer();
  /** @type {{level: number, seconds: number, move: number} | undefined} */
  let before;

  return {
    root,
    /**
     * Sounds what has happened since the last call. A page that has just opened stays silent.
     * @param {View} view
     * @param {number} seconds left in the level
     */
    follow(view, seconds) {
      const level = isUnderWay(view) && !awaitsStart(view) ? view.level : 0;
      const move = Math.max(before?.move ?? 0, ...view.moves.map(({ id }) => id));
      if (before && isUnderWay(view)) {
        const lastMinute = view.ticking && before.seconds > 60 && seconds <= 60;
        if (level > 0 && level !== before.level) chime(audio, NEW_LEVEL_HZ, NOTE_SECONDS);
        else if (lastMinute) chime(audio, LAST_MINUTE_HZ, NOTE_SECONDS);
        else if (move > before.move) chime(audio, MOVE_HZ, NOTE_SECONDS);
      }
      before = { level, seconds, move };
    },
  };
}
