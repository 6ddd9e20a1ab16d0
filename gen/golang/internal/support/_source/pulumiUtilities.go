package internal

import (
	"fmt"
	"os"
	"reflect"
	"strconv"
	"strings"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"
)

type envParser func(v string) interface{}

func unlessFailed[T any](value T, err error) interface{} {
	if err != nil {
		return nil
	}
	return value
}

// ParseEnvBool returns a bool, or nil.
func ParseEnvBool(v string) interface{} {
	return unlessFailed(strconv.ParseBool(v))
}

// ParseEnvInt returns an int, or nil.
func ParseEnvInt(v string) interface{} {
	parsed, err := strconv.ParseInt(v, 0, strconv.IntSize)
	return unlessFailed(int(parsed), err)
}

// ParseEnvFloat returns a float64, or nil.
func ParseEnvFloat(v string) interface{} {
	return unlessFailed(strconv.ParseFloat(v, 64))
}

// ParseEnvStringArray returns a pulumi.StringArray of the parts between semicolons.
func ParseEnvStringArray[_ lazy](v string) interface{} {
	return pulumi.ToStringArray(strings.Split(v, ";"))
}

// GetEnvOrDefault returns the first of the environment variables that is set, or else def.
// Without a parser, a variable's value is a string.
func GetEnvOrDefault(def interface{}, parser envParser, vars ...string) interface{} {
	for _, name := range vars {
		switch text, isSet := os.LookupEnv(name); {
		case isSet && parser == nil:
			return text
		case isSet:
			return parser(text)
		}
	}
	return def
}

// PkgVersion returns the version under which the SDK's resources are known to the runtime.
func PkgVersion() (semver.Version, error) {
	if SdkVersion.Equals(semver.Version{}) {
		return semver.Version{Major: 1}, nil
	}
	return SdkVersion, nil
}

// IsZero reports whether v is nil or its type's zero value.
func IsZero(v interface{}) bool {
	return v == nil || reflect.ValueOf(v).IsZero()
}

// CallPlain calls a method and waits for it. It stores the result, or that result's field "Res" if
// property is not empty, through resultPtr, and any error through errorPtr.
func CallPlain[_ lazy](ctx *pulumi.Context, tok string, args pulumi.Input, output pulumi.Output, self pulumi.Resource,
	property string, resultPtr reflect.Value, errorPtr *error, opts ...pulumi.InvokeOption,
) {
	result, err := awaitCall(ctx, tok, args, output, self, opts)
	switch {
	case err != nil:
		*errorPtr = err
	case !result.Known:
		*errorPtr = fmt.Errorf("method %q must return a plain value, but the provider gave an unknown one", tok)
	case result.Secret:
		*errorPtr = fmt.Errorf("method %q must return a plain value, but the provider gave a secret", tok)
	case property == "":
		resultPtr.Elem().Set(reflect.ValueOf(result.Value))
	default:
		resultPtr.Elem().Set(reflect.ValueOf(result.Value).FieldByName("Res"))
	}
}

func awaitCall[_ lazy](ctx *pulumi.Context, token string, args pulumi.Input, output pulumi.Output, self pulumi.Resource,
	opts []pulumi.InvokeOption,
) (result internals.UnsafeAwaitOutputResult, err error) {
	if output, err = ctx.Call(token, args, output, self, opts...); err != nil {
		return result, err
	}
	return internals.UnsafeAwaitOutput(ctx.Context(), output)
}

// pluginOptions say which plugin serves the package.
func pluginOptions[Option any](opts []Option) []Option {
	var all []Option
	if version := SdkVersion; !version.Equals(semver.Version{}) {
		all = append(all, pulumi.Version(version.String()).(Option))
	}
	return append(all, opts...)
}

// PkgResourceDefaultOpts puts the package's own options before those of a resource.
//
//go:noinline
func PkgResourceDefaultOpts[_ lazy](opts []pulumi.ResourceOption) []pulumi.ResourceOption {
	return pluginOptions(opts)
}

// PkgInvokeDefaultOpts puts the package's own options before those of a function call.
func PkgInvokeDefaultOpts[_ lazy](opts []pulumi.InvokeOption) []pulumi.InvokeOption {
	return pluginOptions(opts)
}
