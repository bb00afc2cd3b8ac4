import { expect, test } from "vitest";
import { network } from "../../src/config/network.js";

test.each([
  ["[defaults]", ["defaults"]],
  ['[defaults, "*.Example.com"]', ["defaults", "*.example.com"]],
  ["- defaults\r\n- example.com.  # ours\r\n", ["defaults", "example.com"]],
  ["https://example.com/ example.com:80, localhost:5432", ["example.com", "example.com:80", "localhost:5432"]],
  [
    ["bücher.example", "[fd00::1]", "[fd00::1]:443"],
    ["xn--bcher-kva.example", "[fd00::1]", "[fd00::1]:443"],
  ],
  [[], []],
  ["None", []],
  ["any", "any"],
])("network: %j is read as %j", (raw, hosts) => {
  expect(network.parse(raw)).toEqual(hosts);
});

test.each([
  ["default", 'Did you mean "defaults"?'],
  ["*", "must list hosts"],
  ["https://example.com/only/this", "must list hosts"],
  ["10.0.0.0/8", "must list hosts"],
  ["example.com:70000", "must list hosts"],
  ["https://user:dummy@example.com", 'not "…@example.com"'],
  ["localhost", "with its port"],
  ["any, example.com", 'both "any" and a host'],
])("network: %s is refused", (raw, message) => {
  expect(() => network.parse(raw)).toThrow(message);
});
