package bridge

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"

	"cardroom/appliance/build"
	"cardroom/appliance/table"
)

// sensor is one entity, as Home Assistant's MQTT discovery describes it.
type sensor struct {
	component string // "sensor" or "binary_sensor"

	Name         string `json:"name"`
	Topic        string `json:"state_topic"`
	Template     string `json:"value_template"`
	Class        string `json:"device_class,omitempty"`
	Unit         string `json:"unit_of_measurement,omitempty"`
	StateClass   string `json:"state_class,omitempty"`
	Category     string `json:"entity_category,omitempty"`
	Availability string `json:"availability_topic,omitempty"`
	ID           string `json:"unique_id"`
	Device       device `json:"device"`
}

type device struct {
	IDs     []string `json:"identifiers"`
	Name    string   `json:"name"`
	Model   string   `json:"model"`
	Version string   `json:"sw_version"`
}

// tableSensors are only for the room's own tables, since the players' come and go.
func tableSensors(t *table.Table, topic string) []sensor {
	if t.Private() {
		return nil
	}
	return []sensor{{
		component: "sensor", Name: "Table " + cmp.Or(t.Name(), t.ID()), Topic: topic,
		Template: "{{ value_json.phase | default(value_json.street) | default('open') }}",
	}}
}

func readerSensors(id, topic string) []sensor {
	return []sensor{{
		component: "binary_sensor", Name: "Reader " + id, Topic: topic,
		Template: "{{ 'ON' if value_json.online else 'OFF' }}", Class: "connectivity", Category: "diagnostic",
	}, {
		component: "sensor", Name: "Reader " + id + " signal", Topic: topic,
		Template: "{{ value_json.rssi }}", Class: "signal_strength", Unit: "dBm", StateClass: "measurement", Category: "diagnostic",
	}}
}

// announce adds a discovery message for each sensor, and for the box itself.
func announce(messages map[string][]byte, prefix string, sensors []sensor) {
	status := prefix + "/status"
	for i := range sensors {
		sensors[i].Availability = status
	}
	box := sensor{component: "binary_sensor", Name: "Online", Topic: status, Template: "{{ 'ON' if value == 'online' else 'OFF' }}", Class: "connectivity"}
	for _, s := range append(sensors, box) {
		s.ID = fmt.Sprintf("%s_%.6x", boxID(prefix), sha256.Sum256([]byte(s.component+s.Topic)))
		s.Device = device{[]string{boxID(prefix)}, prefix, "Cardroom", build.Version()}
		messages["homeassistant/"+s.component+"/"+s.ID+"/config"], _ = json.Marshal(s) // text always encodes
	}
}
