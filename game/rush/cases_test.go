package rush_test

import (
	"testing"

	"souschef/device/testkit/casetest"
	"souschef/game/rush"
)

func TestCases(t *testing.T) { casetest.Run(t, rush.Rules{}) }
