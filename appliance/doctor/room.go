package doctor

import (
	"fmt"
	"slices"

	"cardroom/appliance/readers"
	"cardroom/engine/felt"
	"cardroom/storage"
)

// weakSignal is the strength, in dBm, below which a reader's Wi-Fi drops out.
const weakSignal = -80

func (e *examination) tables() {
	if e.lacks("the running appliance", e.status != nil) {
		return
	}
	for _, t := range e.status.Tables {
		if t.Stopped != "" {
			e.fault("Void it under Tables in the admin page, which refunds its chips", "%s", t.Stopped)
		}
	}
	e.okIfNothingFound("Running: %d", len(e.status.Tables))
}

// readers only ever warns, since a club switches its readers off between nights.
func (e *examination) readers() {
	if e.lacks("the running appliance", e.status != nil) {
		return
	}
	placed := e.placedDevices()
	var refused, missing, garbled, weak []string
	for _, wrong := range e.status.WrongKeys {
		refused = append(refused, wrong.Device)
	}
	for _, a := range e.status.Missing {
		missing = append(missing, fmt.Sprintf("%s-%d", a.Device, a.Pair))
	}
	for _, d := range e.status.Devices {
		if d.BadScan != "" {
			garbled = append(garbled, fmt.Sprintf("%s (%s)", d.ID, d.BadScan))
		}
		if d.Alive && d.RSSI != nil && *d.RSSI < weakSignal {
			weak = append(weak, d.ID)
		}
	}
	silent := slices.DeleteFunc(slices.Clone(placed), func(id string) bool { return !e.silent(id) })
	e.warnOf(refused, "Refused for a wrong key", `Give them the reader key that "cardroom keys" prints`)
	e.warnOf(silent, "Not heard from lately", "Switch them on. If they are on, check their Wi-Fi and the box's address")
	e.warnOf(missing, "Antennas missing from their reader's heartbeat", "Check each one's cable and hub. If it is gone for good, forget it under Readers in the admin page")
	e.warnOf(garbled, "Readers whose scans cannot be read", `Have them send {"uid":"04a3c6cae26180","pair_id":1}, as docs/readers.md describes`)
	e.warnOf(weak, "Weak Wi-Fi", "Move the access point nearer, or the readers away from metal")
	e.warnOf(e.lackingFirstBoard(), "Tables with a second board but no first", "Give the board an antenna under Antennas in the admin page, or in the config file")
	e.warnOf(e.lackingSeats(), "Tables with no referee, since a seat has no antenna", "Give every seat an antenna under Antennas in the admin page, or in the config file")
	if n := len(e.status.Unassigned); n > 0 {
		e.warn("Place or forget them under Antennas in the admin page", "Antennas with no place: %d", n)
	}
	if n := len(e.status.UnknownUIDs); n > 0 {
		e.warn("See Readers in the admin page for the likely cause", "Tags that are in no deck: %d", n)
	}
	e.okIfNothingFound("Set up and heard from: %d", len(placed))
}

// warnOf warns of a trouble, if any reader or antenna has it.
func (e *examination) warnOf(names []string, trouble, fix string) {
	if len(names) > 0 {
		e.warn(fix, "%s: %s", trouble, firstFew(names))
	}
}

// silent reports whether a device has not reached the box lately, even with a wrong key.
func (e *examination) silent(id string) bool {
	if e.status == nil {
		return true
	}
	return !slices.ContainsFunc(e.status.Devices, func(d readers.Device) bool { return d.ID == id && d.Alive }) &&
		!slices.ContainsFunc(e.status.WrongKeys, func(wrong readers.WrongKey) bool { return wrong.Device == id })
}

// placedAntennas returns those that the file or the admin has put at a table.
func (e *examination) placedAntennas() (placed []storage.Antenna) {
	for _, t := range e.Config.Tables {
		for _, a := range t.Antennas {
			placed = append(placed, storage.Antenna{Device: a.Device, Table: t.ID, Place: a.Place()})
		}
	}
	if e.queryable {
		stored, _ := e.Store.Antennas() // the whole database has just been read
		placed = append(placed, slices.DeleteFunc(stored, func(a storage.Antenna) bool { return a.Place.Role == "" })...)
	}
	return placed
}

// placedDevices returns the readers of those antennas.
func (e *examination) placedDevices() (ids []string) {
	for _, a := range e.placedAntennas() {
		ids = append(ids, a.Device)
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// lackingSeats returns the tables whose game needs an antenna at every seat, and that have only some.
func (e *examination) lackingSeats() (tables []string) {
	for _, t := range e.status.Tables {
		kind, _ := e.Config.Kinds.Find(t.Game)
		own := slices.DeleteFunc(e.placedAntennas(), func(a storage.Antenna) bool { return a.Table != t.ID })
		for seat := 1; seat <= kind.OnlySeats && len(own) > 0; seat++ {
			if !slices.ContainsFunc(own, func(a storage.Antenna) bool { return a.Place.Seat == seat }) {
				tables = append(tables, fmt.Sprintf("%s (seat %d)", t.ID, seat))
			}
		}
	}
	return tables
}

// lackingFirstBoard returns the tables whose only board antennas are the second board's.
func (e *examination) lackingFirstBoard() (tables []string) {
	placed := e.placedAntennas()
	for _, a := range placed {
		first := func(b storage.Antenna) bool { return b.Table == a.Table && b.Place == felt.Place{Role: felt.Board} }
		if a.Place.Second && !slices.ContainsFunc(placed, first) && !slices.Contains(tables, a.Table) {
			tables = append(tables, a.Table)
		}
	}
	return tables
}
