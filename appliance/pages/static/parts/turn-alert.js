// The chime and the vibration that tell a player that it is their turn, and the switch for them.

import { chime } from "./chime.js";
import { drawSwitch } from "./switch.js";
import { say } from "./words.js";

const STORAGE_KEY = "cardroom.turn_alert";
const BUZZ_MS = [120, 80, 120];
const NOTES_HZ = [660, 880];
const NOTE_SECONDS = 0.16;

let on = recall();
/**
 * A browser allows neither sound nor vibration until the page has been touched, which makes this.
 * @type {AudioContext | undefined}
 */
let audio;

// Every tap counts, since an iPhone suspends the sound again when its screen locks.
addEventListener("click", wake, { capture: true });

function wake() {
  if (!on) return;
  audio ??= new AudioContext();
  audio.resume();
}

/** Tells the player that it is their turn, unless they have switched that off. */
export function alertTurn() {
  if (!on || !audio) return;
  navigator.vibrate?.(BUZZ_MS);
  chime(audio, NOTES_HZ, NOTE_SECONDS);
}

export function drawAlertSwitch() {
  return drawSwitch("turn-alert", say("alert.switch"), say("alert.help"), on, (wish) => {
    on = wish;
    remember();
    wake();
    audio?.resume().then(alertTurn); // a sample, by which to set the volume
    return true;
  });
}

function recall() {
  try {
    return localStorage.getItem(STORAGE_KEY) !== "off";
  } catch {
    return true;
  }
}

function remember() {
  try {
    localStorage.setItem(STORAGE_KEY, on ? "on" : "off");
  } catch {
    // In a browser that blocks storage, the choice lasts until the page is closed.
  }
}
