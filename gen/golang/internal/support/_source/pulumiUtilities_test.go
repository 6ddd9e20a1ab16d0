package internal

import (
	"reflect"
	"testing"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func TestTheFirstVariableThatIsSetWins(t *testing.T) {
	t.Setenv("SHOP_EMPTY", "")
	t.Setenv("SHOP_SIZE", "0x10")
	t.Setenv("SHOP_ZONES", "a;b")
	equal(t, GetEnvOrDefault("default", nil, "SHOP_UNSET"), "default")
	equal(t, GetEnvOrDefault("default", nil, "SHOP_UNSET", "SHOP_EMPTY", "SHOP_SIZE"), "")
	equal(t, GetEnvOrDefault(1, ParseEnvInt, "SHOP_SIZE"), 16)
	equal(t, GetEnvOrDefault(nil, ParseEnvStrings, "SHOP_ZONES"), any([]string{"a", "b"}))
	equal(t, GetEnvOrDefault(nil, ParseEnvStringArray, "SHOP_ZONES"), any(pulumi.ToStringArray([]string{"a", "b"})))
}

func TestTextThatDoesNotParseIsNil(t *testing.T) {
	equal(t, []any{ParseEnvBool("T"), ParseEnvInt("-3"), ParseEnvFloat("1e3")}, []any{true, -3, 1000.0})
	equal(t, []any{ParseEnvBool("yes"), ParseEnvInt("1.5"), ParseEnvFloat("")}, []any{nil, nil, nil})
}

func TestTheVersionOfABuildYieldsToTheUsers(t *testing.T) {
	versions := func(opts ...pulumi.ResourceOption) []string {
		options, err := pulumi.NewResourceOptions(PkgResourceDefaultOpts(opts)...)
		equal(t, err, nil)
		return []string{registry[struct{}]{}.Version().String(), options.Version}
	}
	equal(t, versions(), []string{"1.0.0", ""})

	SdkVersion = semver.MustParse("2.3.4")
	t.Cleanup(func() { SdkVersion = semver.Version{} })
	equal(t, versions(), []string{"2.3.4", "2.3.4"})
	equal(t, versions(pulumi.Version("5.0.0")), []string{"2.3.4", "5.0.0"})
}

type (
	answer struct {
		Res string `pulumi:"res"`
	}
	answerOutput struct{ *pulumi.OutputState }
)

func (answerOutput) ElementType() reflect.Type { return TypeOf((*answer)(nil)) }

func TestAPlainCallRefusesASecret(t *testing.T) {
	run(t, func(ctx *pulumi.Context) error {
		call := func(value pulumi.Input) (text string, err error) {
			CallPlain(ctx, "p:index:Shelf/echo", pulumi.Map{"res": value}, answerOutput{}, nil, "res", reflect.ValueOf(&text), &err)
			return text, err
		}
		text, err := call(pulumi.String("a"))
		equal(t, []any{text, err}, []any{"a", nil})
		_, err = call(pulumi.ToSecret("a"))
		wantError(t, err, "must return a plain value, but the provider gave a secret")
		return nil
	})
}
