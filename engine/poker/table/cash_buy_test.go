package table

import "testing"

func TestARequestNeedsRoomAndLapsesWhenItsPlayerGoes(t *testing.T) {
	setup := usual(2, 0)
	setup.BuyIns.Approve = true
	s := open(t, setup)
	s.do(`Ana join {"buy_in":50,"seat":1}`, `Ben join {"buy_in":60,"seat":1}`, "Cy join 70")
	s.must(s.host("approve_buy_in", `{"player_id":"Ana"}`))
	s.must(s.host("approve_buy_in", `{"player_id":"Ben"}`))
	s.expectSeats("1 Ana 50, 2 Ben 60")
	s.refuses("Dev join 50", "The table is full")
	s.elapse("gone:Cy")
	s.hostRefused("approve_buy_in", `{"player_id":"Cy"}`, "That buy-in has been answered or withdrawn")
}
