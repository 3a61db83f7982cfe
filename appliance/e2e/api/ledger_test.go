package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"cardroom/appliance/testbed"
)

func TestTheAdminGrantsAndCorrectsChips(t *testing.T) {
	room := testbed.Start(t, "ledger: {welcome_chips: 0, bankroll: 500}\n")
	ana := room.SignIn("=1+1;@Ana")
	post := func(what, fields string, status int, text string) {
		t.Helper()
		expectAnswer(t, room, "POST /admin/ledger/"+what, admin, "{"+strings.ReplaceAll(fields, "ANA", "USER:"+ana.ID)+"}", status, text)
	}
	expectAnswer(t, room, "GET /admin/ledger", admin, "", http.StatusOK, `"type":"USER","balance":0`)
	for range 2 {
		post("grant", `"to":"ANA","amount":300,"key":"door-1"`, http.StatusOK, `"kind":"GRANT"`)
	}
	post("grant", `"to":"ANA","amount":301,"key":"door-1"`, http.StatusConflict, "different transfer")
	for _, amount := range []string{"-5", "0", "1.5", "1e30", "9223372036854775807", `"5"`} {
		post("grant", `"to":"ANA","amount":`+amount, http.StatusBadRequest, "mount")
	}
	post("grant", `"to":"ANA","amount":1000000000000`, http.StatusConflict, "may not have more")
	post("grant", `"to":"POKER_TABLE:main","amount":5`, http.StatusBadRequest, "must be GENESIS")
	post("grant", `"to":"USER:nobody","amount":5`, http.StatusNotFound, "no player")
	post("correction", `"from":"ANA","to":"GENESIS","amount":100`, http.StatusBadRequest, "needs a memo")
	post("correction", `"from":"ANA","to":"GENESIS","amount":301,"memo":"x"`, http.StatusConflict, "Not enough chips")
	post("correction", `"from":"ANA","to":"GENESIS","amount":100,"memo":"-meant 200"`, http.StatusOK, "")

	room.Restart()
	expectAnswer(t, room, "GET /api/me", ana.Token, "", http.StatusOK, `"balance":200`)
	expectAnswer(t, room, "GET /admin/ledger", admin, "", http.StatusOK, `{"key":"GENESIS","type":"SYSTEM","balance":-700}`)
	expectAnswer(t, room, "GET /api/ledger", "", "", http.StatusOK, `"results":[],"debts":[],"grants":[{"from":"=1+1;@Ana","to":"The house","amount":100`)
	expectAnswer(t, room, "GET /admin/ledger.csv", admin, "", http.StatusOK, fmt.Sprintf(`USER:%s,'=1+1;'@Ana,GENESIS,,100,'-meant 200`, ana.ID))
}

func TestACorrectionForAWrongPayoutCountsInTheResults(t *testing.T) {
	room := testbed.Start(t, "")
	names := strings.NewReplacer("ANA", "USER:"+room.SignIn("Ana").ID, "BEN", "USER:"+room.SignIn("Ben").ID)
	correct := func(fields string, status int, text string) {
		t.Helper()
		expectAnswer(t, room, "POST /admin/ledger/correction", admin, names.Replace(`{"memo":"Hand 7",`+fields+"}"), status, text)
	}
	for range 2 {
		correct(`"from":"ANA","to":"BEN","amount":40,"in_results":true,"key":"k"`, http.StatusOK, "PAYOUT_CORRECTION")
	}
	correct(`"from":"ANA","to":"BEN","amount":40,"key":"k"`, http.StatusConflict, "different transfer")
	correct(`"from":"ANA","to":"TREASURY","amount":5,"in_results":true`, http.StatusOK, "")
	correct(`"from":"BEN","to":"ANA","amount":300`, http.StatusOK, `"CORRECTION"`)
	correct(`"from":"GENESIS","to":"ANA","amount":5,"in_results":true`, http.StatusBadRequest, "between two players")

	expectAnswer(t, room, "GET /api/ledger", "", "", http.StatusOK,
		`"debts":[{"from":"Ana","to":"Ben","amount":40},{"from":"Ana","to":"The house","amount":5}]`)
	for _, row := range []string{"Ben,0,0,0,40,40", "The house,0,0,0,5,5", "Ana,0,0,0,-45,-45"} {
		expectAnswer(t, room, "GET /api/ledger.csv", "", "", http.StatusOK, row)
	}
	expectAnswer(t, room, "POST /admin/ledger/night", admin, "", http.StatusNoContent, "")
	expectAnswer(t, room, "GET /api/ledger", "", "", http.StatusOK, `"results":[]`)
}

func TestLedgerVerifyRunsBesideTheApplianceAndCanFail(t *testing.T) {
	room := testbed.Start(t, "")
	room.SignIn("Ana")
	verify := func() (string, error) {
		output, err := room.Command("ledger", "verify").CombinedOutput()
		return string(output), err
	}
	output, err := verify()
	must(t, err)
	expect(t, "output", output, "The ledger balances. Accounts: 3, transfers: 2, tables: 1.\n")
	room.SQL(`INSERT INTO transfer (key, kind, source, target, amount, memo, at) VALUES ('k', 'GRANT', 'GENESIS', 'POKER_TABLE:main', 7, '', '')`)
	if output, err := verify(); err == nil || !strings.Contains(output, "table main has 0 in its stacks and pot, but 7 in escrow") {
		t.Errorf("%v: %s", err, output)
	}
}
