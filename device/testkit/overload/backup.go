package overload

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"hash/crc32"
	"strings"
)

const (
	rushSetup     = `{"game":"rush","players":["Red"]}`
	alacarteSetup = `{"game":"alacarte","players":["Red","Blue"]}`
	fix           = `"move":{"move":"fix","coins":5}`
)

// paddedFix is so long that 99,000 of them nearly fill a file.
var paddedFix = `"move":{"move":"fix",` + strings.Repeat(" ", 265) + `"coins":5}`

// A backupWriter writes a backup in format 1. It does not use the box's own
// writer, which would never produce such contents.
type backupWriter struct {
	archive *tar.Writer
	games   int
	err     error
}

func buildBackup(fill func(*backupWriter)) ([]byte, error) {
	var packed bytes.Buffer
	zipped := gzip.NewWriter(&packed)
	p := backupWriter{archive: tar.NewWriter(zipped)}
	p.file("souschef-backup.json", []byte(`{"format":1}`))
	fill(&p)
	err := errors.Join(p.err, p.archive.Close(), zipped.Close())
	return packed.Bytes(), err
}

func (p *backupWriter) file(name string, content []byte) {
	headerErr := p.archive.WriteHeader(&tar.Header{Name: name, Mode: 0o600, Size: int64(len(content))})
	_, err := p.archive.Write(content)
	p.err = errors.Join(p.err, headerErr, err)
}

func (p *backupWriter) document(name, data string) {
	p.file(name, []byte(`{"format":1,"data":`+data+`}`))
}

// game adds a stored game. Each record has the JSON fields of one line after the header.
func (p *backupWriter) game(name, setup string, records ...string) {
	p.games++
	header := fmt.Sprintf(`"format":1,"uid":"game-%d","game":%q,"revision":1,"setup":%s`, p.games, name, setup)
	var file []byte
	for n, fields := range append([]string{header}, records...) {
		line := fmt.Appendf(nil, `{"n":%d,%s`, n+1, fields)
		file = fmt.Appendf(file, "%s,\"crc\":\"%08x\"}\n", line, crc32.ChecksumIEEE(line))
	}
	p.file(fmt.Sprintf("games/%06d.jsonl", p.games), file)
}

// alacarteResult adds a finished game of A la carte whose last view has those fields.
func (p *backupWriter) alacarteResult(view string) {
	p.game("alacarte", alacarteSetup, `"result":{"winners":[1],"scores":[1,0],"state":{`+view+`}}`)
}

// repeated returns n copies of an item, separated by commas.
func repeated(n int, item string) string { return strings.Repeat(item+",", n-1) + item }

// numbered formats n numbers, counting from first, with commas between.
func numbered(first, n int, format string) string {
	items := make([]string, n)
	for i := range items {
		items[i] = fmt.Sprintf(format, first+i)
	}
	return strings.Join(items, ",")
}
