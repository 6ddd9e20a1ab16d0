// This program calls accessors as often as its argument says, and waits for their values.
package main

import (
	"context"
	"os"
	"strconv"

	"example.com/pulumi-shop/sdk/v2/go/shop"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"
)

func main() {
	calls, err := strconv.Atoi(os.Args[1])
	if err != nil {
		panic(err)
	}
	label := shop.LabelArgs{Text: pulumi.String("tea"), Size: shop.SizeArgs{Width: pulumi.Float64(2)}}.ToLabelOutput()
	for range calls / 2 {
		// One accessor on a value, and one on a pointer.
		width, err := internals.UnsafeAwaitOutput(context.Background(), label.Size().Width())
		if err != nil || *width.Value.(*float64) != 2 {
			panic("wrong width")
		}
	}
}
