package alacarte_test

import (
	"testing"

	"souschef/device/testkit/casetest"
	"souschef/game/alacarte"
)

func TestCases(t *testing.T) { casetest.Run(t, alacarte.Rules{}) }
