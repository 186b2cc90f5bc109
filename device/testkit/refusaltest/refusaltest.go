// Package refusaltest lets tests compare the outcome of a request with a refusal's code.
package refusaltest

import (
	"errors"
	"fmt"

	"souschef/game"
)

// Code returns the code of a refusal, the text of any other error, or "<nil>" for none.
func Code(err error) string {
	if refusal, ok := errors.AsType[*game.RefusalError](err); ok {
		return refusal.Code
	}
	return fmt.Sprint(err)
}
