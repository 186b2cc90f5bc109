package box

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"souschef/device/internal/panel"
	"souschef/device/internal/panel/alacarteui"
	"souschef/device/internal/panel/rushui"
	"souschef/device/internal/recipes"
	"souschef/device/internal/settings"
	"souschef/device/internal/table"
	"souschef/device/internal/text"
	"souschef/device/internal/web/page"
	"souschef/device/internal/web/page/alacartepage"
	"souschef/device/internal/web/page/rushpage"
	"souschef/game"
	"souschef/game/alacarte"
	"souschef/game/rush"
)

// Games are the games that the box plays, in the order of its menu.
var Games = table.Games{rush.Rules{}, alacarte.Rules{}}

func screens(book *recipes.Book) map[string]panel.Game {
	return map[string]panel.Game{
		rush.Rules{}.Name():     rushui.Screens{},
		alacarte.Rules{}.Name(): alacarteui.Screens{Book: book},
	}
}

// Pages gives each game's part of the phones' page.
func (b *Box) Pages() map[string]page.Game {
	return map[string]page.Game{
		rush.Rules{}.Name():     rushpage.Pictures{},
		alacarte.Rules{}.Name(): alacartepage.Pictures{Book: b.Recipes, Table: b.Table},
	}
}

// ownersBoard gives a game on the owner's board with every space open.
func ownersBoard(s *settings.Settings) (game.State, error) {
	rules := rush.Rules{}
	return rules.Start(s.Complete(rules, game.Object{"players": game.List("1", "2", "3", "4")}))
}

// CheckSpace tells whether the owner's board has an action space of that name.
func CheckSpace(s *settings.Settings, name string) error {
	board, err := ownersBoard(s)
	if err == nil {
		_, _, err = board.Apply(game.Move("event").With("broken", game.List(name)))
	}
	if err == nil {
		return nil
	}
	words := text.English().In(rush.Rules{}.Name())
	if refusal, ok := errors.AsType[*game.RefusalError](err); ok && words.Has("switch."+refusal.Cause.Code) {
		return errors.New(words.Fill("switch."+refusal.Cause.Code, refusal.Cause.Args))
	}
	return errors.New(words.Error(err))
}

// UsualSpaces lists the spaces of every location whose size is known.
func UsualSpaces(s *settings.Settings) []string {
	rules := rush.Rules{}
	setup, _ := game.Resolve(rules, s.Complete(rules, game.Object{"players": game.List("1")}))
	counts := setup.Group("spaces")
	var spaces []string
	for _, location := range slices.Sorted(maps.Keys(counts)) {
		for n := range counts.Int(location) {
			spaces = append(spaces, fmt.Sprintf("%s-%d", location, n+1))
		}
	}
	return spaces
}
