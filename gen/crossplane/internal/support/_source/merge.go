package plugin

import (
	"reflect"
	"slices"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
)

// MergeDescription says what a merge found. A merge sets its fields and never clears them.
type MergeDescription struct {
	// LateInitializedSpec means that unset parameters took the values that the provider chose.
	LateInitializedSpec bool
	// StatusUpdated means that status.atProvider changed.
	StatusUpdated bool
	// AnnotationsUpdated means that the external name changed.
	AnnotationsUpdated bool
	// NeedsProviderUpdate means that the external resource differs from the parameters.
	NeedsProviderUpdate bool
	// AnyFieldUpdated means that any of the others is set.
	AnyFieldUpdated bool
}

func (md *MergeDescription) note(flag *bool, happened bool) bool {
	if happened {
		*flag, md.AnyFieldUpdated = true, true
	}
	return happened
}

// MergeResource merges two copies of the resource that b describes, and reports whether either changed.
func (b *Block) MergeResource(kube, provider resource.Managed, md *MergeDescription) bool {
	wanted, seenBefore := halves(kube)
	actual, seen := halves(provider)
	changed := mergeObservation(seenBefore, seen, md)
	for i := range b.Fields {
		changed = b.mergeParameter(&b.Fields[i], wanted, actual, md) || changed
	}
	if name := meta.GetExternalName(provider); name != "" && name != meta.GetExternalName(kube) {
		meta.SetExternalName(kube, name)
		changed = md.note(&md.AnnotationsUpdated, true)
	}
	return changed
}

// MergeParameter merges the named field of two structs of parameters, given as pointers.
// What Kubernetes' copy leaves unset, it takes from the provider's; where they then differ,
// the provider's copy takes Kubernetes' value. It reports whether either changed.
func (b *Block) MergeParameter(name string, kube, provider any, md *MergeDescription) bool {
	return b.mergeParameter(b.field(name), reflect.ValueOf(kube).Elem(), reflect.ValueOf(provider).Elem(), md)
}

// MergeObservation copies the named field from the provider's copy of a struct in the status
// to Kubernetes' copy, both given as pointers. It reports whether that was a change.
func (b *Block) MergeObservation(name string, kube, provider any, md *MergeDescription) bool {
	f := b.field(name)
	return mergeObservation(f.in(reflect.ValueOf(kube).Elem()), f.in(reflect.ValueOf(provider).Elem()), md)
}

func mergeObservation(kube, provider reflect.Value, md *MergeDescription) bool {
	if reflect.DeepEqual(kube.Interface(), provider.Interface()) {
		return false
	}
	kube.Set(clone(provider))
	return md.note(&md.StatusUpdated, true)
}

func (b *Block) mergeParameter(f *Field, kube, provider reflect.Value, md *MergeDescription) bool {
	want, have := f.in(kube), f.in(provider)
	if !want.IsValid() || f.Is(Sensitive) {
		return false
	}
	filled := md.note(&md.LateInitializedSpec, b.fill(f, kube, provider))
	if f.shape().satisfies(have, want) {
		return filled
	}
	have.Set(clone(want))
	return md.note(&md.NeedsProviderUpdate, true)
}

// fill gives whatever is unset at or below a field the provider's value, and reports whether anything was.
func (b *Block) fill(f *Field, kube, provider reflect.Value) (filled bool) {
	want, have := f.in(kube), f.in(provider)
	switch {
	case !want.IsValid() || f.Is(Sensitive):
	case !unset(want):
		f.shape().zip(want, have, func(kube, provider reflect.Value) {
			for i := range f.Block.Fields {
				filled = f.Block.fill(&f.Block.Fields[i], kube, provider) || filled
			}
		})
	case b.worthFilling(f, have, kube):
		want.Set(clone(have))
		f.prune(want)
		filled = true
	}
	return filled
}

// prune unsets the optional fields below v that would not have been filled one by one.
func (f *Field) prune(v reflect.Value) {
	f.shape().zip(v, v, func(owner, _ reflect.Value) {
		for i := range f.Block.Fields {
			inner := &f.Block.Fields[i]
			switch value := inner.in(owner); {
			case unset(value) || inner.Is(Sensitive):
			case inner.Is(Optional) && !f.Block.worthFilling(inner, value, owner):
				value.SetZero()
			default:
				inner.prune(value)
			}
		}
	})
}

// worthFilling reports whether the provider's value v belongs in the parameters in owner.
//
// Providers on helper/schema report zero for whatever is unset, and many refuse that zero as
// input. So an empty string or collection is never a choice, and false or 0 is one only where
// the provider says that it computes the field.
func (b *Block) worthFilling(f *Field, v, owner reflect.Value) bool {
	conflicts := func(name string) bool { return !unset(b.field(name).in(owner)) }
	if unset(v) || f.Block != nil && f.Block.needsSecret || slices.ContainsFunc(f.ConflictsWith, conflicts) {
		return false
	}
	switch v = reflect.Indirect(v); v.Kind() {
	case reflect.Struct:
		return true
	case reflect.String, reflect.Slice, reflect.Map:
		return v.Len() > 0
	default:
		return !v.IsZero() || f.Is(Computed)
	}
}
