package discord

import (
	"strconv"
	"testing"
	"testing/synctest"
	"time"
)

func TestExpiringIsBoundedAndForgets(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const capacity, entries = 100, 550
		numbers := newExpiring[string, int](capacity)
		for i := range entries {
			numbers.put(strconv.Itoa(i), i, time.Now().Add(tokenLife))
		}
		numbers.sweep()
		for i := entries - capacity; i < entries; i++ {
			if got, _ := numbers.get(strconv.Itoa(i)); got != i {
				t.Errorf("entry %d, one of the latest, is lost", i)
			}
		}
		if kept := len(numbers.newer) + len(numbers.older); kept > 2*capacity {
			t.Errorf("%d entries are kept", kept)
		}
		time.Sleep(tokenLife)
		if _, found := numbers.get(strconv.Itoa(entries - 1)); found {
			t.Error("an expired entry was found")
		}
		numbers.sweep()
		if numbers.newer != nil || numbers.older != nil {
			t.Error("entries are left")
		}
	})
}
