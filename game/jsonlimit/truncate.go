package jsonlimit

// TruncateLists returns a copy of data in which no list has more than its first keep
// entries, and the original length of the longest list. keep must be at least 1.
func TruncateLists(data []byte, keep int) (cut []byte, longest int) {
	var open []int // the entries so far of each open list, or 0 for an object
	from := 0      // where the bytes that are not yet copied begin
	cutting := 0   // the depth of the list whose rest is being dropped
	for i := 0; i < len(data); i++ {
		switch c, depth := data[i], len(open); {
		case c == '"':
			i = endOfString(data, i)
		case c == '[':
			open = append(open, 1)
		case c == '{':
			open = append(open, 0)
		case depth == 0:
		case c == ',' && open[depth-1] > 0:
			open[depth-1]++
			longest = max(longest, open[depth-1])
			if cutting == 0 && open[depth-1] > keep {
				cut, cutting = append(cut, data[from:i]...), depth
			}
		case c == ']' || c == '}':
			if open = open[:depth-1]; cutting == depth {
				from, cutting = i, 0
			}
		}
	}
	if cutting > 0 { // The list never ends, which the decoder will report.
		return cut, longest
	}
	return append(cut, data[from:]...), longest
}
