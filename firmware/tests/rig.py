"""Runs the firmware's main.py on a simulated ATOM, and obeys a Go test between sweeps.

Each line of input is a JSON list: a method of Rig, and its arguments. Output that starts with
a tab is for the test, and the rest is the board's serial port.
"""

import gc
import json
import sys

from sim.atom import Atom
from sim.card import Card


class Rig:
    def __init__(self, has_hub):
        self.atom = Atom(has_hub)
        self._units = self.atom.bus.units
        self._until_us = self._until_sweeps = 0
        self._sweeps = self._longest_us = self._longest_busy_us = self._last_us = 0
        self._running = False
        self.atom.clock.on_rest = self._after_sweep
        self.atom.on_light = lambda colour: tell("light", colour)
        self.atom.WLAN.on_publish = lambda topic, payload: tell("published", topic, payload)

    def obey(self):
        """Takes commands, until one lets the board run."""
        while not self._running:
            line = sys.stdin.readline()
            if not line:
                sys.exit()
            command = json.loads(line)
            answer = getattr(self, command[0])(*command[1:])
            if not self._running:
                tell("done", answer)

    def _after_sweep(self):
        bus, now = self.atom.bus, self.atom.clock.us
        self.atom.check_watchdog()
        self._sweeps += 1
        self._longest_busy_us, bus.busy_us = max(self._longest_busy_us, bus.busy_us), 0
        self._longest_us, self._last_us = max(self._longest_us, now - self._last_us), now
        if now >= self._until_us and self._sweeps >= self._until_sweeps:
            self._running = False
            figures = {"Sweeps": self._sweeps, "Bus": self._longest_busy_us}
            tell("done", dict(figures, Whole=self._longest_us))
            self.obey()

    def run(self, ms, sweeps):
        """Lets the board run for at least so long, and so many sweeps."""
        self._until_us, self._until_sweeps = self.atom.clock.us + 1000 * ms, sweeps
        self._sweeps = self._longest_us = self._longest_busy_us = 0
        self._running = True

    def plug(self, channel):
        self.atom.plug(channel)

    def unplug(self, channel):
        del self._units[channel]

    def lay(self, channel, uid):
        self._units[channel].cards.append(Card(bytes.fromhex(uid)))

    def lift(self, channel, uid):
        self._units[channel].cards.remove(self._card(channel, uid))

    def flicker(self, channel, uid, pattern):
        self._card(channel, uid).misses = [mark == "-" for mark in pattern]

    def _card(self, channel, uid):
        return next(card for card in self._units[channel].cards if card.uid.hex() == uid)

    def hang(self, channel):
        self._units[channel].hung = True

    def deafen(self, channel):
        self._units[channel].deaf = True

    def brown_out(self, channel):
        self._units[channel].reset()

    def gain(self, channel):
        return self._units[channel].gain_db()

    def output(self, pin):
        return self.atom.outputs.get(pin)

    def confuse_hub(self, commands):
        self.atom.bus.hub_misses = commands

    def router(self, on):
        self.atom.WLAN.router_on = on

    def jam(self, on):
        self.atom.WLAN.jam(on)

    def button(self, down):
        self.atom.button_down = down

    def interrupt(self):
        raise KeyboardInterrupt

    def now(self):
        return self.atom.clock.us

    def sockets(self):
        return len(self.atom.WLAN.sockets)

    def heap(self):
        gc.collect()
        return gc.mem_alloc()


def tell(*news):
    print("\t" + json.dumps(news))


def power_on(wiring):
    rig = Rig(has_hub=wiring == "hub")
    rig.atom.install()
    rig.obey()
    try:
        __import__("main")
    except KeyboardInterrupt:
        tell("done", rig.atom.watchdog_ms)


power_on(sys.argv[1])
