"""Uses the SDK of the golden case "features" on mocks, and prints what it sends and gets."""

import asyncio
import json
import os
import pickle
import warnings

import pulumi

warnings.simplefilter("ignore")
seen = []


class Mocks(pulumi.runtime.Mocks):
    def new_resource(self, args):
        seen.append([args.typ, args.name, args.resource_id or "", args.inputs])
        return args.name + "-id", {**args.inputs, "arn": "arn:" + args.name}

    def call(self, args):
        seen.append([args.token, args.args])
        if args.token == "depot:index:join":
            return {"result": args.args["separator"].join(args.args["parts"])}
        return {"zone": args.args["zone"], "rule": {"afterDays": 2, "setBy": {"fullName": "Ann"}, "toTier": "hot"}}


async def main():
    pulumi.runtime.set_mocks(Mocks())
    pulumi.runtime.set_config("depot:region", "south")
    os.environ["DEPOT_VERIFY"] = "true"

    import pulumi_depot as depot
    import pulumi_depot._inputs
    from pulumi_depot import Tier, config
    from pulumi_depot.storage import Bucket, BucketArgs, RuleArgs, get_bucket
    from pulumi_depot.storage.bucket import RuleArgsDict

    assert depot.OwnerArgs is pulumi_depot._inputs.OwnerArgs
    provider = depot.Provider("explicit", region="east", max_retries=3)
    owner = depot.OwnerArgs(full_name="Ann", last_rule=RuleArgs(to_tier=Tier.COLD_LINE))
    nested = RuleArgsDict(sub_rules=[{"set_by": {"full_name": "Bo", "last_rule": {"after_days": 1}}}], set_by=owner)
    logs = Bucket("logs", size_gb=1, zone="a", rule=nested, password="secret")
    more = Bucket("more", BucketArgs(size_gb=logs.size_gb, zone="b"), pulumi.ResourceOptions(provider=provider))
    old = Bucket.get("old", "old-id", size_gb=5)
    site = depot.Site("site", bucket=logs, pages=["index"])

    rule = await logs.rule.future()
    assert type(rule.sub_rules[0].set_by) is depot.outputs.Owner
    assert pickle.loads(pickle.dumps(rule)) == rule
    assert type(await site.bucket.future()) is Bucket
    found = await get_bucket(filter=depot.storage.Filter(prefix="p"))
    later = await depot.storage.get_bucket_output(zone=more.zone).future()
    results = [rule, repr(type(rule)), await logs.password.is_secret(), await old.size_gb.future()]
    results += [found.rule, found.rule.to_tier is Tier.HOT, later.zone, config.region, config.verify_tls]
    results.append(depot.join("-", ["a", "b"]))
    requests = (json.dumps(request, sort_keys=True, default=lambda value: type(value).__name__) for request in seen)
    print(*sorted(requests), json.dumps(results, sort_keys=True), sep="\n")


asyncio.run(main())
