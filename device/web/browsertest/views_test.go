//go:build browser

package browsertest

import "testing"

func TestHistoryRefreshesWhenThePageIsShownAgain(t *testing.T) {
	k := newKitchen(t)
	p := k.newPhone("/history")
	p.see("main", "No game is stored yet")
	p.lock()
	k.play(`{"game":"rush","players":["Ann","Bob"]}`, `{"move":"start"}`)
	p.unlock()
	p.see("main .rows", "Ann, Bob")
}

func TestAnUnnamedGlassIsTakenBackFromTheShop(t *testing.T) {
	k := newKitchen(t)
	k.play(`{"game":"rush","players":["Ann","Bob"]}`, `{"move":"event","broken":["waiter-1"]}`, `{"move":"start"}`)
	p := k.newPhone("/")
	p.tap(`#board [value=shop]`, "")
	p.see(`#board [value=shop] .glass`, "?")
	p.tap("#unnamed summary", "")
	p.tap("#lift-shop", "Shop")
	p.seeNo(`#board [value=shop] .glass`)
}

func TestTheDiesChoiceIsTwoTaps(t *testing.T) {
	const dish = `"dish":{"colour":"red","points":1,"heat":[5,6]}}`
	k := newKitchen(t)
	k.play(`{"game":"alacarte","players":["Ann","Bob"]}`, `{"move":"pick","player":1,`+dish, `{"move":"pick","player":2,`+dish)
	p, before := k.newPhone("/"), k.revision()
	p.tap("#chosen-heat summary", "1 to 3")
	p.tap("#chosen-heat button", "2")
	p.seeNo("#chosen-heat[open]")
	k.wantMoves(before, 1)
}

func TestARefusedFileMustBeChosenAgain(t *testing.T) {
	p := newKitchen(t).newPhone("/recipes")
	p.ignoreErrors("status of 400")
	p.upload(bookHeader + "Soup,red,plenty,2,4,1,0,0,0\n")
	p.see("#message:not(.good)", "choose it again")
	p.wantValue("#import input", "")
}
