package recipes

import (
	"bytes"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"souschef/game"
)

const byteOrderMark = "\uFEFF"

// byteOrderMarks lists UTF-32 first, since one of its marks begins like UTF-16's.
var byteOrderMarks = []struct {
	mark     string
	encoding encoding.Encoding
}{
	{"\xFF\xFE\x00\x00", utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)},
	{"\x00\x00\xFE\xFF", utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)},
	{"\xFF\xFE", utf.UTF16(utf.LittleEndian, utf.IgnoreBOM)},
	{"\xFE\xFF", utf.UTF16(utf.BigEndian, utf.IgnoreBOM)},
	{byteOrderMark, utf.UTF8},
}

// binarySignatures begin xlsx and ods, xls, PDF and gzip files.
var binarySignatures = []string{"PK\x03\x04", "\xD0\xCF\x11\xE0", "%PDF-", "\x1F\x8B"}

// codePages are the names that Windows uses, and that htmlindex lacks.
var codePages = map[string]encoding.Encoding{
	"cp932": japanese.ShiftJIS, "cp949": korean.EUCKR, "cp437": charmap.CodePage437, "cp850": charmap.CodePage850,
}

// decode gives a file's text, and the name of its encoding if that was a guess.
// A byte-order mark overrides the encoding named.
func decode(data []byte, named string) (content, guessed string, err error) {
	for _, mark := range binarySignatures {
		if bytes.HasPrefix(data, []byte(mark)) {
			return "", "", refuse("not-csv", nil)
		}
	}
	e := markedEncoding(data)
	switch {
	case e != nil:
	case named != "":
		e, err = encodingNamed(named)
	default:
		if e, err = guess(data); err == nil && e != utf.UTF8 {
			guessed, err = htmlindex.Name(e)
		}
	}
	if err != nil {
		return "", "", err
	}
	content = convert(data, e)
	// DOS ended a file with Ctrl-Z, and some programs pad one with zeros.
	content = strings.TrimRight(content, "\x00\x1A")
	if strings.ContainsRune(content, 0) {
		return "", "", refuse("not-csv", nil)
	}
	if before, _, lost := strings.Cut(content, string(utf8.RuneError)); lost && (e != utf.UTF8 || !utf8.Valid(data)) {
		return "", guessed, refuse("wrong-encoding", game.Object{"line": 1 + strings.Count(before, "\n")})
	}
	// Files that were joined have a mark in the middle too.
	return strings.NewReplacer(byteOrderMark, "", "\r\n", "\n", "\r", "\n").Replace(content), guessed, nil
}

// markedEncoding gives nil for a file with no byte-order mark.
func markedEncoding(data []byte) encoding.Encoding {
	for _, m := range byteOrderMarks {
		if bytes.HasPrefix(data, []byte(m.mark)) {
			return m.encoding
		}
	}
	return nil
}

func encodingNamed(named string) (encoding.Encoding, error) {
	if e, ok := codePages[strings.ToLower(named)]; ok {
		return e, nil
	}
	e, err := htmlindex.Get(named)
	if err != nil {
		return nil, refuse("unknown-encoding", game.Object{"value": excerpt(named)})
	}
	return e, nil
}

// guess gives an encoding only where the text reads well in it.
func guess(data []byte) (encoding.Encoding, error) {
	if bytes.IndexByte(bytes.TrimRight(data, "\x00"), 0) >= 0 {
		for _, order := range []utf.Endianness{utf.LittleEndian, utf.BigEndian} {
			if e := utf.UTF16(order, utf.IgnoreBOM); asciiWord().MatchString(convert(data, e)) {
				return e, nil
			}
		}
		return nil, refuse("not-csv", nil)
	}
	if utf8.Valid(data) {
		return utf.UTF8, nil
	}
	// Kana prove that it is Japanese. Kanji alone could be Chinese, but are surely not Western.
	switch {
	case readsAsJapanese(data, kanaWord()):
		return japanese.ShiftJIS, nil
	case looksKorean(data):
		return korean.EUCKR, nil
	case !notWestern().MatchString(convert(data, charmap.Windows1252)) && !readsAsJapanese(data, kanjiWord()):
		return charmap.Windows1252, nil
	}
	before, _, _ := strings.Cut(convert(data, utf.UTF8), string(utf8.RuneError))
	return nil, refuse("unclear-encoding", game.Object{"line": 1 + strings.Count(before, "\n")})
}

// convert puts U+FFFD for what it cannot read.
func convert(data []byte, e encoding.Encoding) string {
	content, err := e.NewDecoder().Bytes(data)
	if err != nil {
		return string(utf8.RuneError)
	}
	return string(content)
}

var (
	asciiWord = lazyRegexp(`[A-Za-z]{4}`)
	kanaWord  = lazyRegexp(`[ぁ-ヺー]{2}`)
	kanjiWord = lazyRegexp(`\PL\p{Han}+\PL`)

	// notWestern finds what other encodings look like when read as Windows-1252.
	notWestern = lazyRegexp(strings.Join([]string{
		`[^[:ascii:]À-ÿŒœŠšŽž\x{A0}‘’“”„«»–—…•·´€£°ºª½¼¾¡¿®©™]`, // a rare sign
		`[À-ÿ][^[:ascii:]\x{A0}][À-ÿ]|[^[:ascii:]\x{A0}]{4}`,    // too many in a row
		`[^A-Za-z][À-ÿ]{2}[^A-Za-z]`,                            // a word of accents alone
		`[a-z][À-ÖØ-ÞŒŠŽ]`,                                      // a capital within a word
		`[A-Za-z][„•€£°¡¿«][a-z]`,                               // a sign within a word
		`[ÂÃ][^[:ascii:]]`,                                      // UTF-8
	}, "|"))
)

func readsAsJapanese(data []byte, word *regexp.Regexp) bool {
	content := convert(data, japanese.ShiftJIS)
	return word.MatchString(content) && !strings.ContainsRune(content, utf8.RuneError)
}

// looksKorean requires that all non-ASCII text is common Hangul syllables. Chinese
// uses the same bytes, so there must be enough of them to rule out chance.
func looksKorean(data []byte) bool {
	const enough = 6
	syllables := 0
	for i := 0; i < len(data); i++ {
		if data[i] <= unicode.MaxASCII {
			continue
		}
		if data[i] < 0xB0 || data[i] > 0xC8 || i+1 == len(data) || data[i+1] < 0xA1 {
			return false
		}
		syllables++
		i++
	}
	return syllables >= enough
}
