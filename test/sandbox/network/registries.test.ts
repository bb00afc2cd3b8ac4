import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { proxyVariables } from "../../../src/sandbox/network/proxy.js";
import { askRegistries } from "../../../src/sandbox/network/registries.js";

async function hostsOf(project: Record<string, string>, more = {}): Promise<string[]> {
  const files = { read: async (path: string) => Buffer.from(project[path] ?? "") };
  const hosts = await askRegistries({ files, paths: Object.keys(project), ...more } as never);
  return hosts.map((host) => host.replace(/:443$/, ""));
}

test("Cargo gets crates.io, and the source that replaces it", async () => {
  const config = `# registry = "https://old.test"\r\n[source.ours]\r\nregistry = "sparse+https://crates.test/index/"\r\n`;
  expect(await hostsOf({ "api/Cargo.toml": "", ".cargo/config.toml": config })).toEqual([
    "index.crates.io",
    "static.crates.io",
    "crates.test",
  ]);
});

test("Maven gets the repositories that it downloads from, and no other address", async () => {
  const repository = (url: string) => `<repository>\n<id>a</id>\n<url> ${url} </url></repository>`;
  const pom = `<url>https://home.test</url><!-- ${repository("https://old.test")} -->
    <distributionManagement>${repository("https://upload.test")}</distributionManagement>
    <repositories>${repository("https://jars.test/m2")}${repository(`https://\${host}/m2`)}</repositories>`;
  const settings = "<mirrors><mirror><url>http://mirror.test:8081/</url></mirror></mirrors>";
  expect(await hostsOf({ "pom.xml": pom, ".mvn/settings.xml": settings })).toEqual([
    "repo.maven.apache.org",
    "repo1.maven.org",
    "jars.test",
    "mirror.test:8081",
  ]);
});

test("Gradle gets its plugins, and its wrapper's download", async () => {
  const wrapper = "distributionUrl=https\\://dist.test/gradle-9-bin.zip\n";
  const hosts = await hostsOf({ "build.gradle.kts": "", "gradle/wrapper/gradle-wrapper.properties": wrapper });
  expect(hosts).toEqual(expect.arrayContaining(["repo.maven.apache.org", "plugins.gradle.org", "dist.test"]));
});

test("a Python project gets PyPI on a machine without pip", async ({ onTestFinished }) => {
  const home = mkdtempSync(join(tmpdir(), "registries-"));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  const machine = { home, directory: "", env: { PATH: home }, sandbox: (command) => command };
  expect(await hostsOf({ "pyproject.toml": "" }, machine)).toEqual(["pypi.org", "files.pythonhosted.org"]);
});

test("Java is told of the proxy, and keeps the user's options", () => {
  expect(proxyVariables(81, { JAVA_TOOL_OPTIONS: "-Xmx1g" }).JAVA_TOOL_OPTIONS).toMatch(
    /^-Xmx1g .*-Dhttps.proxyHost=127.0.0.1 -Dhttps.proxyPort=81 /,
  );
});
