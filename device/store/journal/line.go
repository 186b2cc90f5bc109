package journal

import (
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"strconv"
)

// A line is one JSON object: {"n":7,BODY,"crc":"89abcdef"}. The number reveals a
// lost, duplicated or swapped line. The checksum covers the bytes before it and no
// other line, so a header or a result can be read and trusted on its own.
const (
	checksumSize = len(`,"crc":"89abcdef"}`)

	// maxBody leaves room for a result that sums up a long game.
	maxBody = 4 << 20
	// maxLine adds room for the number, the checksum and any spaces that an editor adds.
	maxLine = maxBody + 1<<10
)

var (
	errTooLong  = fmt.Errorf("the line is longer than %d MiB", maxBody>>20)
	errChecksum = errors.New("the line does not match its checksum")
)

// A body is the fields of a line, without the braces.
type body []byte

func newBody(fields any) (body, error) {
	var buf bytes.Buffer
	enc := json.NewEncoder(&buf)
	enc.SetEscapeHTML(false)
	if err := enc.Encode(fields); err != nil {
		return nil, err
	}
	b := buf.Bytes()[len("{") : buf.Len()-len("}\n")]
	if len(b) > maxBody {
		return nil, errTooLong
	}
	return b, nil
}

// appendLine appends b to dst as the nth line of a file.
func appendLine(dst []byte, n int, b body) []byte {
	start := len(dst)
	dst = append(appendOpening(dst, n), b...)
	return append(appendChecksum(dst, dst[start:]), '\n')
}

func appendOpening(dst []byte, n int) []byte {
	return append(strconv.AppendInt(append(dst, `{"n":`...), int64(n), 10), ',')
}

func appendChecksum(dst, covered []byte) []byte {
	var sum [crc32.Size]byte
	binary.BigEndian.PutUint32(sum[:], crc32.ChecksumIEEE(covered))
	dst = hex.AppendEncode(append(dst, `,"crc":"`...), sum[:])
	return append(dst, `"}`...)
}

// checksumOK reports whether line matches its checksum.
func checksumOK(line []byte) bool {
	var scratch [checksumSize]byte
	covered := line[:max(0, len(line)-checksumSize)]
	return bytes.Equal(line[len(covered):], appendChecksum(scratch[:0], covered))
}

// checkLine checks that line matches its checksum and has the number n.
func checkLine(line []byte, n int) error {
	if !checksumOK(line) {
		return errChecksum
	}
	var scratch [32]byte
	if !bytes.HasPrefix(line, appendOpening(scratch[:0], n)) {
		return fmt.Errorf("record %d belongs here: lines were lost, doubled or swapped", n)
	}
	return nil
}
