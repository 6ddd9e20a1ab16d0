//go:build generated

package crossplane

import (
	"reflect"

	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	"github.com/zclconf/go-cty/cty"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/sdkloom/sdkloom/e2e/crossplane/example/plugin"
	aws "github.com/sdkloom/sdkloom/e2e/crossplane/generated/aws/all"
	batch "github.com/sdkloom/sdkloom/e2e/crossplane/generated/batch/all"
	docker "github.com/sdkloom/sdkloom/e2e/crossplane/generated/docker/all"
	enums "github.com/sdkloom/sdkloom/e2e/crossplane/generated/enums/all"
	modern "github.com/sdkloom/sdkloom/e2e/crossplane/generated/modern/all"
	random "github.com/sdkloom/sdkloom/e2e/crossplane/generated/random/all"
	sample "github.com/sdkloom/sdkloom/e2e/crossplane/generated/sample/all"
	tls "github.com/sdkloom/sdkloom/e2e/crossplane/generated/tls/all"
)

func init() {
	register("aws", aws.Implementations())
	register("batch", batch.Implementations())
	register("docker", docker.Implementations())
	register("enums", enums.Implementations())
	register("modern", modern.Implementations())
	register("random", random.Implementations())
	register("sample", sample.Implementations())
	register("tls", tls.Implementations())
}

// mergeDescription and implementation admit the types of every tree's own plugin package.
type mergeDescription interface {
	~struct{ LateInitializedSpec, StatusUpdated, AnnotationsUpdated, NeedsProviderUpdate, AnyFieldUpdated bool }
}

type implementation[D mergeDescription] interface {
	codecs
	Merge(kube, provider resource.Managed) (D, error)
}

func register[D mergeDescription, I implementation[D]](tree string, implementations []I) {
	for _, i := range implementations {
		field := reflect.ValueOf(i).Elem().FieldByName
		registered = append(registered, &kind{
			codecs:    i,
			tree:      tree,
			name:      field("TerraformResourceName").String(),
			gvk:       field("GroupVersionKind").Interface().(schema.GroupVersionKind),
			valueType: field("Schema").Elem().FieldByName("Type").Interface().(cty.Type),
			empty:     field("New").Interface().(func() resource.Managed),
			emptyList: field("NewList").Interface().(func() resource.ManagedList),
			merge: func(kube, provider resource.Managed) (plugin.MergeDescription, error) {
				md, err := i.Merge(kube, provider)
				return plugin.MergeDescription(md), err
			},
		})
	}
}
