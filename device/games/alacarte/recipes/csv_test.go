package recipes

import (
	"bytes"
	"encoding/csv"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"souschef/device/text"
	"souschef/device/text/spreadsheet"
	"souschef/game"
	"souschef/game/alacarte"
)

const (
	head     = "name,colour,points,heat_min,heat_max,paprika,lemon,herbs,pepper\n"
	soupRow  = "Example soup,red,3,2,4,1,0,0,2\n"
	plainRow = ",green,5,3,3,0,2,1,0\n"
	clean    = head + soupRow + plainRow
)

var (
	soup  = alacarte.Dish{Name: "Example soup", Colour: "red", Points: 3, Heat: [2]int{2, 4}, Spices: alacarte.Grains{Paprika: 1, Pepper: 2}}
	plain = alacarte.Dish{Colour: "green", Points: 5, Heat: [2]int{3, 3}, Spices: alacarte.Grains{Lemon: 2, Herbs: 1}}
)

func named(name string) alacarte.Dish {
	d := soup
	d.Name = name
	return d
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantTiles(t *testing.T, got []alacarte.Dish, want ...alacarte.Dish) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Fatalf("tiles (-want +got):\n%s", diff)
	}
}

func wantCode(t *testing.T, err error, code string) {
	t.Helper()
	if refusal, ok := errors.AsType[*game.RefusalError](err); !ok || refusal.Code != code {
		t.Fatalf("got %v, want a refusal with the code %s", err, code)
	}
}

func encoded(t *testing.T, e encoding.Encoding, content string) string {
	t.Helper()
	data, err := e.NewEncoder().String(content)
	must(t, err)
	return data
}

func TestAFileAsPeopleSaveItReadsLikeACleanOne(t *testing.T) {
	for name, file := range map[string]string{
		"clean":            clean,
		"semicolons":       strings.ReplaceAll(clean, ",", ";"),
		"tabs":             strings.ReplaceAll(clean, ",", "\t"),
		"pipes":            strings.ReplaceAll(clean, ",", " | "),
		"declared":         "sep=:\r\n" + strings.ReplaceAll(clean, ",", ":"),
		"old Mac":          strings.ReplaceAll(clean, "\n", "\r"),
		"trailing":         strings.ReplaceAll(clean, "\n", ",,\r\n"),
		"UTF-16":           encoded(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), clean),
		"title and margin": "\uFEFFName, colour and points\n\n," + head + ",,,\n," + soupRow + "," + plainRow,
		"skipped rows":     head + "# mine, all\n" + soupRow + head + plainRow + "Total,,8,5,7\nSaved on Monday",
		"sorted header":    soupRow + head + plainRow,
		"padded quotes":    head + ` "Example soup" , "red" ,3,2,4,1,,,2` + "\n,green,5,3,3,,2,1",
		"pasted":           head + "\x1b[1mExample\u00A0soup\x1b[0m,ｒｅｄ,3,2,4,1,0,0,2\n,green.,5,3,3,0,2,1,0",
		"numbers":          head + `Example soup,red,3.0,"2,0",４, 1 ,-,n/a,٢` + "\n,green,5 pts,03,'3,–,2x,+1,",
		"headings": "Pts;Notes;Color;Max. heat;Heat (min);Dish;Herb;Lemon (yellow);PEPPER;Paprika\n" +
			"3;\"a;\nb\";red;4;2;Example soup;;;2;1\n5;;green;3;3;;1;2;;",
		"Japanese headings": "料理名,色,勝利点,火力（最小）,最大火力,パプリカ,ﾚﾓﾝ,ハーブ（緑）,コショウ\n" + soupRow + plainRow,
		"Korean headings":   "이름,색,점수,최소 화력,화력 (최대),파프리카,레몬,허브,후추\n" + soupRow + plainRow,
		"range":             "name,colour,points,heat,paprika,lemon,herbs,pepper\nExample soup,red,3,2 – 4,1,0,0,2\n,green,5,3,0,2,1,0",
	} {
		t.Run(name, func(t *testing.T) {
			s, err := readSheet(strings.NewReader(file), "")
			must(t, err)
			wantTiles(t, s.tiles, soup, plain)
		})
	}
}

func TestAFaultNamesItsRowColumnAndCause(t *testing.T) {
	for _, tt := range []struct{ file, want string }{
		{"", "the file is empty"},
		{soupRow, "no row names the columns"},
		{"PK\x03\x04\x14", `save it as "CSV UTF-8"`},
		{"name,colour,heat\n", `row 1: there is no column "points"`},
		{"colour,points,heat,Color\n", `row 1, column "Color": columns 1 and 4 both mean "colour"`},
		{"colour,points,heat,heat_max\n", `column "heat": give either`},
		{"colour,points,heat,papirka\n", `did you mean "paprika"?`},
		{"colour,points,heat,spices\n", "give each spice its own column"},
		{"colour,points,heat\nred,1,3-May", `row 2, column "heat": it must be a number or a range`},
		{head + "\n\"a\nb\",red,1,1,1\nc,red,2.5,1,1", `row 4, column "points": it must be a whole number from 0 to 99, not "2.5"`},
		{head + "a,red,1.000,1,1", `not "1.000"`},
		{head + "a,red,1,1,1,3", `column "paprika": it must be a whole number from 0 to 2`},
		{head + "a,red,1,5,3", `row 2, column "heat_min": the lowest heat, 5, is above the highest, 3`},
		{head + "a,red,1,0,3", "must ask for some heat or some spice"},
		{head + "a,red,1,3,", `column "heat_max": the cell is empty`},
		{head + "#1 soup,red,x,3,3", `column "points"`},
		{head + "Example\n" + soupRow, `row 2, column "colour": the cell is empty`},
		{head + "a,b,red,3,2,4,1,0,0,2", `row 2, column 10: "2" is beyond the last column`},
		{head + `"a,red,1,1,1` + "\n" + soupRow, `row 2, column "name": a quotation mark opens here`},
		{head + "a,red,\x1b[2J,1,1", `not "[2J"`},
		{head + strings.Repeat("a,red,x,1,1\n", 25), "not \"x\"\nand 5 more faults"},
	} {
		t.Run(tt.want, func(t *testing.T) {
			_, err := readSheet(strings.NewReader(tt.file), "")
			wantCode(t, err, badFile)
			if !strings.Contains(err.Error(), tt.want) {
				t.Errorf("got %q", err)
			}
		})
	}
}

func TestLimits(t *testing.T) {
	full := head + strings.Repeat(soupRow, maxTiles)
	for limit, file := range map[string]string{
		"1000 rows": full,
		"1 MiB":     clean + strings.Repeat(" ", maxFileSize-len(clean)),
		`column "name": it is longer than the limit of 40`: "colour,points,heat,name\nred,1,1," + strings.Repeat("a", 40),
	} {
		_, err := readSheet(strings.NewReader(file), "")
		must(t, err)
		_, err = readSheet(strings.NewReader(file+"a\n"+soupRow), "")
		wantCode(t, err, "too-large")
		if !strings.Contains(err.Error(), limit) {
			t.Errorf("%q does not name the limit of %s", err, limit)
		}
	}
}

func TestExportGuardsOnlyWhatASpreadsheetWouldChange(t *testing.T) {
	for name, want := range map[string]string{
		"Example soup": "Example soup", "'Nduja": "'Nduja", "7 beans": "7 beans",
		"=1+1": "'=1+1", "'=1": "''=1", "007": "'007", "1e5": "'1e5", "3-May": "'3-May", "TRUE": "'TRUE",
		" a ": "_x0020_a_x0020_", "a\x1b": "a_x001B_", "a;=1": "a_x003B_=1",
	} {
		if got := spreadsheet.Escape(name); got != want {
			t.Errorf("Escape(%q) = %q, want %q", name, got, want)
		}
	}
}

// checkRoundTrip checks that an export is safe for a spreadsheet, and imports as the same tiles.
func checkRoundTrip(t *testing.T, tiles []alacarte.Dish) {
	t.Helper()
	var file bytes.Buffer
	must(t, writeCSV(&file, tiles))
	records, err := csv.NewReader(bytes.NewReader(file.Bytes())).ReadAll()
	must(t, err)
	for _, record := range records {
		for _, cell := range record {
			if strings.IndexAny(strings.TrimSpace(cell), "=+-@＝＋－＠") == 0 || text.Plain(cell) != cell {
				t.Fatalf("the cell %q is not safe", cell)
			}
		}
	}
	s, err := readSheet(&file, "")
	must(t, err)
	wantTiles(t, s.tiles, tiles...)
}

func TestAnyBookComesBackFromItsExport(t *testing.T) {
	pieces := strings.Split("'~\"~=~+~-~@~＝~#~//~,~;~|~ ~\t~\r~\n~\x00~\x1b[1m~\u00A0~\u200B~\u202E~\uFEFF~\uFFFD~_~_x0041_~x~0~1.5~.~Total~red~ｒｅｄ~points~e\u0301~例~🍲", "~")
	random := rand.New(rand.NewPCG(1, 2))
	word := func() string {
		var word strings.Builder
		for range random.IntN(4) {
			word.WriteString(pieces[random.IntN(len(pieces))])
		}
		return word.String()
	}
	for range 50 {
		var tiles []alacarte.Dish
		for range 100 {
			d := alacarte.Dish{Name: word(), Colour: word(), Points: random.IntN(100), Heat: [2]int{random.IntN(4), random.IntN(8)}}
			if d.Spices.Herbs = random.IntN(3); checkTile(d) == nil {
				tiles = append(tiles, d)
			}
		}
		checkRoundTrip(t, tiles)
	}
}

func FuzzImport(f *testing.F) {
	f.Add(clean)
	f.Add("sep=;\nTitle\nColor;Pts;Heat;Dish\nred;2,0;3-5;\"'=a\"\"\xe9\"\nTotal;2")
	f.Add(head + "\"a,\x1b,x\n")
	f.Fuzz(func(t *testing.T, file string) {
		s, err := readSheet(strings.NewReader(file), "")
		if err != nil {
			said := strings.ReplaceAll(err.Error(), "\n", " ")
			if text.Plain(said) != said || strings.Contains(said, text.Missing+"refusal") {
				t.Fatalf("bad message %q", said)
			}
			return
		}
		checkRoundTrip(t, s.tiles)
	})
}
