package play

import (
	"reflect"
	"strconv"
)

// Checked is for arguments that have values which their type alone does not rule out.
type Checked interface{ Valid() bool }

// Flatten writes a string, an integer, or a struct's exported fields in order.
func Flatten[A any](args A) []string { return flatten(nil, reflect.ValueOf(args)) }

func flatten(parts []string, v reflect.Value) []string {
	switch {
	case v.Kind() == reflect.String:
		return append(parts, v.String())
	case v.CanInt():
		return append(parts, strconv.FormatInt(v.Int(), 10))
	}
	for i := range v.NumField() { //nolint:modernize // Fields is four times slower, and every button is written here
		if field := v.Field(i); field.CanInterface() {
			parts = flatten(parts, field)
		}
	}
	return parts
}

// Unflatten is the reverse of Flatten. It reports false for too many parts or too few, a
// number that is none, or a value that is Checked and not valid.
func Unflatten[A any](parts []string) (args A, ok bool) {
	rest, ok := unflatten(parts, reflect.ValueOf(&args).Elem())
	return args, ok && len(rest) == 0
}

func unflatten(parts []string, v reflect.Value) (rest []string, ok bool) {
	switch {
	case v.Kind() == reflect.Struct:
		ok = true
		for i := 0; ok && i < v.NumField(); i++ {
			if field := v.Field(i); field.CanSet() {
				parts, ok = unflatten(parts, field)
			}
		}
	case len(parts) == 0:
	case v.Kind() == reflect.String:
		v.SetString(parts[0])
		parts = parts[1:]
		ok = true
	default:
		n, err := strconv.ParseInt(parts[0], 10, v.Type().Bits())
		v.SetInt(n)
		parts = parts[1:]
		ok = err == nil
	}
	if checked, isChecked := reflect.TypeAssert[Checked](v); ok && isChecked {
		ok = checked.Valid()
	}
	return parts, ok
}
