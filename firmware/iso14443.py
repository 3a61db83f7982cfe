"""Finds the UIDs of the cards in one antenna's field, by ISO/IEC 14443-3 type A."""

from time import sleep_us

from micropython import const

from mfrc522 import Chip

_REQA = b"\x26"
_HLTA = b"\x50\x00\x57\xcd"
_SEL = b"\x93\x95\x97"  # one for each cascade level
_CASCADE_TAG = b"\x88"
_WHOLE_PART = const(0x70)  # the NVB of a SELECT
_UID_CONTINUES = const(0x04)  # in SAK

_POWER_UP_US = const(5100)
_HALT_US = const(1000)


def survey(chip: Chip, expected: list[bytes], always_search: bool = False) -> list[bytes]:
    """Returns the expected cards that answer and, if they all do, up to one newcomer.

    Calling a card by its UID costs far less than anticollision. With one change at a time, the
    bus time stays bounded, and a second newcomer is found by the next survey. With
    `always_search`, a card that does not answer does not put off the search for a newcomer.
    """
    # Only one field is ever on, so neighbours do not jam each other. Going without it also
    # wakes the cards that the last survey halted.
    chip.field(True)
    sleep_us(_POWER_UP_US)
    found = []
    for uid in expected:
        if not _request(chip):
            break
        if _call(chip, uid):
            found.append(uid)
        chip.send(_HLTA)  # the selected card falls silent, and the rest go back to idle
        sleep_us(_HALT_US)
    if (always_search or len(found) == len(expected)) and _request(chip):
        uid = _single_out(chip)
        if uid and uid not in found:  # a card that missed its HLTA answers twice
            found.append(uid)
    chip.field(False)
    return found


def crc_a(data: bytes) -> bytes:
    crc = 0x6363
    for byte in data:
        crc ^= byte
        for _ in range(8):
            crc = crc >> 1 ^ 0x8408 if crc & 1 else crc >> 1
    return crc.to_bytes(2, "little")


def _request(chip: Chip) -> bool:
    """Readies every idle card. Their answers may collide, and say nothing that we need."""
    chip.send(_REQA, 7)
    return chip.answered(2)


def _call(chip: Chip, uid: bytes) -> bool:
    """Selects the card with this UID, if it is there."""
    last = len(uid) // 3 - 1
    for level in range(last):
        if not _select(chip, level, _CASCADE_TAG + uid[3 * level : 3 * level + 3]):
            return False
    return _select(chip, last, uid[-4:]) is False


def _single_out(chip: Chip) -> bytes:
    """Selects one of the ready cards and returns its UID, or nothing if any check fails."""
    uid = b""
    for level in range(len(_SEL)):
        part = _anticollision(chip, level)
        continues = _select(chip, level, part) if part else None
        if continues is False:
            return uid + part
        if continues is None or part[:1] != _CASCADE_TAG:
            break
        uid += part[1:]
    return b""


def _anticollision(chip: Chip, level: int) -> bytes:
    """Returns one card's four bytes at this cascade level, or nothing."""
    part = bytearray(5)  # the last is the check byte
    known = 0  # bits
    while known <= 32:
        whole, bits = divmod(known, 8)
        header = bytes((_SEL[level], (2 + whole) << 4 | bits))
        chip.send(header + part[: (known + 7) // 8], bits, bits)
        if not chip.answered(5 - whole):
            break
        rest, collision = chip.answer()
        if not rest or len(rest) > 5 - whole:
            break
        sent = (1 << bits) - 1
        shared = part[whole] & sent | rest[0] & ~sent
        part[whole : whole + len(rest)] = rest
        part[whole] = shared
        if not collision:
            sound = len(rest) == 5 - whole and _check_byte(part) == part[4]
            return bytes(part[:4]) if sound else b""
        # Every bit up to and including the collision is some card's. The data sheet leaves
        # open whether the position counts the bits that we sent, and this is right either way.
        known = max(known + 1, collision)
    return b""


def _select(chip: Chip, level: int, part: bytes) -> bool | None:
    """Says whether the card's UID goes on at the next level, or None if no card answers well."""
    frame = bytes((_SEL[level], _WHOLE_PART)) + part + bytes((_check_byte(part),))
    chip.send(frame + crc_a(frame))
    if not chip.answered(3):
        return None
    sak, collision = chip.answer()
    if collision:  # cards of two makes can share a part, and agree only that there is more
        return True if sak[0] & _UID_CONTINUES else None
    if len(sak) != 3 or crc_a(sak[:1]) != sak[1:]:
        return None
    return bool(sak[0] & _UID_CONTINUES)


def _check_byte(part: bytes | bytearray) -> int:
    return part[0] ^ part[1] ^ part[2] ^ part[3]
