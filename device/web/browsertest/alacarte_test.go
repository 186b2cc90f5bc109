//go:build browser

package browsertest

import (
	"fmt"
	"testing"
)

const (
	bookHeader = "name,colour,points,heat_min,heat_max,paprika,lemon,herbs,pepper\n"
	book       = bookHeader + `Soup,red,2,2,4,1,0,0,0
Toast,green,1,1,3,0,0,0,0
Egg,yellow,3,2,4,0,0,0,0
Stew,blue,4,3,5,0,1,0,2
Salad,purple,2,0,1,0,0,1,0
`
)

func TestALaCarteFromTwoPhones(t *testing.T) {
	k := newKitchen(t)
	k.stock(book)
	ann, bob := k.newPhone("/setup"), k.newPhone("/")
	ann.tap("#setup-game label", "A la carte")
	ann.see("legend", "What to keep")
	ann.fill(`#setup-players0 input`, "Ann")
	ann.fill(`#setup-players1 input`, "Bob")
	ann.tap("button.primary", "Play")

	ann.tap("#seat-1 .tiles button", "Soup")
	bob.tap("#seat-2 .tiles button", "Stew")
	bob.see("#stove-1 .missing", "P")

	ann.tap("#seat-1 .die button", "2")
	ann.tap("#seat-1 .shakers button", "Paprika")
	ann.tap("#seat-1 button.primary", "Shake")
	bob.see("#stove-1", "2 points ★")
	ann.tap("#seat-1 .tiles button", "Toast")
	ann.tap("#seat-1 .die button", "1")
	ann.tap("#seat-1 .tiles button", "Egg")

	bob.tap("#seat-2 .die button", "3")
	bob.tap("#seat-2 .die button", "3")
	ann.see("#stove-2", "Ruined: burnt")
	bob.tap("#seat-2 button", "Bin it")
	bob.tap("#seat-2 .tiles button", "Salad")
	bob.tap("#seat-2 .die button", "Cup")

	ann.tap("#seat-1 .die button", "2")
	for _, p := range []*phone{ann, bob} {
		p.see("#verdict", "Ann")
		p.see("#stove-1", "6 points ★★★")
	}
}

func TestFourStovesAndTheButtonsShareOneScreen(t *testing.T) {
	k := newKitchen(t)
	k.play(`{"game":"alacarte","players":["Ann","Bob","Cy","Di"]}`)
	for seat := range 4 {
		k.play(fmt.Sprintf(`{"move":"pick","player":%d,"dish":{"colour":"red","points":4,"heat":[3,5],"spices":{"pepper":2,"lemon":1}}}`, seat+1))
	}
	p := k.newPhone("/")
	p.await("inSight", "#stoves")
	p.await("inSight", "#seat-1 .shake")
}
