package journal_test

import (
	"fmt"
	"hash/crc32"
	"strings"
	"testing"

	"souschef/device/store/journal"
	"souschef/device/testkit/disktest"
)

func TestASoundLinePastALimitIsDamaged(t *testing.T) {
	const header = `"format":1,"game":"rush","setup":{}`
	text := func(n int) string { return `"` + strings.Repeat("x", n) + `"` }
	list := func(n int) string { return "[" + strings.Repeat(`"",`, n-1) + `""]` }
	for _, c := range []struct{ header, record, want string }{
		{header + `,"uid":` + text(64), `"move":{"a":` + list(998) + `},"key":` + text(255), "<nil>"},
		{header + `,"uid":` + text(65), `"clock_ms":0`, "line 1: uid or game is longer than 64 bytes"},
		{header + `,"keys":` + list(2000), `"clock_ms":0`, "line 1: the JSON has more than 2000 values"},
		{header + `,"keys":[` + text(256) + `]`, `"clock_ms":0`, "line 1: a key is longer than 255 bytes"},
		{header, `"move":{"a":` + list(999) + `}`, "line 2: move: the JSON has more than 1000 values"},
		{header, `"move":{"a":` + text(64<<10) + `}`, "line 2: move: the JSON has more than 65536 bytes"},
		{header, `"move":{},"key":` + text(256), "line 2: a key is longer than 255 bytes"},
		{header, `"comeback":{"keys":` + list(2000) + `}`, "line 2: comeback: the JSON has more than 2000 values"},
		{header, `"result":{"a":` + list(750_000) + `}`, "line 2: the JSON has more than 750000 values"},
		{header, `"note":` + strings.Repeat("[", 16) + strings.Repeat("]", 16), "line 2: the JSON has more than 16 levels of nesting"},
	} {
		var file string
		for n, fields := range []string{c.header, c.record} {
			line := fmt.Sprintf(`{"n":%d,%s`, n+1, fields)
			file += fmt.Sprintf("%s,\"crc\":\"%08x\"}\n", line, crc32.ChecksumIEEE([]byte(line)))
		}
		card := disktest.New()
		card.Put(t, "data/games/000001.jsonl", file)
		err := journal.OpenArchive(card, "data").Read(1, func(journal.Header) error { return nil }, func(journal.Record) error { return nil })
		if fmt.Sprint(err) != c.want {
			t.Errorf("%.40s then %.40s returned %v, want %s", c.header, c.record, err, c.want)
		}
	}
}
