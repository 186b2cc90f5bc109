package console

import (
	"testing"

	"souschef/hw/sim"
)

func TestPicture(t *testing.T) {
	tests := map[string]struct {
		view sim.View
		want string
	}{
		"lit": {readyView(), `
┌────────────────┐
│R1/4 Ready  4:00│
│7 staff wages 21│
└────────────────┘
`},
		"unlit and buzzing": {sim.View{Rows: []string{"Time!", "█⣿ｶﾞ"}, Buzzing: true}, `
┌╌╌╌╌╌┐
╎Time!╎ ((( beep )))
╎█⣿ｶﾞ ╎
└╌╌╌╌╌┘
`},
		"what is not one harmless cell": {sim.View{Rows: []string{"\x1b[2J\u009b\n", "한e\u0301\u202e\x00."}, Backlight: true}, `
┌──────┐
│?[2J??│
│?e???.│
└──────┘
`},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) { checkPicture(t, Picture(test.view), test.want) })
	}
}
