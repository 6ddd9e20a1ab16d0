// A user's program. It runs unchanged on our SDK and on the peer's.

import * as depot from "@example/depot";
import { Bucket, Tier } from "@example/depot/storage";
import * as pulumi from "@pulumi/pulumi";

export async function program(onMocks = false): Promise<pulumi.Inputs> {
    const provider = new depot.Provider("explicit", { token: "t0ken", quota: { strict: false } });
    const rule: depot.types.input.storage.RuleArgs = { prefix: "a/", quota: Promise.resolve({ size: 0 }) };
    const logs = new Bucket(
        "logs",
        { owner: "ops", password: "hunter2", rule, rules: [{ prefix: "b/", quota: {} }], fixed: {}, limit: 5 },
        { provider, aliases: [{ name: "old-logs" }], additionalSecretOutputs: ["owner"] },
    );
    const media = new depot.storage.Bucket("media", { owner: logs.arn, tier: Tier.Cold, password: "" });
    const shelf = new depot.Shelf("shelf", { bucket: media });
    const found = Bucket.get("found", "found-id", { owner: "them" });

    let missing = "";
    try {
        new Bucket("nameless", {} as depot.storage.BucketArgs);
    } catch (error) {
        missing = (error as Error).message;
    }
    return {
        missing,
        region: depot.config.region,
        retries: depot.config.retries ?? "unset",
        password: logs.password,
        tier: logs.tier,
        foundOwner: found.owner,
        isBucket: [Bucket.isInstance(logs), Bucket.isInstance(shelf), Bucket.isInstance(null), depot.Provider.isInstance(provider)],
        shelved: shelf.bucket.apply((bucket) => (bucket instanceof Bucket ? bucket.arn : pulumi.output("no bucket"))),
        lookup: await depot.storage.getBucket({ owner: "ops", quota: {} }),
        lookupOutput: depot.storage.getBucketOutput({ owner: media.owner, page: 2 }),
        echo: await depot.echo("hello"),
        // The runtime's mocks cannot answer a method.
        signed: onMocks ? "" : media.sign({ key: "k" }).key,
        count: onMocks || pulumi.runtime.isDryRun() ? 0 : await media.count({ res: 7 }),
    };
}
