package journal

import (
	"bytes"
	"slices"
	"strings"
	"testing"
)

func TestNoFlippedBitIsReplayed(t *testing.T) {
	data := []byte(sample(t))
	for i := range data {
		for bit := range 8 {
			data[i] ^= 1 << bit
			var got replay
			got.Resumed, _ = read(bytes.NewReader(data), got.begin, got.each)
			data[i] ^= 1 << bit

			got.want(t, got.Status, sampleRecords[:len(got.records)]...)
			if got.Status == Intact && data[i] != '\n' {
				t.Fatalf("bit %d of byte %d went unnoticed", bit, i)
			}
		}
	}
}

// FuzzRead reads any text, followed by a line with a valid checksum around any
// body. Whatever is playable must accept another record, and then read without a fault.
func FuzzRead(f *testing.F) {
	clean := sample(f)
	f.Add(clean, `"move":{}`)
	f.Add(clean[:len(clean)-9], `"clock_ms":1`)
	f.Add(byteOrderMark+strings.ReplaceAll(clean, "\n", "\r\n\r\n"), `"result":7`)
	f.Add("", `"format":1,"setup":{}`)
	f.Add(`{"format":2}`, "")

	f.Fuzz(func(t *testing.T, text, last string) {
		sealed := appendLine([]byte(text), strings.Count(text, "\n")+1, body(last))
		for _, data := range [][]byte{[]byte(text), sealed} {
			var got replay
			resumed, good := read(bytes.NewReader(data), got.begin, got.each)
			if (resumed.Status == Intact) != (resumed.Line == 0) {
				t.Fatalf("a fault, and only a fault, must name its line: %+v", resumed)
			}
			if !resumed.Playable() {
				continue
			}

			repaired := slices.Clone(data[:good.size])
			if good.unterminated {
				repaired = append(repaired, '\n')
			}
			repaired = appendLine(repaired, good.records+1, body(`"clock_ms":5`))
			var again replay
			again.Resumed, _ = read(bytes.NewReader(repaired), again.begin, again.each)
			again.want(t, Intact, append(got.records, Record{ClockMS: 5})...)
		}
	})
}
