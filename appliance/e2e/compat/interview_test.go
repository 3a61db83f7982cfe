package compat_test

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/cookiejar"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"cardroom/appliance/testbed"
)

// viewer is someone who asks: with a key or a token, with cookies, or with neither.
type viewer struct {
	name, key string
	cookies   http.CookieJar
}

var (
	anyone    = viewer{name: "anyone"}
	admin     = viewer{name: "admin", key: testbed.AdminKey}
	broadcast = viewer{name: "broadcast", key: testbed.BroadcastKey}
	reader    = viewer{name: "reader", key: testbed.ReaderKey}
)

// interview puts a script's questions to the binary, and keeps the answers.
type interview struct {
	t       *testing.T
	room    *testbed.Room
	chance  chance
	stage   string            // where the script is, for the answers' names
	ids     map[string]string // what stands for a placeholder such as {hand} in a route
	answers []answer
}

func (v *interview) launch(yaml string) { v.room = testbed.Launch(v.t, yaml) }

func (v *interview) keep(question string, fields object) {
	name := v.stage + ": " + question
	for slices.ContainsFunc(v.answers, func(a answer) bool { return a.name == name }) {
		name += " again"
	}
	v.answers = append(v.answers, answer{name, v.chance.mask(decode[any](v.t, asJSON(fields))).(object)})
}

// fieldsOf gives any output the form of an object.
func (v *interview) fieldsOf(kind, text string) (fields object) {
	switch {
	case text == "" || strings.HasPrefix(kind, "text/html") || strings.HasPrefix(kind, "image/"):
		return object{}
	case json.Unmarshal([]byte(text), &fields) == nil:
		return fields
	case strings.HasPrefix(text, "{"):
		return object{"records": decode[any](v.t, "["+strings.ReplaceAll(strings.TrimSpace(text), "\n", ",")+"]")}
	case strings.HasPrefix(kind, "text/csv"):
		rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
		must(v.t, err)
		var records []object
		for _, row := range rows[1:] {
			record := object{}
			for i, column := range rows[0] {
				record[column] = row[i]
			}
			records = append(records, record)
		}
		return object{"lines": rows[0], "records": records}
	}
	return object{"lines": strings.Split(strings.TrimSpace(text), "\n")}
}

// request sends a request such as `POST /api/me {"pin":"1234"}`.
func (v *interview) request(who viewer, line string) (status int, kind, body string) {
	for placeholder, id := range v.ids {
		line = strings.ReplaceAll(line, placeholder, id)
	}
	method, rest, _ := strings.Cut(line, " ")
	path, payload, _ := strings.Cut(rest, " ")
	got := v.room.Send(http.Client{Jar: who.cookies}, v.room.Request(method+" "+path, who.key, payload))
	return got.Status, got.Header.Get("Content-Type"), got.Body
}

// ask keeps the answer to each request, and returns the last one's body.
func (v *interview) ask(who viewer, requests ...string) (body string) {
	for _, line := range requests {
		status, kind, text := v.request(who, line)
		fields := v.fieldsOf(kind, text)
		fields["HTTP"], body = strings.TrimSpace(fmt.Sprint(status, " ", kind)), text
		v.keep(who.name+" "+line, fields)
	}
	return body
}

func (v *interview) askEach(viewers []viewer, requests ...string) {
	for _, line := range requests {
		for _, who := range viewers {
			v.ask(who, line)
		}
	}
}

// act sends an event such as `fold {"seat":2}` to the table "main".
func (v *interview) act(who viewer, event string) {
	name, payload, ok := strings.Cut(event, " ")
	if !ok {
		payload = "{}"
	}
	v.ask(who, fmt.Sprintf(`POST /api/tables/main/actions {"event":%q,"payload":%s}`, name, payload))
}

// look begins a stage with each viewer's view of the table "main".
func (v *interview) look(stage string, viewers ...viewer) {
	v.stage = stage
	v.askEach(viewers, "GET /api/tables/main")
}

func (v *interview) signIn(name string) viewer {
	pass := decode[struct{ ID, Token string }](v.t, v.ask(anyone, fmt.Sprintf(`POST /api/players {"name":%q}`, name)))
	v.ids["{"+name+"}"] = pass.ID
	return viewer{name: name, key: pass.Token}
}

func (v *interview) browser(name string) viewer {
	jar, err := cookiejar.New(nil)
	must(v.t, err)
	return viewer{name: name, cookies: jar}
}

// pair returns a screen that is paired with the table "main" in a role.
func (v *interview) pair(role string) viewer {
	screen := v.browser(role + "-screen")
	v.ids["{code}"] = decode[struct{ Code string }](v.t, v.ask(screen, "POST /api/pairing")).Code
	v.ask(admin, fmt.Sprintf(`POST /admin/passes {"code":"{code}","role":%q,"table":"main","name":"Screen"}`, role))
	v.ask(screen, "POST /api/pairing")
	return screen
}

// socket sends frames on a new socket, and keeps the first frame of each event.
func (v *interview) socket(who viewer, path string, frames []string, events ...string) {
	screen := v.room.Dial(strings.ReplaceAll(path, "{key}", who.key), who.cookies)
	defer screen.Close()
	for _, frame := range frames {
		screen.Say(frame)
	}
	for len(events) > 0 {
		frame := decode[any](v.t, screen.Next())
		fields, _ := frame.(object)
		event := fields["event"]
		if phoenix, ok := frame.([]any); ok {
			fields, event = phoenix[4].(object), phoenix[3]
			fields["PHOENIX"] = phoenix[:4]
		}
		if i := slices.Index(events, event.(string)); i >= 0 {
			v.keep(fmt.Sprint(who.name, " ", path, " ", event), fields)
			events = slices.Delete(events, i, i+1)
		}
	}
}

// sockets keeps each viewer's frames on both kinds of socket, with the reply to
// an event that changes nothing.
func (v *interview) sockets(refused string, viewers ...viewer) {
	for _, who := range viewers {
		v.socket(who, "/ws?table=main&heartbeat&key={key}", []string{fmt.Sprintf(`{"event":%q,"ref":7}`, refused)}, "heartbeat", "state_update", "reply")
		v.socket(who, "/socket/websocket?vsn=2.0.0&token={key}", []string{`["1","1","game:main","phx_join",{}]`}, "phx_reply", "state_update")
	}
}

// publish sends a scan over MQTT, and returns its feedback.
func (v *interview) publish(device, payload string) object {
	feedback := v.room.Feedback(device)
	must(v.t, v.room.Publish(device, "card", payload))
	select {
	case text := <-feedback:
		return decode[object](v.t, text)
	case <-time.After(testbed.Patience):
		v.t.Fatalf("%s got no feedback on %s", device, payload)
		return nil
	}
}

// scan sends reads with no pauses, and keeps their feedback. "1:AsKd" reads two
// cards at seat 1, "board:Qs" one on the board, and "1:-As" reports one gone.
func (v *interview) scan(reads string) {
	var devices, lists []string
	for read := range strings.FieldsSeq(reads) {
		device, list, _ := strings.Cut(read, ":")
		if len(device) == 1 {
			device = "seat" + device
		}
		v.room.Reader(device) // on a busy machine, connecting between reads would pass for the pace of a person
		devices, lists = append(devices, device), append(lists, list)
	}
	var feedback []object
	for i, device := range devices {
		list, gone := strings.CutPrefix(lists[i], "-")
		for card := range slices.Chunk([]byte(list), 2) {
			feedback = append(feedback, v.publish(device, fmt.Sprintf(`{"uid":%q,"pair_id":1,"present":%t}`, testbed.UID(string(card)), !gone)))
		}
	}
	v.keep(reads, object{"feedback": feedback})
}

// output runs a command in the room's folder.
func (v *interview) output(line, input string) (stdout string, status int) {
	command := exec.Command(testbed.Binary(v.t), strings.Fields(line)...)
	command.Dir, command.Stdin = filepath.Dir(v.room.Config), strings.NewReader(input)
	command.Env = v.room.Env()
	text, err := command.Output()
	if command.ProcessState == nil {
		v.t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), command.Dir, "~"), command.ProcessState.ExitCode()
}

// run keeps a command's output and exit status.
func (v *interview) run(line, input string) {
	stdout, status := v.output(line, input)
	fields := v.fieldsOf("", stdout)
	fields["EXIT"] = status
	v.keep("cardroom "+line, fields)
}

// replay keeps what the replay command makes of an export.
func (v *interview) replay(file, export string) {
	must(v.t, os.WriteFile(filepath.Join(filepath.Dir(v.room.Config), file), []byte(export), 0o600))
	v.run("replay --json "+file, "")
}
