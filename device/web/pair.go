package web

import (
	"context"
	"errors"
	"math"
	"net/http"
	"strconv"
	"time"

	"souschef/device/store/pairing"
	"souschef/device/web/refusal"
	"souschef/game"
)

// forgetTimeout limits the wait for the SD card when phones are forgotten.
const forgetTimeout = 5 * time.Second

var codeField = game.Field{Name: "code", Kind: game.Text, Max: 63}

type pairReply struct {
	Token string `json:"token"`
	Saved bool   `json:"saved"`
}

// pair exchanges a code for a token, which it also sets as a cookie.
func (s server) pair(w http.ResponseWriter, r *http.Request, code string) (pairReply, error) {
	token, receipt, err := s.Phones.Pair(clientAddr(r), code)
	if tooMany, ok := errors.AsType[*pairing.TooManyTriesError](err); ok {
		seconds := int(math.Ceil(tooMany.Wait.Seconds()))
		w.Header().Set("Retry-After", strconv.Itoa(seconds))
		return pairReply{}, game.Refuse(refusal.TooManyTries, game.Object{"seconds": seconds})
	}
	if err != nil {
		return pairReply{}, game.Refuse(refusal.WrongCode, nil)
	}
	setCookie(w, token, cookieLifetime)
	return pairReply{token, receipt.Wait(r.Context())}, nil
}

func (s server) postPair(w http.ResponseWriter, r *http.Request) {
	if !s.pairingRequired() {
		s.replyError(w, game.RefuseBecause(refusal.NotFound, "no-pairing", nil))
		return
	}
	body, err := readField(w, r, codeField)
	if err != nil {
		s.replyError(w, err)
		return
	}
	paired, err := s.pair(w, r, body.Text(codeField.Name))
	if err != nil {
		s.replyError(w, err)
		return
	}
	s.reply(w, http.StatusOK, paired)
}

func (s server) postForget(w http.ResponseWriter, r *http.Request) {
	// Forgetting cancels this request's own context too, so detach from it.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(r.Context()), forgetTimeout)
	defer cancel()
	saved := s.Phones.Forget().Wait(ctx)
	setCookie(w, "", -time.Second)
	if !saved {
		s.replyPairForm(w, r, http.StatusInsufficientStorage, s.wordsFor(r).Say("pair.not-forgotten"))
		return
	}
	http.Redirect(w, r, "/", http.StatusSeeOther)
}
