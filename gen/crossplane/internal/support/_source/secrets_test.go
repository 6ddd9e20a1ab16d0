package plugin

import (
	"strings"
	"testing"

	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	"k8s.io/apimachinery/pkg/util/validation"
)

func localKey(key string) *xpv2.LocalSecretKeySelector {
	return &xpv2.LocalSecretKeySelector{LocalSecretReference: xpv2.LocalSecretReference{Name: "keys"}, Key: key}
}

func TestSecretsComeFromReferencesAndFromTheConnection(t *testing.T) {
	s := newServer(serverParameters{PasswordSecretRef: localKey("root").ToSecretKeySelector("home"), User: []user{{KeySecretRef: localKey("ann")}}})
	s.Spec.Connection = &xpv2.SecretReference{Namespace: "out", Name: "details"}
	kube := &cluster{secrets: map[string]map[string][]byte{
		"home/keys":   {"root": []byte("hush"), "ann": []byte("psst")},
		"out/details": {"pin": []byte("1234")},
	}}
	const users = `"user":[{"key":"psst","name":null,"role":null}]`
	wantState(t, must(servers.FillSecrets(t.Context(), kube, s)), `{"address":"","lock":[],"password":"hush","pin":1234,`+users+`}`)
	equal(t, kube.reads, len(kube.secrets))
	wantState(t, must(servers.Configuration(t.Context(), kube, s)), `{"lock":[],"password":"hush",`+users+`}`)
	wantState(t, must(servers.Encode(s)), `{"address":"","lock":[],"user":[{"key":null,"name":null,"role":null}]}`)

	// Before the first reconcile, there is no connection Secret.
	delete(kube.secrets, "out/details")
	wantState(t, must(servers.FillSecrets(t.Context(), kube, s)), `{"address":"","lock":[],"password":"hush",`+users+`}`)
}

func TestABadSecretIsNamedAndNotQuoted(t *testing.T) {
	s := newServer(serverParameters{PasswordSecretRef: localKey("root").ToSecretKeySelector("home")})
	s.Spec.Connection = &xpv2.SecretReference{Namespace: "home", Name: "keys"}
	for want, secrets := range map[string]map[string]map[string][]byte{
		`password: cannot read Secret home/keys: secrets "keys" not found`:  nil,
		`password: there is no key "root" in Secret home/keys`:              {"home/keys": {}},
		`password: key "root" of Secret home/keys does not hold UTF-8 text`: {"home/keys": {"root": {0xff}}},
		`pin: key "pin" of Secret home/keys does not hold a number as JSON`: {"home/keys": {"root": {}, "pin": []byte("hush")}},
	} {
		if _, err := servers.FillSecrets(t.Context(), &cluster{secrets: secrets}, s); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestConnectionDetailsHoldEverySecretButTheWriteOnly(t *testing.T) {
	state := stateOf(`{"name": "a", "password": "hush", "pin": 1234, "user": [{"key": "psst"}]}`)
	equal(t, must(servers.ConnectionDetails(state)), map[string][]byte{"pin": []byte("1234"), "user.0.key": []byte("psst")})
}

func TestEveryPathIsAKeyOfItsOwn(t *testing.T) {
	long := strings.Repeat("a", 300)
	seen := map[string]bool{path("tags").child("a").child("b").key(): true}
	for _, name := range []string{"a.b", "a-2eb", "a b", "é", "..", long + "1", long + "2"} {
		key := path("tags").child(name).key()
		if problems := validation.IsConfigMapKey(key); len(problems) > 0 || seen[key] {
			t.Errorf("%q gives %q, which is invalid or taken: %v", name, key, problems)
		}
		seen[key] = true
	}
}
