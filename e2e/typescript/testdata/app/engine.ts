// Deploys the program on the real engine, and prints what each step did.

import { LocalWorkspace } from "@pulumi/pulumi/automation";
import * as pulumi from "@pulumi/pulumi";
import { program } from "./program";

/** An earlier release of the program, in which the bucket had the type that is now an alias. */
async function earlier(): Promise<void> {
    new (class extends pulumi.CustomResource {})("depot:index:Bucket", "media", { owner: "arn:logs", kind: "bucket", tier: "cold" }, { version: "1.2.3" });
}

async function main(): Promise<void> {
    const stack = await LocalWorkspace.createStack({ projectName: "app", stackName: "test", program: () => program() });
    await stack.setConfig("depot:retries", { value: "4" });
    await stack.up({ program: earlier });
    const { outputs, summary } = await stack.up();
    const { changeSummary } = await stack.preview();
    console.log(JSON.stringify({ outputs, changes: summary.resourceChanges, again: changeSummary }));
}

void main();
