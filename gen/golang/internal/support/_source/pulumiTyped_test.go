package internal

import (
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumix"
)

type lockArgs struct {
	Code  pulumix.Input[int]     `pulumi:"code"`
	Label pulumix.Input[*string] `pulumi:"label"`
	Keys  []string               `pulumi:"keys"`
}

func TestTypedFitsPointersAtAnyDepth(t *testing.T) {
	wantValue(t, Typed[*int](bare(known(4))), Ref(4))
	wantValue(t, Typed[int](bare(known[*int](nil))), 0)
	wantValue(t, Typed[map[string][]*lock](bare(known(map[string][]lock{"a": {{Code: 4}}}))), map[string][]*lock{"a": {{Code: 4}}})
}

func TestResolveGivesThePlainStruct(t *testing.T) {
	resolved := Resolve[lock](&lockArgs{Code: pulumix.Val(4), Keys: []string{"k"}})
	wantValue(t, resolved, lock{Code: 4, Keys: []string{"k"}})

	withLabel := ByValue(func(v *lock) *lock { return &lock{Code: v.Code, Label: Ref("default")} })
	wantValue(t, Then(resolved, withLabel), lock{Code: 4, Label: Ref("default")})
}

func TestInputsLeaveOutNilsAndMarkOnlyTheNamedSecrets(t *testing.T) {
	inputs := Inputs(&lockArgs{Code: pulumix.Val(4), Keys: []string{"k"}}, "keys", "label").(looseMap)
	equal(t, len(inputs), 2)
	code, keys := resultOf(t, bare(inputs["code"].(pulumi.Output))), resultOf(t, bare(inputs["keys"].(pulumi.Output)))
	equal(t, []any{code.Value, code.Secret}, []any{4, false})
	equal(t, []any{keys.Value, keys.Secret}, []any{[]any{"k"}, true})
}
