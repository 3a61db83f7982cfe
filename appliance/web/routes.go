package web

import (
	"net/http"

	"cardroom/appliance/table"
	"cardroom/engine"
)

// routes lists every route, with who may use it.
func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	for pattern, h := range map[string]handler{
		"GET /healthz":                    s.health,
		"GET /{$}":                        s.page("lobby/lobby", ""),
		"GET /tv/{id}":                    s.tablePage("tv"),
		"GET /play/{id}":                  s.tablePage("play"),
		"GET /static/parts/catalogues.js": serveCatalogues,
		"GET /static/{file...}":           s.staticFile,
		"GET /demo":                       s.demoPage,
		"GET /qr.svg":                     s.joinCode,

		"GET /api/room":                 s.anyone(s.room),
		"GET /api/games":                s.anyone(s.listGames),
		"GET /api/tables":               s.anyone(s.listTables),
		"GET /api/tables/{id}":          s.anyone(s.viewTable),
		"POST /api/tables/{id}/actions": s.anyone(s.postAction),
		"GET /ws":                       s.anyone(s.socket(s.openSocket)),
		"GET /socket/websocket":         s.anyone(s.socket(s.openPhoenix)),

		"POST /api/players":    s.signIn,
		"GET /api/me":          s.player(s.me),
		"POST /api/me":         s.player(s.setPIN),
		"DELETE /api/me/token": s.player(s.signOut),
		"POST /api/tables":     s.player(s.openTable),

		"POST /api/quick-seat":        s.player(s.quickSeat),
		"GET /api/hands/{id}/phh":     s.anyone(s.report(s.exportHand)),
		"GET /api/tables/{id}/phh":    s.anyone(s.exportHands),
		"GET /api/tables/{id}/guests": s.anyone(s.listGuests),
		"GET /admin/hands/{id}/bots":  s.adminReport(s.botActions),

		"GET /dealer/{id}":    s.orPair(s.tablePage("dealer")),
		"GET /overlay/{id}":   s.tablePage("overlay"),
		"GET /history":        s.page("history/list", "title.history"),
		"GET /history/{id}":   s.page("history/replay", "title.replay"),
		"GET /api/hands":      s.anyone(s.report(s.listHands)),
		"GET /api/hands/{id}": s.anyone(s.report(s.replayHand)),

		"GET /api/broadcast":          s.anyone(s.describeBroadcast),
		"GET /pictures/{hash}":        s.servePicture,
		"POST /admin/broadcast":       s.admin(withBody(s.setBroadcastTitle)),
		"POST /admin/pictures/{id}":   s.admin(s.uploadPicture),
		"DELETE /admin/pictures/{id}": s.admin(s.deletePicture),

		"GET /recap":     s.page("recap/recap", "title.recap"),
		"GET /api/recap": s.player(s.report(s.recap)),

		"POST /device/boot": s.reader(s.boot),
		"POST /card":        s.reader(s.scan),

		"GET /admin":            s.page("admin/admin", "title.admin"),
		"GET /admin/session":    s.session,
		"POST /admin/session":   withBody(s.openSession),
		"DELETE /admin/session": s.closeSession,
		"GET /pair":             s.page("pair/pair", "title.pair"),
		"POST /api/pairing":     s.pair,

		"GET /admin/passes":         s.admin(s.listPasses),
		"POST /admin/passes":        s.admin(withBody(s.approvePairing)),
		"DELETE /admin/passes/{id}": s.admin(withID(s.revokePass)),
		"GET /admin/keys":           s.admin(s.listKeys),
		"POST /admin/keys/{name}":   s.admin(s.changeKey),
		"GET /admin/tables":         s.admin(s.listHouseTables),
		"POST /admin/tables":        s.admin(s.addHouseTable),
		"POST /admin/tables/{id}":   s.admin(s.amendHouseTable),
		"DELETE /admin/tables/{id}": s.admin(s.removeHouseTable),
		"GET /admin/config":         s.admin(s.configReport),
		"POST /admin/config/reload": s.admin(s.reloadConfig),

		"GET /admin/status":              s.admin(s.status),
		"GET /admin/doctor":              s.monitor(s.examine),
		"GET /metrics":                   s.monitor(s.metrics),
		"GET /admin/backup":              s.admin(s.sendBackup),
		"DELETE /admin/game":             s.admin(s.endGame),
		"GET /admin/export/{table}":      s.adminReport(s.export),
		"GET /admin/recording/{table}":   s.adminReport(s.sendRecording),
		"GET /admin/antenna":             s.admin(s.listAntennas),
		"POST /admin/antenna/{id}":       s.admin(withID(s.assignAntenna)),
		"DELETE /admin/antenna/{id}":     s.admin(withID(s.forgetAntenna)),
		"GET /admin/player":              s.admin(s.listPlayers),
		"POST /admin/player/{id}":        s.admin(withID(s.renamePlayer)),
		"GET /admin/player/{id}/hand":    s.admin(s.withSeat(lookAtHand)),
		"DELETE /admin/player/{id}/hand": s.admin(s.withSeat(muckHand)),

		"GET /admin/members":             s.adminReport(s.listMembers),
		"POST /admin/members/{id}":       s.admin(withBody(s.renameMember)),
		"POST /admin/members/{id}/claim": s.admin(s.claimMember),
		"POST /admin/members/{id}/merge": s.admin(withBody(s.mergeMember)),
		"POST /admin/tables/{id}/names":  s.admin(withBody(s.nameSeats)),

		"GET /admin/task":                   s.admin(s.viewTask),
		"POST /admin/task":                  s.admin(withBody(s.startTask)),
		"POST /admin/task/{step}":           s.admin(s.stepTask),
		"DELETE /admin/task":                s.admin(s.endTask),
		"GET /admin/decks":                  s.admin(s.listDecks),
		"GET /admin/decks.yaml":             s.admin(s.exportDeck),
		"POST /admin/decks/swap":            s.admin(withBody(s.swapCards)),
		"DELETE /admin/decks":               s.admin(s.deleteDeck),
		"DELETE /admin/command-cards/{uid}": s.admin(s.deleteCommandCard),

		"GET /league":                         s.page("league/standings", "league.title"),
		"GET /league/tv":                      s.page("league/standings", "league.title"),
		"GET /league/{id}":                    s.page("league/player", "league.title"),
		"GET /api/league":                     s.anyone(s.report(s.league)),
		"GET /api/league.csv":                 s.anyone(s.report(s.standingsCSV)),
		"GET /api/league/results.csv":         s.anyone(s.report(s.leagueResultsCSV)),
		"GET /api/league/players/{id}":        s.anyone(s.report(s.leaguePlayer)),
		"POST /admin/league/seasons":          s.admin(s.startSeason),
		"POST /admin/league/seasons/{id}":     s.admin(withID(s.changeSeason)),
		"DELETE /admin/league/seasons/{id}":   s.admin(withID(s.undoSeason)),
		"POST /admin/league/tournaments/{id}": s.admin(withBody(s.leaveOut)),

		"GET /ledger":                   s.page("ledger/ledger", "title.ledger"),
		"GET /api/ledger":               s.anyone(s.report(s.night)),
		"GET /api/ledger.csv":           s.anyone(s.report(s.nightCSV)),
		"GET /admin/ledger":             s.adminReport(s.listAccounts),
		"GET /admin/ledger.csv":         s.adminReport(s.transfersCSV),
		"POST /admin/ledger/grant":      s.admin(withBody(s.grant)),
		"POST /admin/ledger/correction": s.admin(withBody(s.correct)),
		"POST /admin/ledger/night":      s.admin(withBody(s.endNight)),
		"GET /admin/ledger/night":       s.admin(s.nightProgress),
		"DELETE /admin/ledger/night":    s.admin(s.continueNight),

		"POST /admin/ledger/book":            s.admin(withBody(s.book)),
		"GET /admin/ledger/bookings":         s.adminReport(s.listBookings),
		"DELETE /admin/ledger/bookings/{id}": s.admin(withID(s.cancelBooking)),
		"GET /ledger/nights":                 s.page("ledger/totals", "nights.all"),
		"GET /api/nights":                    s.anyone(s.report(s.listNights)),
		"GET /api/nights.csv":                s.anyone(s.report(s.nightsCSV)),
		"GET /api/nights/{id}":               s.anyone(s.report(s.night)),

		"GET /clock/{$}":       s.page("tournament/waiting", "clock.title"),
		"GET /clock/{id}":      s.tournamentPage("clock"),
		"GET /tournament/{id}": s.tournamentPage("tournament"),
		"GET /host/{id}":       s.tournamentPage("host"),
		"GET /sheet/{id}":      s.tournamentPage("sheet"),

		"GET /api/tournaments":               s.anyone(s.listTournaments),
		"GET /api/tournaments/{id}":          s.anyone(s.viewTournament),
		"POST /api/tournaments/{id}/actions": s.anyone(s.postTournamentAction),
		"POST /admin/tournaments":            s.admin(s.openTournament),
		"DELETE /admin/tournaments/{id}":     s.admin(s.removeTournament),
		"GET /admin/tournament-setups":       s.admin(s.listSetups),
		"POST /admin/tournament-setups":      s.admin(s.saveSetup),
		"DELETE /admin/tournament-setups":    s.admin(s.deleteSetup),
		"GET /admin/tournament-proposal":     s.admin(proposeTournament),
		"GET /admin/tournament-stages":       s.admin(s.listStages),
		"GET /admin/tournament-payouts":      s.admin(suggestPayouts),

		"/": noRoute,
	} {
		mux.Handle(pattern, s.handle(h))
	}
	return mux
}

func noRoute(_ http.ResponseWriter, r *http.Request) error {
	return engine.Refusef(engine.Missing, "There is no route %.10s %.80s", r.Method, r.URL.Path)
}

func (s *Server) health(w http.ResponseWriter, r *http.Request) error {
	if err := s.options.Store.Health(r.Context()); err != nil {
		return send(w, http.StatusServiceUnavailable, object{"error": err.Error()})
	}
	return send(w, http.StatusOK, object{"status": "ok"})
}

func (s *Server) room(w http.ResponseWriter, _ *http.Request, viewer engine.Viewer) error {
	room := object{"join_url": nil}
	if url := s.options.JoinURL(); url != "" {
		room["join_url"] = url
	}
	if notice := engine.Say(table.Banner(s.options.Store.Outage())).For(viewer); notice != "" {
		room["notice"] = notice
	}
	return send(w, http.StatusOK, room)
}
