package sdkloom

import (
	"github.com/sdkloom/sdkloom/internal/document"
	"github.com/sdkloom/sdkloom/schema"
)

// Validate is [Load] with the further checks of [schema.Validate], which take many times as long.
func Validate(name string, data []byte, options LoadOptions) (*schema.Package, schema.Diagnostics) {
	report := &document.Report{Strict: true}
	return schema.Bind(parse(name, data, options, report), report, options.forBinding())
}
