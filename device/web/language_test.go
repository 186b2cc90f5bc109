package web_test

import (
	"net/http"
	"testing"
)

func TestTheAPIStaysInEnglish(t *testing.T) {
	withBox(t, func(_ *testing.T, r *rig) {
		r.post("moves", `{"move":"start"}`, "Accept-Language", "ko").says("no game is in play")
	})
}

func TestThePairingFormFollowsTheBrowser(t *testing.T) {
	withPairing(t, func(_ *testing.T, r *rig) {
		form := r.visit(http.MethodPost, "/pair", "code=x", "Accept-Language", "ko")
		form.says(`<html lang="ko">`)
		form.says("코드가 틀렸거나")
	})
}
