import asyncio
import os
import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

import _utilities
import pulumi


class UtilitiesTest(unittest.TestCase):
    def test_environment(self):
        with mock.patch.dict(os.environ, {"EMPTY": "", "NO": "False", "ZERO": "0", "WORD": "yes"}, clear=True):
            self.assertEqual(_utilities.get_env("UNSET", "EMPTY", "WORD"), "")
            self.assertIs(_utilities.first_set(_utilities.get_env_bool("NO"), True), False)
            self.assertEqual(_utilities.first_set(_utilities.get_env_int("ZERO"), 3), 0)
            for read in (_utilities.get_env_bool, _utilities.get_env_int, _utilities.get_env_float):
                self.assertIsNone(read("WORD"))
                self.assertIsNone(read("UNSET"))

    def test_versions(self):
        for python, semantic in {
            "1.2.3": "1.2.3",
            "1.2": "1.2.0",
            "10.20.30a1700000000+abc1234": "10.20.30-alpha.1700000000",
            "1.2.3b2": "1.2.3-beta.2",
            "1.2.3rc1.dev4": "1.2.3-rc.1",
            "1.2.3.dev4": "1.2.3-dev.4",
            "1.2.3.post1": "1.2.3",
            "1.2.3+preview.1": "1.2.3-preview.1",
        }.items():
            self.assertEqual(_utilities._semantic(python), semantic)

    def test_where_the_version_comes_from(self):
        def version_with(files):
            with tempfile.TemporaryDirectory() as site:
                for name, text in {"_utilities/pulumi-plugin.json": "{}", **files}.items():
                    Path(site, name).parent.mkdir(exist_ok=True)
                    Path(site, name).write_text(text)
                place = mock.patch.object(_utilities, "__file__", f"{site}/_utilities/_utilities.py")
                with place, mock.patch("sys.path", [*sys.path, site]):
                    return _utilities._installed_version.__wrapped__()

        self.assertEqual(version_with({"_utilities-1.2.3a4+dev.dist-info/METADATA": ""}), "1.2.3-alpha.4")
        self.assertEqual(version_with({"_utilities.egg-info/PKG-INFO": "Name: _utilities\nVersion: 2.0.0"}), "2.0.0")
        self.assertEqual(version_with({"_utilities/pulumi-plugin.json": '{"version": "3.0.0"}'}), "3.0.0")
        self.assertEqual(version_with({}), "")

    def test_every_missing_argument_is_named(self):
        arguments = {"size": None, "public": False, "zone": None}
        with self.assertRaises(TypeError) as raised:
            _utilities.require("p:m:Bucket", "logs", pulumi.ResourceOptions(), arguments)
        self.assertEqual(
            str(raised.exception), "Missing required property 'size': p:m:Bucket \"logs\" lacks 'size', 'zone'"
        )
        _utilities.require("p:m:Bucket", "logs", pulumi.ResourceOptions(urn="urn"), arguments)

    def test_both_forms_of_a_constructor(self):
        class Args:
            pass

        args, opts = _utilities.filled(Args, {"opts": 1}), pulumi.ResourceOptions()
        for positional, keywords in [((args, opts), {}), ((args,), {"opts": opts}), ((), {"args": args, "opts": opts})]:
            init = mock.Mock()
            _utilities.construct(init, Args, "name", positional, keywords, {"opts": "opts_"})
            init.assert_called_once_with("name", opts, opts_=1)
        keywords = {"args": ["an input"], "resource_args_type": 2}
        _utilities.construct(init, Args, "name", (opts,), keywords)
        init.assert_called_with("name", opts, **keywords)

    def test_only_a_custom_resource_is_looked_up(self):
        self.assertFalse(_utilities.is_new(pulumi.ResourceOptions(id="id"), {}))
        self.assertRaises(ValueError, _utilities.is_new, pulumi.ResourceOptions(id="id"), None, component=True)
        self.assertRaises(TypeError, _utilities.is_new, pulumi.ResourceOptions(), {})

    def test_a_key_that_is_spelt_as_on_the_wire(self):
        rule = _utilities.suggests({"afterDays": "after_days"})(type("Rule", (dict,), {}))(after_days=1)
        with mock.patch("pulumi.log.warn") as warn:
            self.assertEqual(rule["after_days"], 1)
            warn.assert_not_called()
            self.assertEqual(rule.get("afterDays", 2), 2)
            self.assertRaises(KeyError, lambda: rule["afterDays"])
        self.assertEqual(warn.call_count, 2)
        self.assertIn("'after_days' property", warn.call_args.args[0])

    def test_deprecated(self):
        def size():
            return 1

        with mock.patch("pulumi.warn") as warn, self.assertWarnsRegex(UserWarning, "Gone"):
            self.assertEqual(_utilities.deprecated("Gone")(size)(), 1)
        warn.assert_called_once_with("size is deprecated: Gone")

    def test_outputs(self):
        async def check():
            self.assertEqual(_utilities.wait_for("t", pulumi.Output.from_input(1)), 1)
            with self.assertRaisesRegex(AssertionError, "a secret value"):
                _utilities.wait_for("t", pulumi.Output.secret(1))
            self.assertEqual(await _utilities.encoded({"a": [True]}).future(), '{"a": [true]}')
            add = _utilities.lift_output_func(lambda a, b=0, opts=None: a + b)(None)
            self.assertEqual(await add(pulumi.Output.from_input(1), b=2).future(), 3)

        asyncio.run(check())
