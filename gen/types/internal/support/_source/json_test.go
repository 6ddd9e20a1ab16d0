package support

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"
)

// order is a struct like those that the flavor writes.
type order struct {
	ID    string
	Note  *string
	Extra any

	rest remainder
}

func (v order) MarshalJSON() ([]byte, error)     { return v.rest.encode(v.members()) }
func (v *order) UnmarshalJSON(data []byte) error { return v.rest.decode(data, v.members()) }

func (v *order) members() []member {
	return []member{{"id", &v.ID, required}, {"note", &v.Note, optional}, {"extra", &v.Extra, optional}}
}

func read(t *testing.T, text string) (v order) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &v); err != nil {
		t.Fatal(err)
	}
	return v
}

func wantJSON(t *testing.T, v order, want string) {
	t.Helper()
	if got, err := v.MarshalJSON(); err != nil || strings.TrimSpace(string(got)) != want {
		t.Errorf("got %s and %v, want %s", got, err, want)
	}
}

func TestWhatIsReadIsWrittenBack(t *testing.T) {
	for name, text := range map[string]string{
		"an undeclared member":      `{"id":"a","other":[1,{"b":null}]}`,
		"a member in another case":  `{"ID":"b","id":"a"}`,
		"nulls":                     `{"id":null,"note":null}`,
		"zeros":                     `{"extra":false,"id":"","note":""}`,
		"a missing required member": `{}`,
		"a large number":            `{"extra":12345678901234567890123,"id":"a"}`,
		"markup":                    `{"id":"<a>"}`,
	} {
		t.Run(name, func(t *testing.T) { wantJSON(t, read(t, text), text) })
	}
}

func TestANewStructHasOnlyItsRequiredMembers(t *testing.T) {
	wantJSON(t, order{}, `{"id":""}`)
}

func TestAFieldThatIsSetReplacesANullOrAnAbsence(t *testing.T) {
	v := read(t, `{"note":null}`)
	v.ID, v.Note = "a", new("b")
	wantJSON(t, v, `{"id":"a","note":"b"}`)
}

func TestReadingReplacesAllThatWasThere(t *testing.T) {
	v := read(t, `{"id":"a","note":"b","other":1}`)
	if err := json.Unmarshal([]byte(`{"id":"c"}`), &v); err != nil || !reflect.DeepEqual(v, order{ID: "c"}) {
		t.Errorf("got %+v and %v", v, err)
	}
}

func TestAnErrorNamesTheMember(t *testing.T) {
	if err := json.Unmarshal([]byte(`{"note":1}`), new(order)); err == nil || !strings.HasPrefix(err.Error(), "note: ") {
		t.Errorf("got %v", err)
	}
}

func TestUndeclaredMembersAreCopies(t *testing.T) {
	v := read(t, `{"note":null,"other":1}`)
	got := v.rest.undeclared(v.members())
	if want := map[string][]byte{"other": []byte("1")}; !reflect.DeepEqual(got, want) {
		t.Fatalf("got %q, want %q", got, want)
	}
	got["other"][0] = '2'
	wantJSON(t, v, `{"note":null,"other":1}`)
}
