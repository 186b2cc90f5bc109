package ui

import (
	"hash/maphash"
	"math"
	"math/bits"
	"reflect"

	"souschef/game"
)

var seed = maphash.MakeSeed()

// fingerprint is equal for values that hold the same data, however deep. A function
// counts by its code alone, so it must not be a closure.
func fingerprint(value any) uint64 {
	// These make up most inputs, and reflection is slow on maps.
	switch value := value.(type) {
	case string:
		return maphash.String(seed, value)
	case int:
		return mix(1, uint64(value))
	case game.Object:
		var sum uint64
		for name, item := range value {
			sum += mix(maphash.String(seed, name), fingerprint(item))
		}
		return mix(2, sum)
	}
	return mix(maphash.Comparable(seed, reflect.TypeOf(value)), fingerprintValue(reflect.ValueOf(value)))
}

var objectType = reflect.TypeFor[game.Object]()

func fingerprintValue(v reflect.Value) (sum uint64) {
	switch kind := v.Kind(); {
	case kind == reflect.String:
		return maphash.String(seed, v.String())
	case v.CanInt():
		return uint64(v.Int())
	case kind == reflect.Struct:
		fields := v.NumField() // Value.Fields would also describe each, which costs more than the rest.
		for i := range fields {
			sum = mix(sum, fingerprintValue(v.Field(i)))
		}
	case kind == reflect.Slice, kind == reflect.Array:
		for i := range v.Len() {
			sum = mix(sum, fingerprintValue(v.Index(i)))
		}
	case kind == reflect.Invalid || v.IsZero():
	case kind == reflect.Bool:
		return 1
	case v.CanUint():
		return v.Uint()
	case v.CanFloat():
		return math.Float64bits(v.Float())
	case v.CanInterface() && (kind == reflect.Interface || v.Type() == objectType):
		return fingerprint(v.Interface())
	case kind == reflect.Interface:
		return mix(maphash.Comparable(seed, v.Elem().Type()), fingerprintValue(v.Elem()))
	case kind == reflect.Pointer:
		return mix(3, fingerprintValue(v.Elem()))
	case kind == reflect.Map:
		for entry := v.MapRange(); entry.Next(); {
			sum += mix(fingerprintValue(entry.Key()), fingerprintValue(entry.Value()))
		}
	default:
		return uint64(v.Pointer())
	}
	return sum
}

// mix depends on the order of its arguments, and on every bit of each.
func mix(a, b uint64) uint64 {
	high, low := bits.Mul64(a^0xa0761d6478bd642f, b^0xe7037ed1a0b428db)
	return high ^ low
}
