package simulator

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"
	"time"

	"github.com/google/uuid"

	"cardroom/engine/tournament"
)

// levelTime is the length of a level at speed 1, and also with no pauses.
const levelTime = time.Minute

// TournamentOptions say where and how to play a tournament.
type TournamentOptions struct {
	API, AdminKey string

	Play    tournament.Play
	Players int
	Variant string // empty is Hold'em
	Seed    uint64
	// Speed 1 has levels of a minute. Speed 0 makes no pauses.
	Speed float64
	// Told, if set, is given each line of the tournament's log.
	Told func(line string)
}

// Tournament is a short tournament whose host and players are simulated. People may enter it too.
type Tournament struct {
	ID string

	options TournamentOptions
	api     apiClient
	random  *rand.Rand
	tokens  map[string]string // of the simulated players' phones, by player id
	told    int               // the id of the last line of the log
}

// OpenTournament opens a tournament on a running appliance.
func OpenTournament(ctx context.Context, o TournamentOptions) (*Tournament, error) {
	if err := cmp.Or(checkSpeed(o.Speed), tournament.CheckField(o.Players)); err != nil {
		return nil, err
	}
	t := &Tournament{options: o, api: newAPIClient(o.API, o.AdminKey, ""), random: rand.New(rand.NewPCG(o.Seed, 0)), tokens: map[string]string{}}
	// The first request is not tried again, so that a wrong address is reported at once.
	if _, _, err := t.api.send(ctx, http.MethodGet, "/api/tournaments", ""); err != nil {
		return nil, err
	}
	return t, t.call(ctx, o.AdminKey, "POST /admin/tournaments", t.settings(), t)
}

func checkSpeed(speed float64) error {
	if speed != 0 && !(speed >= 0.01) { // written so as to refuse NaN too
		return fmt.Errorf("cannot play at speed %v: give 0.01 or more, or 0 for no pauses", speed)
	}
	return nil
}

func (t *Tournament) settings() object {
	seconds := max(int64(levelTime.Seconds()/cmp.Or(t.options.Speed, 1)), 1)
	var levels []tournament.Level
	for i, big := range []int64{50, 100, 200, 300, 500, 800, 1200, 2000, 3000, 5000, 10_000} {
		if i == 3 {
			levels = append(levels, tournament.Level{Break: true, Seconds: (seconds + 2) / 3})
		}
		levels = append(levels, tournament.Level{SmallBlind: big / 2, BigBlind: big, Seconds: seconds})
	}
	return object{
		"key": uuid.NewString(), "name": "Simulated cup", "play": t.options.Play, "variant": cmp.Or(t.options.Variant, "holdem"),
		"seats": 6, "starting_stack": 1500, "buy_in": 20, "levels": levels, "rebuy_until": 2, "max_rebuys": 1,
	}
}

// Play registers the players and plays to the finish, or until ctx is cancelled. It waits for the appliance if that restarts.
func (t *Tournament) Play(ctx context.Context) error {
	if err := t.play(ctx); ctx.Err() == nil {
		return err
	}
	return nil
}

func (t *Tournament) play(ctx context.Context) error {
	for number := range t.options.Players {
		// Each way to play has its own members: only those on phones get welcome chips, and a betting table's guests have no phone.
		name := fmt.Sprintf("%s (sim %s)", strings.TrimSuffix(guestName(number), guestMark), t.options.Play)
		if err := cmp.Or(t.pause(ctx, 2*time.Second), t.enter(ctx, name)); err != nil {
			return err
		}
	}
	if err := t.try(ctx, "start", nil); err != nil {
		return err
	}
	for {
		view, err := t.view(ctx)
		switch {
		case err != nil || view.Status == tournament.Finished:
			return err
		case view.Status != tournament.Running || view.OnBreak && !view.BreakWaits:
			err = sleep(ctx, retryPause)
		case view.Play == tournament.Phones:
			err = t.playOnPhones(ctx, view)
		default:
			err = t.playWithChips(ctx, view)
		}
		if err != nil {
			return err
		}
	}
}

// enter registers a player. With phones it also signs them in, by a one-time PIN.
func (t *Tournament) enter(ctx context.Context, name string) error {
	var entered struct{ Response tournament.EntrantView }
	err := t.call(ctx, t.options.AdminKey, t.actions(), object{"event": tournament.EventRegister, "payload": object{"name": name}}, &entered)
	if err != nil || t.options.Play != tournament.Phones {
		return err
	}
	var phone struct{ PIN, Token string }
	if err := t.call(ctx, t.options.AdminKey, "POST /admin/members/"+entered.Response.Player+"/claim", nil, &phone); err != nil {
		return err
	}
	err = t.call(ctx, "", "POST /api/players", object{"name": name, "pin": phone.PIN}, &phone)
	t.tokens[entered.Response.Player] = phone.Token
	return err
}

func (t *Tournament) view(ctx context.Context) (view tournament.View, err error) {
	err = t.call(ctx, "", "GET /api/tournaments/"+t.ID, nil, &view)
	for _, line := range view.Log {
		if line.ID > t.told && t.options.Told != nil {
			t.options.Told(line.Text)
			t.told = line.ID
		}
	}
	return view, err
}

func (t *Tournament) actions() string { return "POST /api/tournaments/" + t.ID + "/actions" }

// try sends the host's event. It may be refused, since the clock runs on and a person may be hosting too.
func (t *Tournament) try(ctx context.Context, event string, payload object) error {
	return t.call(ctx, t.options.AdminKey, t.actions(), object{"event": event, "payload": payload}, nil)
}

// call makes a request such as "GET /api/tables", and decodes the answer. If there is
// nothing to decode it into, a refusal is no error.
func (t *Tournament) call(ctx context.Context, key, route string, body object, into any) error {
	method, path, _ := strings.Cut(route, " ")
	api := t.api
	api.key = key
	return retry(ctx, func() error {
		status, answer, err := api.send(ctx, method, path, string(body.encode()))
		switch {
		case err != nil || into == nil:
			return err
		case status == http.StatusOK && json.Unmarshal(answer, into) == nil:
			return nil
		}
		var refused struct {
			Error    string
			Response struct{ Reason string }
		}
		_ = json.Unmarshal(answer, &refused) // any other answer has no reason
		return refusal(cmp.Or(refused.Error, refused.Response.Reason, fmt.Sprintf("%s answered with HTTP %d", route, status)))
	})
}

func (t *Tournament) pause(ctx context.Context, d time.Duration) error {
	if t.options.Speed == 0 {
		return ctx.Err()
	}
	return sleep(ctx, time.Duration(float64(d)/t.options.Speed))
}
