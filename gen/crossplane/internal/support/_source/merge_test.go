package plugin

import (
	"reflect"
	"testing"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
)

func TestWhatIsUnsetTakesTheProvidersChoices(t *testing.T) {
	for name, c := range map[string]struct{ kube, provider, want serverParameters }{
		"a value":         {provider: serverParameters{Name: new("a")}, want: serverParameters{Name: new("a")}},
		"a computed zero": {provider: serverParameters{Count: new(int64(0))}, want: serverParameters{Count: new(int64(0))}},
		"no other zero":   {provider: serverParameters{Name: new(""), Public: new(false), Zones: []string{}}},
		"nothing that conflicts": {
			kube:     serverParameters{NamePrefix: new("a")},
			provider: serverParameters{NamePrefix: new("a"), Name: new("a-1")},
			want:     serverParameters{NamePrefix: new("a")},
		},
		"a block, less its zeros": {
			provider: serverParameters{Lock: &lock{Code: new(int64(0)), Kind: new("key")}},
			want:     serverParameters{Lock: &lock{Kind: new("key")}},
		},
		"inside the matching element of a set": {
			kube:     serverParameters{User: []user{{Name: new("zoe")}, {Name: new("ann")}}},
			provider: serverParameters{User: []user{{Name: new("ann"), Role: new("cook")}, {Name: new("zoe")}}},
			want:     serverParameters{User: []user{{Name: new("zoe")}, {Name: new("ann"), Role: new("cook")}}},
		},
	} {
		t.Run(name, func(t *testing.T) {
			kube := newServer(c.kube)
			before := kube.DeepCopyObject().(*server)
			md := must(servers.Merge(kube, newServer(c.provider)))
			equal(t, kube.Spec.ForProvider, c.want)
			filled := !reflect.DeepEqual(before.Spec, kube.Spec)
			equal(t, md, MergeDescription{LateInitializedSpec: filled, AnyFieldUpdated: filled})
		})
	}
}

func TestOnlyARealDifferenceNeedsAnUpdate(t *testing.T) {
	policy := func(text string) serverParameters {
		return serverParameters{Policy: &apiextensionsv1.JSON{Raw: []byte(text)}}
	}
	zones := func(names ...string) serverParameters { return serverParameters{Zones: names} }
	users := func(all ...user) serverParameters { return serverParameters{User: all} }
	ann, bob, cook := new("ann"), new("bob"), new("cook")
	for name, c := range map[string]struct {
		kube, provider serverParameters
		differs        bool
	}{
		"false":                  {serverParameters{Public: new(false)}, serverParameters{Public: new(true)}, true},
		"an extra key":           {serverParameters{Tags: map[string]string{}}, serverParameters{Tags: map[string]string{"a": "b"}}, true},
		"a set in another order": {zones("a", "b", "a"), zones("b", "a"), false},
		"an extra item":          {zones("a"), zones("a", "b"), true},
		"JSON spelt otherwise":   {policy(`{"a": 1.0, "b": 2}`), policy(`{"b":2,"a":1}`), false},
		"other JSON":             {policy(`[1]`), policy(`[2]`), true},
		"another block in a set": {users(user{Name: ann}), users(user{Name: bob}), true},
		// The first matches both, and must leave the second its only counterpart.
		"overlapping blocks": {users(user{Role: cook}, user{Name: ann}), users(user{Name: ann, Role: cook}, user{Name: bob, Role: cook}), false},
	} {
		t.Run(name, func(t *testing.T) {
			provider := newServer(c.provider)
			equal(t, must(servers.Merge(newServer(c.kube), provider)).NeedsProviderUpdate, c.differs)
			if c.differs {
				equal(t, provider.Spec.ForProvider, c.kube)
			}
		})
	}
}

func TestAMergeCopiesAndThenHasNothingToDo(t *testing.T) {
	kube, provider := &server{}, newServer(serverParameters{Zones: []string{"north"}})
	provider.Status.AtProvider.Address = "here"
	meta.SetExternalName(provider, "s-1")

	all := MergeDescription{LateInitializedSpec: true, StatusUpdated: true, AnnotationsUpdated: true, AnyFieldUpdated: true}
	equal(t, must(servers.Merge(kube, provider)), all)
	equal(t, kube.Status, provider.Status)
	equal(t, meta.GetExternalName(kube), "s-1")
	equal(t, must(servers.Merge(kube, provider)), MergeDescription{})

	provider.Spec.ForProvider.Zones[0] = "south"
	equal(t, kube.Spec.ForProvider.Zones, []string{"north"})
}
