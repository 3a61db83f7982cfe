// Plays a few notes, which needs no sound file.

/**
 * @param {AudioContext} context
 * @param {number[]} notes in Hz
 * @param {number} seconds from one note to the next
 */
export function chime(context, notes, seconds) {
  // Notes given to a suspended context would sound at the next tap, long after their cause.
  if (context.state !== "running") return;
  for (const [i, frequency] of notes.entries()) {
    const start = context.currentTime + i * seconds;
    const end = start + 2 * seconds;
    const note = new OscillatorNode(context, { frequency, type: "triangle" });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.4, start).exponentialRampToValueAtTime(0.001, end);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(end);
  }
}
