package live

import "testing"

func TestARenameReachesAHandOnlyWhileItIsInPlay(t *testing.T) {
	for since, want := range map[string]string{
		"":                              "Eve",
		"-1:AsKs -2:QhQd":               "Eve", // both look at their cards
		"-b:2s":                         "Eve",
		"2:AsKs +1 1:AsKs":              "Eve",
		"1:Kd +5 b:Jc +5":               "Eve",
		"-b:2s5s9h":                     "Ana",
		"m:2s5s9h":                      "Ana",
		"-1:AsKs -2:QhQd -b:2s5s9h":     "Ana",
		"~0.2 b:Kd 1:9c m:Ah b:6d 2:Jh": "Ana",
		washed:                          "Ana",
		riffled:                         "Ana",
		"1:Kd":                          "Ana",
		"1:Kd 2:Jh":                     "Ana",
		"1:Kd 2:Jh +20":                 "Ana",
	} {
		r, renamed := open(t).play(atTheFlop+since), furnished()
		renamed.Seats[0] = Seat{Number: 1, PlayerID: 15, Name: "Eve"}
		r.must(renamed)
		expect(t, "the name after "+since, r.play("next_hand").hands()[0].Detail.(Detail).Seats[0].Name, want)
	}
}
