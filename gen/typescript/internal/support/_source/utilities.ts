import * as pulumi from "@pulumi/pulumi";

/** Returns the first of these environment variables that is not empty. */
export function getEnv(...names: string[]): string | undefined {
    return names.map((name) => process.env[name]).find((value) => value);
}

/** Like `getEnv`, for a boolean in any spelling that a provider written in Go accepts. */
export function getEnvBoolean(...names: string[]): boolean | undefined {
    const text = getEnv(...names) ?? "";
    if (/^(1|t|T|true|True|TRUE)$/.test(text)) {
        return true;
    }
    return /^(0|f|F|false|False|FALSE)$/.test(text) ? false : undefined;
}

/** Like `getEnv`, for a number. */
export function getEnvNumber(...names: string[]): number | undefined {
    const value = parseFloat(getEnv(...names) ?? "");
    return Number.isNaN(value) ? undefined : value;
}

/** Returns the version of this package, from the package.json beside the compiled code. */
export function getVersion(): string {
    return require("./package.json").version.replace(/^v/, "");
}

/** @internal */
export function resourceOptsDefaults(): any {
    return { version: getVersion() };
}

/**
 * Makes each name a getter, so that its file is loaded only when a program uses it.
 *
 * @internal
 */
export function lazyLoad(target: any, names: string[], load: any): void {
    for (const name of names) {
        Object.defineProperty(target, name, { enumerable: true, get: () => load()[name] });
    }
}

/**
 * Calls a method whose result is plain, and so can be neither unknown nor secret.
 *
 * @internal
 */
export async function callAsync<T>(
    token: string,
    props: pulumi.Inputs,
    self?: pulumi.Resource,
    opts?: { property?: string },
): Promise<T> {
    const output: any = pulumi.runtime.call(token, props, self);
    const [result, known, secret] = await Promise.all([output.promise(true), output.isKnown, output.isSecret]);
    if (!known || secret) {
        throw new Error(`The provider returned ${known ? "a secret" : "an unknown"} value from the plain method "${token}".`);
    }
    return opts?.property ? result[opts.property] : result;
}
