package app_test

import (
	"fmt"
	"strings"
	"testing"

	"souschef/device/app"
	"souschef/device/games"
	"souschef/device/table"
	"souschef/device/testkit/disktest"
	"souschef/game"
)

var english = games.All.Catalog().English()

// chores returns the open chores in words.
func (r *rig) chores() (lines []string) {
	now := r.table.Snapshot()
	for _, list := range r.Chores.Open(now) {
		lines = append(lines, r.words(list.Instructions)...)
	}
	return lines
}

func (r *rig) words(notices []game.Notice) (lines []string) {
	for _, notice := range notices {
		lines = append(lines, english.ForGame(r.table.Snapshot().Game()).Notice(notice))
	}
	return lines
}

func (r *rig) wantChores(when string, want ...string) {
	r.t.Helper()
	same(r.t, "chores "+when, r.chores(), want)
}

func tally(coins int) game.Object {
	return game.Object{"move": "tally", "coins": coins, "prestige": 4, "orders": 3}
}

// tallied returns a whole round. The wages of two players are 15.
func tallied(coins int) string {
	return fmt.Sprintf("start\ntime-up\n"+`{"move":"tally","coins":%d,"prestige":4,"orders":3}`+"\nsettle", coins)
}

const glassOut = "Take Blue's glass out of play"

func TestPutRightEndsWithItsUndoAndItsGame(t *testing.T) {
	r := boot(t, disktest.New())
	id := r.play(twoPlayers, tallied(13)).ID
	r.wantChores("after short wages", glassOut)
	r.correct(id, table.Amend(3, tally(31)), game.InTyping)
	putRight := []string{"Take 3 coins out of the office, so that it holds 16", "Move the prestige marker to 4", "Bring Blue's glass into play"}
	r.wantChores("after the correction", putRight...)

	undo, err := r.propose(game.Move(game.Undo))
	must(t, err)
	same(t, "coins for its undo", strings.HasPrefix(r.words(undo.Chores)[0], "Put 3 coins back"), true)
	r.play("undo")
	r.wantChores("after its undo", glassOut)
	r.play("redo")
	r.wantChores("after its redo", putRight...)
	r.play(twoPlayers)
	r.wantChores("in a new game")
}

func TestCoinsToPutRightLastUntilTheyAreNextRead(t *testing.T) {
	r := boot(t, disktest.New())
	id := r.play(twoPlayers, tallied(13)).ID
	r.correct(id, table.Amend(3, tally(31)), game.InTyping)
	r.play("start", strings.Repeat("tip\n", 60)+"time-up", `{"move":"served","coins":9,"prestige":2}`)
	r.wantChores("a round later", "Take 3 coins out of the office", "Move the prestige marker up by 1")
	r.play(`{"move":"count","coins":70}`)
	r.wantChores("after the count", "Move the prestige marker up by 1")
	r.play("settle")
	r.wantChores("after the wages")
}

func TestRewardsThatAreNotYetInAreNotPutRight(t *testing.T) {
	for _, slip := range []game.Slip{game.InTyping, game.AtTable} {
		r := boot(t, disktest.New())
		id := r.play(twoPlayers, "start", "time-up", `{"move":"served","coins":21,"prestige":2}`).ID
		same(t, "chores", r.correct(id, table.Amend(3, parse(t, `{"move":"served","coins":10,"prestige":1}`)), slip).Chores, nil)
	}
}

func TestAChoreEndsWhenTheBoxKnowsThatItIsDone(t *testing.T) {
	r := boot(t, disktest.New())
	r.play(`{"game":"rush","players":["Red","Blue"],"bonus_at":[3]}`, tallied(13))
	r.wantChores("after the wages", glassOut, "A bonus card: draw 2, keep 1, and put the other under the deck")
	r.play(`{"move":"bonus","name":"Chef"}`)
	r.wantChores("once the card is named", glassOut)
	r.play("start", `{"move":"rehire","glass":"2b"}`)
	r.wantChores("once the glass is rehired")
	r.play("undo", "time-up", `{"move":"tally","coins":40,"prestige":4,"orders":3}`, "settle")
	r.wantChores("once the glass is paid")
}

func TestAChoreDoesNotReturnWhenItsValueDoes(t *testing.T) {
	const roll = `{"move":"heat","player":%d,"die":"cup"}` + "\n"
	r := boot(t, disktest.New())
	id := r.play(`{"game":"alacarte","players":["Red","Blue"]}`,
		`{"move":"pick","player":1,"dish":{"colour":"red","points":3,"heat":[5,7]}}`,
		`{"move":"pick","player":2,"dish":{"colour":"red","points":3,"heat":[5,7]}}`,
		`{"move":"heat","player":1,"die":"2"}`).ID
	r.correct(id, table.Strike(3), game.InTyping)
	r.wantChores("after the correction", "Set Red's stove to 0", "It is Red's turn, with 3 spoons")
	r.play(strings.Repeat(fmt.Sprintf(roll, 1), 3) + strings.Repeat(fmt.Sprintf(roll, 2), 3))
	r.wantChores("at Red's next turn", "Set Red's stove to 0")
}

func TestDoneSurvivesARestart(t *testing.T) {
	card := disktest.New()
	r := boot(t, card)
	id := r.play(twoPlayers, tallied(13)).ID
	r.Chores.Complete("another game", 4)
	r.wantChores("after a stale tap", glassOut)
	r.Chores.Complete(id, 4)
	r.documents.Flushed().Wait(t.Context())

	r = boot(t, card.Reboot(t, disktest.Drop))
	r.wantChores("after a restart")
	r.play("undo", "settle")
	r.wantChores("after the wages are paid again", glassOut)
}

func TestAPowerCutLeavesAllOfACorrectionOrNone(t *testing.T) {
	for _, stored := range []bool{false, true} {
		card := disktest.New()
		r := boot(t, card)
		id := r.play(twoPlayers, tallied(13), tallied(44)).ID
		if stored {
			r.play(twoPlayers)
		}
		before := fmt.Sprint(movesOf(r.open(id).Log))
		survivors := make(chan *disktest.FS, 1000)
		card.BeforeEachStep(t, func(_ disktest.Loss, survived *disktest.FS) { survivors <- survived })
		p := r.correct(id, table.Amend(3, tally(31)), game.InTyping)
		same(t, "edits", len(table.Edits(p.Move)), 2)
		r.table.Saved(t.Context())
		survivors <- card.Reboot(t, disktest.Drop)

		found := map[string]bool{}
		for range len(survivors) {
			found[fmt.Sprint(movesOf(boot(t, <-survivors).open(id).Log))] = true
		}
		same(t, "games after a cut", found, map[string]bool{before: true, fmt.Sprint(movesOf(r.open(id).Log)): true})
	}
}

func advice() map[string]app.GameAdvice {
	all := map[string]app.GameAdvice{}
	for _, g := range games.All {
		all[g.Rules.Name()] = g.Advice
	}
	return all
}
