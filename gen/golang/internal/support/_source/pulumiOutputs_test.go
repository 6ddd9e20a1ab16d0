package internal

import (
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func TestAFieldBecomesOptionalThroughAPointer(t *testing.T) {
	value := lock{Code: 4, Label: Ref("a"), Keys: []string{"k"}}
	wantValue(t, Field(known(value), "Code"), 4)
	wantValue(t, Field(known(&value), "Code"), Ref(4))
	wantValue(t, Field(known(&value), "Label"), Ref("a"))
	wantValue(t, Field(known(&value), "Keys"), []string{"k"})
	wantValue(t, Field(known[*lock](nil), "Code"), (*int)(nil))
}

func TestAFieldOfAResourceIsItsOutput(t *testing.T) {
	wantValue(t, Field(known(&shelf{Name: pulumi.String("a").ToStringOutput()}), "Name"), "a")
	wantFailure(t, Field(known[*shelf](nil), "Name"), "cannot read Name of a nil internal.shelf")
}

func TestAccessorsCarrySecretsAndUnknowns(t *testing.T) {
	secret := resultOf(t, Field(pulumi.ToSecret(known(lock{Code: 4})), "Code"))
	equal(t, []any{secret.Value, secret.Secret}, []any{4, true})

	equal(t, resultOf(t, MapIndex(known(map[string]int{}), pulumi.ToSecret("a"))).Secret, true)

	unknown := pulumi.UnsafeUnknownOutput(nil).ApplyT(func(any) []string { return nil })
	equal(t, resultOf(t, Index(unknown, pulumi.Int(0))).Known, false)
}

func TestAnIndexMustExistAndAKeyNeedNot(t *testing.T) {
	list, entries := known([]string{"a", "b"}), known(map[string]int{"a": 1})
	wantValue(t, Index(list, pulumi.Int(1)), "b")
	wantFailure(t, Index(list, pulumi.Int(2)), "index 2 is out of range for a []string of length 2")
	wantFailure(t, Index(list, pulumi.Int(-1)), "index -1 is out of range")
	wantValue(t, MapIndex(entries, pulumi.String("a")), 1)
	wantValue(t, MapIndex(entries, pulumi.String("b")), 0)
}

func TestPointersAreAddedAndRemoved(t *testing.T) {
	wantValue(t, ToPointer(pulumi.String("a")), Ref("a"))
	wantValue(t, Elem(known(&lock{Code: 4})), lock{Code: 4})
	wantValue(t, Elem(known[*lock](nil)), lock{})
	wantValue(t, Output(*Indirect[lockOutput](bare(known(&lock{Code: 4})))), lock{Code: 4})
}

func TestAnEnumBecomesItsPrimitive(t *testing.T) {
	wantValue(t, ToPrimitive(known(color("red"))), "red")
	wantValue(t, ToPrimitive(known(size(1.5))), 1.5)
	wantValue(t, ToPrimitivePointer(known(color("red"))), Ref("red"))
	wantValue(t, ToPrimitivePointer(known(Ref(color("red")))), Ref("red"))
	wantValue(t, ToPrimitivePointer(known[*color](nil)), (*string)(nil))
}
