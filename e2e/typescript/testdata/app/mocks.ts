// Runs the program on Pulumi's mocks, and prints what the SDK asked for and what it returned.

import * as pulumi from "@pulumi/pulumi";

const requests: Record<string, unknown> = {};
const options: Record<string, unknown> = {};

async function observe(): Promise<void> {
    pulumi.runtime.registerStackTransformation(({ name, opts }) => {
        const { aliases, additionalSecretOutputs, replaceOnChanges, version } = opts as pulumi.CustomResourceOptions;
        options[name] = { aliases, additionalSecretOutputs, replaceOnChanges, version };
        return undefined;
    });
    const depot: typeof import("@example/depot") = require("@example/depot");
    const loaded = (file: string): boolean => require.resolve(`@example/depot/${file}`) in require.cache;
    const lazy = !loaded("shelf") && typeof depot.Shelf === "function" && loaded("shelf") && !loaded("site");

    const { program }: typeof import("./program") = require("./program");
    const results = await program(true);
    new depot.Site("site", { pages: ["index"] });
    pulumi.output(results).apply((outputs) => process.once("beforeExit", () => console.log(JSON.stringify({ lazy, requests, options, outputs }))));
}

async function main(): Promise<void> {
    await pulumi.runtime.setMocks({
        newResource: ({ type, name, inputs }) => {
            requests[name] = { type, inputs };
            return { id: `${name}-id`, state: { arn: `arn:${name}`, ...inputs } };
        },
        call: ({ inputs }) => inputs,
    });
    await pulumi.runtime.runInPulumiStack(observe);
}

void main();
