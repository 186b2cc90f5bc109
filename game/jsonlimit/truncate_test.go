package jsonlimit

import "testing"

func TestTruncateLists(t *testing.T) {
	for _, c := range []struct {
		data, want string
		longest    int
	}{
		{`{"a":1,"b":2,"c":[1,2]}`, `{"a":1,"b":2,"c":[1,2]}`, 2},
		{`{"a":[1,2,3],"b":[4,5,6,7]}`, `{"a":[1,2],"b":[4,5]}`, 4},
		{`[[1,2,3],{"a":[1,2,3]},[1,2,3,4,5]]`, `[[1,2],{"a":[1,2]}]`, 5},
		{`["a,\",b","]","[",4]`, `["a,\",b","]"]`, 4},
		{`],[1,2,3`, `],[1,2`, 3},
	} {
		if got, longest := TruncateLists([]byte(c.data), 2); string(got) != c.want || longest != c.longest {
			t.Errorf("%s returned %s and %d, want %s and %d", c.data, got, longest, c.want, c.longest)
		}
	}
}
