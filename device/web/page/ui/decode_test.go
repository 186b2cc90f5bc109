package ui

import (
	"encoding/json"
	"net/url"
	"testing"
)

func TestDecodeGivesWhatAFormDescribes(t *testing.T) {
	for form, want := range map[string]string{
		`settled={"move":"tip"}`:                          `{"move":"tip"}`,
		`settled={"move":"place"}&t.move=lift&t.glass=1a`: `{"move":"lift","glass":"1a"}`,
		`n.dish.spices.lemon=2&n.dish.points=４&t.name=`:   `{"dish":{"points":4,"spices":{"lemon":2}}}`,
		`b.star=false&b.star=true&b.twice=false`:          `{"star":true,"twice":false}`,
		`t.colour=red&t.colour=+`:                         `{"colour":"red"}`,
		`s.round_s=4:30&s.sand_s=31`:                      `{"round_s":270,"sand_s":31}`,
		`N.bonus_at=3,+6+9&N.heat=1&N.heat=2&N.none=`:     `{"bonus_at":[3,6,9],"heat":[1,2],"none":[]}`,
		`C.unpaid=&C.unpaid=1a&T.players=A&T.players=`:    `{"players":["A",""],"unpaid":["1a"]}`,
		`n.coins=lots&s.round_s=4:xx&seats=3`:             `{"coins":"lots","round_s":"4:xx"}`,
	} {
		values, err := url.ParseQuery(form)
		if err != nil {
			t.Fatal(err)
		}
		object, err := Decode(values)
		if got, _ := json.Marshal(object); err != nil || string(got) != want {
			t.Errorf("Decode(%s) = %s, %v; want %s", form, got, err, want)
		}
	}
}
