package plugin

import (
	"context"
	"crypto/sha256"
	"fmt"
	"reflect"
	"strings"
	"unicode/utf8"

	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	"github.com/zclconf/go-cty/cty"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// path is the way to a value, such as "user.0.password". It holds only what a key of a Secret may.
type path string

func (p path) child(name string) path {
	var out strings.Builder
	if p != "" {
		out.WriteString(string(p) + ".")
	}
	for _, c := range []byte(name) {
		if c == '_' || '0' <= c && c <= '9' || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' {
			out.WriteByte(c)
		} else {
			fmt.Fprintf(&out, "-%02x", c)
		}
	}
	return path(out.String())
}

// key returns the path as the key of a connection detail.
func (p path) key() string {
	if len(p) <= validation.DNS1123SubdomainMaxLength {
		return string(p)
	}
	digest := fmt.Sprintf("-%x", sha256.Sum256([]byte(p)))
	return string(p[:validation.DNS1123SubdomainMaxLength-len(digest)]) + digest
}

// secrets finds the sensitive values of one resource.
type secrets struct {
	read func(client.ObjectKey) (map[string][]byte, error)
	// namespace is the resource's own, which local references are to.
	namespace string
	// connection is the Secret that holds what the provider computed. It has no name if there is none.
	connection client.ObjectKey
}

// newSecrets returns secrets that reads each Secret once.
func newSecrets(ctx context.Context, kube client.Reader, mg resource.Managed) *secrets {
	known := map[client.ObjectKey]map[string][]byte{}
	return &secrets{namespace: mg.GetNamespace(), read: func(key client.ObjectKey) (map[string][]byte, error) {
		if _, found := known[key]; !found {
			var secret corev1.Secret
			if err := kube.Get(ctx, key, &secret); err != nil {
				return nil, fmt.Errorf("cannot read Secret %s: %w", key, err)
			}
			known[key] = secret.Data
		}
		return known[key], nil
	}}
}

func connectionSecret(mg resource.Managed) (key client.ObjectKey) {
	switch writer := mg.(type) {
	case resource.ConnectionSecretWriterTo:
		if ref := writer.GetWriteConnectionSecretToReference(); ref != nil {
			key = client.ObjectKey{Namespace: ref.Namespace, Name: ref.Name}
		}
	case resource.LocalConnectionSecretWriterTo:
		if ref := writer.GetWriteConnectionSecretToReference(); ref != nil {
			key = client.ObjectKey{Namespace: mg.GetNamespace(), Name: ref.Name}
		}
	}
	return key
}

// value returns what a sensitive field refers to, or else what the provider last computed for it.
func (s *secrets) value(f *Field, reference reflect.Value, at path) (cty.Value, error) {
	null := cty.NullVal(f.Type)
	if s == nil {
		return null, nil
	}
	selector := s.selector(reference)
	from, key := client.ObjectKey{Namespace: selector.Namespace, Name: selector.Name}, selector.Key
	referred := from.Name != ""
	if !referred {
		if !f.Is(Computed) || s.connection.Name == "" {
			return null, nil
		}
		from, key = s.connection, at.key()
	}
	data, err := s.read(from)
	raw, found := data[key]
	switch {
	case !referred && !found:
		return null, client.IgnoreNotFound(err)
	case err != nil:
		return null, err
	case !found:
		return null, fmt.Errorf("there is no key %q in Secret %s", key, from)
	case !utf8.Valid(raw):
		return null, fmt.Errorf("key %q of Secret %s does not hold UTF-8 text", key, from)
	case f.Type.Equals(cty.String):
		return cty.StringVal(string(raw)), nil
	}
	value, err := fromJSON(raw, f.Type)
	if err != nil {
		// The parser's message may quote the secret.
		return null, fmt.Errorf("key %q of Secret %s does not hold a %s as JSON", key, from, f.Type.FriendlyName())
	}
	return value, nil
}

func (s *secrets) selector(reference reflect.Value) *xpv2.SecretKeySelector {
	if !unset(reference) {
		switch selector := reflect.Indirect(reference).Interface().(type) {
		case xpv2.SecretKeySelector:
			return &selector
		case xpv2.LocalSecretKeySelector:
			return selector.ToSecretKeySelector(s.namespace)
		}
	}
	return &xpv2.SecretKeySelector{}
}

// collect adds the sensitive values inside v to details.
func collect(details map[string][]byte, s shape, v cty.Value, at path) error {
	switch {
	case s.block == nil || !s.block.holdsSecret || !v.IsKnown() || v.IsNull():
		return nil
	case !v.CanIterateElements() || isKeyed(s.Type) != isKeyed(v.Type()):
		return mismatch(s.Type, v, at)
	case s.IsObjectType():
		return collectObject(details, s.block, v.AsValueMap(), at)
	}
	members, _ := elements(v)
	for _, m := range members {
		if err := collect(details, s.elem(), m.value, at.child(m.key)); err != nil {
			return err
		}
	}
	return nil
}

func collectObject(details map[string][]byte, b *Block, values map[string]cty.Value, at path) error {
	for _, f := range b.Fields {
		var err error
		switch v, at := attribute(values, f.Name), at.child(f.Name); {
		case !f.Is(Sensitive):
			err = collect(details, f.shape(), v, at)
		case f.Is(WriteOnly) || !v.IsWhollyKnown() || v.IsNull():
		case f.Type.Equals(cty.String) && v.Type().Equals(cty.String):
			details[at.key()] = []byte(v.AsString())
		default:
			details[at.key()], err = toJSON(v)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
