package readers

import (
	"slices"

	"cardroom/appliance/config"
	"cardroom/storage"
)

// A place can be given to a whole device, by the config file or by the admin. It
// then holds for antennas that the device has not announced.

// Awaited returns, for each whole device in the config file that has yet to say
// which antennas it has, one antenna with no id at its place.
func (d *Dispatcher) Awaited() []Antenna {
	var awaited []Antenna
	known := d.Antennas()
	for _, t := range d.config.Load().Tables {
		for _, entry := range t.Antennas {
			place := entry.Place()
			if !slices.ContainsFunc(known, func(a Antenna) bool { return a.Device == entry.Device && a.Table == t.ID && a.Place == place }) {
				awaited = append(awaited, Antenna{storage.Antenna{Device: entry.Device, Pair: defaultPair, Table: t.ID, Place: place}, true})
			}
		}
	}
	return awaited
}

// movable returns those of a device's antennas that the config file leaves to the admin.
func (d *Dispatcher) movable(device string) []storage.Antenna {
	return slices.DeleteFunc(slices.Clone(d.antennas), func(row storage.Antenna) bool { return row.Device != device || d.inForce(row).Fixed })
}

// placedLike returns copies of rows that are placed as model is.
func placedLike(model storage.Antenna, rows []storage.Antenna) []storage.Antenna {
	rows = slices.Clone(rows)
	for i := range rows {
		rows[i].Table, rows[i].Place, rows[i].WholeDevice = model.Table, model.Place, model.WholeDevice
	}
	return rows
}

// withDevicePlace returns a new antenna, at the place of its whole device if rows give that one.
func withDevicePlace(antenna storage.Antenna, rows []storage.Antenna) storage.Antenna {
	var model storage.Antenna
	if i := slices.IndexFunc(rows, func(row storage.Antenna) bool { return row.WholeDevice && row.Device == antenna.Device }); i >= 0 {
		model = rows[i]
	}
	antenna.Table, antenna.Place, antenna.WholeDevice = model.Table, model.Place, model.WholeDevice
	return antenna
}

// retired reports whether an antenna has left its device, and the config file does not
// name it. No edit of the file would remove it, even if the file places the whole device.
func (d *Dispatcher) retired(row storage.Antenna) bool {
	named := slices.ContainsFunc(d.configured(d.inForce(row).Table), func(entry config.Antenna) bool {
		return entry.Device == row.Device && entry.Pair != nil && *entry.Pair == row.Pair
	})
	return !named && d.health.misses(row.Device, row.Pair)
}
