package page

import (
	"context"
	"strings"

	"souschef/device/internal/console"
)

// Emulator is the emulated box, as a person sees and touches it.
type Emulator interface {
	Look() console.View
	// Watch gives a channel that is closed when Look may differ.
	Watch() <-chan struct{}
	Keys() []string
	Press(ctx context.Context, key string) error
	Hold(ctx context.Context, key string) error
	SetSwitch(ctx context.Context, space string, closed bool) error
}

type boxFace struct {
	console.View
	Cells              [][]string
	MainKeys, MoreKeys []string
}

// mainKeys is how many keys every box has.
const mainKeys = 4

func (s *Site) mountBox() {
	box := s.parts.Emulator
	if box == nil {
		return
	}
	s.Show(View{Name: "box", InBar: true, news: box.Watch, Model: func(*Scene) any {
		face := boxFace{View: box.Look(), MainKeys: box.Keys()[:mainKeys], MoreKeys: box.Keys()[mainKeys:]}
		for _, row := range face.Rows {
			face.Cells = append(face.Cells, strings.Split(row, ""))
		}
		return face
	}})
	s.Accept("box", func(sent Submission) (Reply, error) {
		switch v := sent.Values; {
		case v.Has("hold"):
			return Reply{}, box.Hold(sent.Context(), v.Text("hold"))
		case v.Has("space"):
			return Reply{}, box.SetSwitch(sent.Context(), v.Text("space"), v.Bool("closed"))
		default:
			return Reply{}, box.Press(sent.Context(), v.Text("key"))
		}
	})
}
