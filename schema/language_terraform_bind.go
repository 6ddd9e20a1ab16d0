package schema

import "github.com/sdkloom/sdkloom/internal/document"

// These methods read "language.terraform" sections. Each is given an absent value where there is none.

var (
	terraformOptionsKeys  = []string{"source"}
	terraformResourceKeys = []string{"name", "schemaVersion"}
	terraformNameKeys     = []string{"name"}
)

func (b *binder) terraformOptions(section document.Value) (o TerraformOptions) {
	for _, value := range b.Fields(section, terraformOptionsKeys) {
		o.Source = b.String(value)
	}
	return o
}

func (b *binder) terraformResource(decl *Decl, section document.Value) (r TerraformResource) {
	for key, value := range b.Fields(section, terraformResourceKeys) {
		switch key {
		case "name":
			decl.TerraformName = b.String(value)
		case "schemaVersion":
			r.SchemaVersion = int(b.Int(value))
		}
	}
	return r
}

func (b *binder) terraformObject(object *Object, section document.Value) {
	for _, value := range b.Fields(section, terraformNameKeys) {
		object.TerraformName = b.String(value)
	}
}

func (b *binder) terraformProperty(section document.Value) *TerraformProperty {
	if !section.Exists() {
		return nil
	}
	p := &TerraformProperty{}
	for _, value := range b.Fields(section, terraformNameKeys) {
		p.Name = b.String(value)
	}
	return p
}
