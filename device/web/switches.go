package web

import (
	"net/http"
	"slices"

	"souschef/device/web/refusal"
	"souschef/game"
)

type switchState struct {
	Name   string `json:"name"`
	Closed bool   `json:"closed"`
}

type switchList struct {
	Switches []switchState `json:"switches"`
}

var closedField = game.Field{Name: "closed", Kind: game.Flag}

func (s server) getSwitches(w http.ResponseWriter, _ *http.Request) {
	list := switchList{Switches: []switchState{}}
	for _, state := range s.Emulator.Switches() {
		list.Switches = append(list.Switches, switchState(state))
	}
	s.reply(w, http.StatusOK, list)
}

// postSwitch sets a switch, waits until the box has handled it, and replies with all the switches.
func (s server) postSwitch(w http.ResponseWriter, r *http.Request) {
	var fitted []string
	for _, state := range s.Emulator.Switches() {
		fitted = append(fitted, state.Name)
	}
	space := r.PathValue("space")
	switch {
	case len(fitted) == 0:
		s.reply(w, http.StatusNotFound, problem{refusal.NotFound, "this box has no switches; start it with --switches"})
		return
	case !slices.Contains(fitted, space):
		s.replyError(w, game.RefuseUnknown(refusal.NotFound, "space", space, fitted))
		return
	}
	body, err := readField(w, r, closedField)
	if err == nil {
		err = s.Emulator.SetSwitch(r.Context(), space, body.Bool(closedField.Name))
	}
	if err != nil {
		s.replyError(w, err)
		return
	}
	s.getSwitches(w, r)
}
