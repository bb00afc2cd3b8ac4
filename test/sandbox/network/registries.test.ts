import { expect, test } from "vitest";
import { proxyVariables } from "../../../src/sandbox/network/proxy.js";
import { askRegistries } from "../../../src/sandbox/network/registries.js";
import { scratchFolder } from "../../support/stand-ins/file-server.js";

/** On a machine that has no package manager to ask. */
async function hostsOf(project: Record<string, string>): Promise<string[]> {
  const files = { read: async (path: string) => Buffer.from(project[path] ?? "") };
  const home = scratchFolder();
  const machine = { home, directory: "", env: { PATH: home }, sandbox: (command) => command };
  const hosts = await askRegistries({ files, paths: Object.keys(project), ...machine } as never);
  return hosts.map((host) => host.replace(/:443$/, ""));
}

test.each([
  [{ "package.json": '{ "packageManager": "yarn@4.9.2" }' }, ["registry.yarnpkg.com", "repo.yarnpkg.com"]],
  [
    { "yarn.lock": "", ".yarnrc.yml": 'npmRegistryServer: "https://ours.test"\r\n' },
    ["registry.yarnpkg.com", "repo.yarnpkg.com", "ours.test"],
  ],
  [{ "package.json": "{}" }, []],
  [{ Gemfile: "source 'https://gems.test'\n" }, ["rubygems.org", "index.rubygems.org", "gems.test"]],
  [{ "rust-toolchain.toml": "" }, ["static.rust-lang.org"]],
  [{ "go.mod": "" }, []],
])("%j gets %j", async (project, hosts) => {
  expect(await hostsOf(project)).toEqual(hosts);
});

test("a project with no manifest yet gets the registries of every language", async () => {
  expect(await hostsOf({ "README.md": "" })).toEqual(
    expect.arrayContaining(["pypi.org", "index.crates.io", "repo.maven.apache.org", "rubygems.org"]),
  );
});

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

test("a Python project gets PyPI on a machine without pip", async () => {
  expect(await hostsOf({ "pyproject.toml": "" })).toEqual(["files.pythonhosted.org", "pypi.org"]);
});

test("Java is told of the proxy, and keeps the user's options", () => {
  expect(proxyVariables(81, { JAVA_TOOL_OPTIONS: "-Xmx1g" }).JAVA_TOOL_OPTIONS).toMatch(
    /^-Xmx1g .*-Dhttps.proxyHost=127.0.0.1 -Dhttps.proxyPort=81 /,
  );
});
