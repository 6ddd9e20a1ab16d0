"""Calls 1.1.0 with the positions of 1.0.0, and checks what reaches the provider."""

import pulumi
import pulumi_p as p

sent = {}


class Mocks(pulumi.runtime.Mocks):
    def new_resource(self, args):
        sent[args.name] = args.inputs
        return "id", {"ipAddress": "old", "ip_address": 2}

    def call(self, args):
        sent[args.token] = args.args
        return {"id": "new", "name": "old"}


pulumi.runtime.set_mocks(Mocks())
assert p.get_zone("a", "z", pulumi.InvokeOptions(), m="m").name == "old"
assert sent["p:index:getZone"] == {"a": "a", "m": "m", "z": "z"}, sent


@pulumi.runtime.test
def create():
    server = p.Server("server", None, "a", p.RuleArgs(ip_address="old", ip_address_=1), p.Tier.A_B)

    def check(outputs):
        assert outputs == ["old", 2], outputs
        assert sent["server"] == {
            "a": "a",
            "rule": {"ipAddress": "old", "ip_address": 1, "port": 80},
            "z": "a.b",
        }, sent

    return pulumi.Output.all(server.ip_address, server.ip_address_).apply(check)


create()
print("ok")
