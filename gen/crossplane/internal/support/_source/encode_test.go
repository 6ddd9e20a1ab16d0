package plugin

import (
	"math"
	"testing"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
)

func TestValuesSurviveEncodingAndDecoding(t *testing.T) {
	for want, parameters := range map[string]serverParameters{
		// Absent blocks are empty, and absent attributes null.
		`{"address":"","lock":[],"user":[]}`: {},
		`{"address":"","count":0,"lock":[],"name":"","public":false,"tags":{},"user":[],"zones":[]}`: {
			Count: new(int64(0)), Name: new(""), Public: new(false), Tags: map[string]string{}, Zones: []string{},
		},
		`{"address":"","count":9223372036854775807,"lock":[],"policy":{"a":[1,"b"]},"ratio":0.1,"user":[]}`: {
			Count: new(int64(math.MaxInt64)), Ratio: new(0.1), Policy: &apiextensionsv1.JSON{Raw: []byte(`{"a":[1,"b"]}`)},
		},
		`{"address":"","lock":[{"code":4,"kind":null}],"user":[{"key":null,"name":"ann","role":null}]}`: {
			Lock: &lock{Code: new(int64(4))}, User: []user{{Name: new("ann")}},
		},
	} {
		state := must(servers.Encode(newServer(parameters)))
		wantState(t, state, want)
		equal(t, must(servers.Decode(&server{}, state)).(*server).Spec.ForProvider, parameters)
	}
}

func TestAConfigurationHoldsNothingThatTheProviderComputed(t *testing.T) {
	s := newServer(serverParameters{Name: new("a")})
	s.Status.AtProvider.Address = "here"
	meta.SetExternalName(s, "s-1")
	wantState(t, must(servers.Encode(s)), `{"address":"here","id":"s-1","lock":[],"name":"a","user":[]}`)
	wantState(t, must(servers.Configuration(t.Context(), &cluster{}, s)), `{"lock":[],"name":"a","user":[]}`)
}

func TestWhatCannotBeEncodedIsNullAndNamed(t *testing.T) {
	state, err := servers.Encode(newServer(serverParameters{Name: new("a"), Ratio: new(math.NaN()), Policy: &apiextensionsv1.JSON{Raw: []byte("{")}}))
	wantState(t, state, `{"address":"","lock":[],"name":"a","user":[]}`)
	wantError(t, err, "policy: ")
	wantError(t, err, "ratio: NaN is not a number")
}

func TestAResourceOfAnotherKindIsRefused(t *testing.T) {
	type other struct{ server }
	_, err := servers.Encode(&other{})
	wantError(t, err, "got *plugin.other, want a *plugin.server")
	_, err = servers.Merge(&server{}, (*server)(nil))
	wantError(t, err, "that is not nil")
}
