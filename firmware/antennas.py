"""Finds the RFID2 units, keeps them working, and follows what lies on each."""

from machine import I2C
from micropython import const

from countdown import Countdown
from iso14443 import survey
from mfrc522 import Chip

_HUB_ADDRESS = const(0x70)
_HUB_CHANNELS = const(6)

_DEBOUNCE_MS = const(500)
_RESET_MS = const(50)
_UNPLUGGED_MS = const(1000)
_REFRESH_MS = const(30_000)

_STACK = const(3)  # cards

_FAULTY = const(0)
_RESETTING = const(1)
_WORKING = const(2)


class Port:
    """The ATOM's Grove port, which leads to one unit or to a PaHub."""

    def __init__(self, bus: I2C, gain_db: int) -> None:
        self.gain_db = gain_db
        self._bus = bus
        self._has_hub = False
        self.chip = Chip(bus)
        self.antennas = [Antenna(self, channel) for channel in range(_HUB_CHANNELS)]

    def pairs(self) -> list[int]:
        """Returns the pair ids of the units that are plugged in."""
        return [antenna.pair for antenna in self.antennas if antenna.plugged]

    def reach(self, channel: int) -> bool:
        """Turns the bus to a channel, if it can. Without a hub there is only channel 0."""
        if channel and not self._has_hub:
            return False
        try:
            self._bus.writeto(_HUB_ADDRESS, bytes((1 << channel,)))
        except OSError:
            # A hub that misses a command still leads to the last unit. So a hub is never
            # forgotten, or that unit's cards would be dealt to pair 1.
            return not self._has_hub
        self._has_hub = True
        return True


class Antenna:
    """One place where a unit can be. Its pair id does not depend on which others are there."""

    def __init__(self, port: Port, channel: int) -> None:
        self.pair = channel + 1
        self.plugged = False
        self._port = port
        self._channel = channel
        self._state = _FAULTY
        self._pause = Countdown()  # until a reset is over, or until the next is due
        self._grace = Countdown()  # until a unit that does not work counts as unplugged
        self._answering: list[bytes] = []
        self._silent: dict[bytes, Countdown] = {}
        self._stacked = False  # since the antenna was last empty

    def visit(self) -> list[tuple[bytes, bool]]:
        """Returns each card that has left or arrived, and whether it is present."""
        before, self._answering = self._answering, self._read()
        self.plugged = not self._grace.expired()
        changes = []
        for uid in before:
            if uid not in self._answering:
                self._silent[uid] = Countdown()
                self._silent[uid].start(_DEBOUNCE_MS)
        for uid in self._answering:
            if uid not in before and not self._silent.pop(uid, None):
                changes.append((uid, True))
        for uid in list(self._silent):
            if self._silent[uid].expired():
                del self._silent[uid]
                changes.append((uid, False))
        return changes

    def _read(self) -> list[bytes]:
        """Returns the cards that answer. A unit at fault is restarted without waiting for it."""
        try:
            if not self._port.reach(self._channel):
                self._state = _FAULTY
            elif self._is_up():
                cards = self._survey()
                self._grace.start(_UNPLUGGED_MS)
                if cards:
                    self._pause.start(_REFRESH_MS)
                return cards
        except OSError as fault:
            if self._state == _WORKING and self.plugged:
                print(f"antenna {self.pair}: {fault}; restarting it")
            self._state = _FAULTY
        return []

    def _survey(self) -> list[bytes]:
        """Asks for the cards, and spends more bus time on a stack such as an Omaha hand.

        Its tags detune each other and often miss a visit. If they were found again one a sweep,
        the last would be reported gone, and a newcomer would wait behind them all.
        """
        known = self._answering + list(self._silent)
        self._stacked = len(self._answering) >= _STACK or (self._stacked and bool(known))
        if self._stacked:
            return survey(self._port.chip, known, always_search=True)
        return survey(self._port.chip, self._answering)

    def _is_up(self) -> bool:
        """Takes the unit one step towards working, and says whether it can be asked for cards."""
        due = self._pause.expired()
        # A unit that has gone deaf looks just like an empty one, so those are reset too.
        if self._state == _FAULTY or (self._state == _WORKING and due):
            self._port.chip.reset()
            self._state = _RESETTING
            self._pause.start(_RESET_MS)
        elif self._state == _RESETTING and due:
            self._port.chip.configure(self._port.gain_db)
            self._state = _WORKING
            self._pause.start(_REFRESH_MS)
        return self._state == _WORKING
