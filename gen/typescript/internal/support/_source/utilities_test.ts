import assert from "node:assert/strict";
import { test, TestContext } from "node:test";
import * as pulumi from "@pulumi/pulumi";
import * as utilities from "./utilities";

test("the first variable that is not empty wins", () => {
    Object.assign(process.env, { SHOP_EMPTY: "", SHOP_A: "a", SHOP_B: "b" });
    assert.equal(utilities.getEnv("SHOP_UNSET", "SHOP_EMPTY", "SHOP_A", "SHOP_B"), "a");
    assert.equal(utilities.getEnv("SHOP_UNSET", "SHOP_EMPTY"), undefined);
});

function readEach<T>(read: (name: string) => T, ...texts: string[]): T[] {
    return texts.map((text) => {
        process.env.SHOP_VALUE = text;
        return read("SHOP_VALUE");
    });
}

test("a boolean is spelt as in Go", () => {
    assert.deepEqual(readEach(utilities.getEnvBoolean, "1", "T", "True"), [true, true, true]);
    assert.deepEqual(readEach(utilities.getEnvBoolean, "0", "f", "FALSE"), [false, false, false]);
    assert.deepEqual(readEach(utilities.getEnvBoolean, "", "yes", "tRUE", "10"), [undefined, undefined, undefined, undefined]);
});

test("zero is a number, and other text is none", () => {
    assert.deepEqual(readEach(utilities.getEnvNumber, "0", "-1.5e1", "", "many"), [0, -15, undefined, undefined]);
});

test("the version is that of package.json, without its v", () => {
    assert.deepEqual(utilities.resourceOptsDefaults(), { version: "1.2.3" });
});

test("a lazy member is listed before its file is loaded", (t) => {
    const target: Record<string, number> = {};
    const load = t.mock.fn(() => ({ a: 1, b: 2 }));
    utilities.lazyLoad(target, ["a", "b"], load);
    assert.deepEqual(Object.keys(target), ["a", "b"]);
    assert.equal(load.mock.callCount(), 0);
    assert.equal(target.b, 2);
});

/** Makes the runtime answer every method with this output. */
function answerWith(t: TestContext, output: pulumi.Output<unknown>) {
    return t.mock.method(pulumi.runtime, "call", () => output);
}

test("a plain method gives its result, or one property of it", async (t) => {
    const call = answerWith(t, pulumi.output({ res: 4 }));
    assert.deepEqual(await utilities.callAsync("p:index:Shelf/size", { unit: "m" }), { res: 4 });
    assert.deepEqual(call.mock.calls[0].arguments, ["p:index:Shelf/size", { unit: "m" }, undefined]);
    assert.equal(await utilities.callAsync("p:index:Shelf/size", {}, undefined, { property: "res" }), 4);
});

for (const [what, output] of Object.entries({ "a secret": pulumi.secret(4), "an unknown": pulumi.output((pulumi as any).unknown) })) {
    test(`a plain method refuses ${what} value`, async (t) => {
        answerWith(t, output);
        await assert.rejects(utilities.callAsync("p:index:Shelf/size", {}), {
            message: `The provider returned ${what} value from the plain method "p:index:Shelf/size".`,
        });
    });
}
