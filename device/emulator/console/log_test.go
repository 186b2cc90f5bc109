package console

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestLogKeepsTheLastLines(t *testing.T) {
	log := NewLog()
	for i := range 100 {
		fmt.Fprintln(log, "line", i)
	}
	fmt.Fprint(log, "two\r\nat \x1b[31monce\n")
	want := []string{"line 97", "line 98", "line 99", "two", "at ?[31monce"}
	if diff := cmp.Diff(want, log.Lines()); diff != "" {
		t.Errorf("Lines (-want +got):\n%s", diff)
	}
}
