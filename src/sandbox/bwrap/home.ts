import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { clearPath } from "../../files/clear-path.js";

/**
 * Writes the settings that tools need in a sandbox's home. Call it while no command runs there. `source` is the folder
 * on disk, and `home` its path in the sandbox.
 */
export function prepareHome(source: string, { home, rustup }: { home: string; rustup: string }): void {
  mkdirSync(source, { recursive: true });
  const write = (path: string, content: string | Buffer): void => writeFileSync(clearPath(source, path), content);
  // pnpm cannot make hard links across two mounts, and would then put its store in the checkout.
  const store = JSON.stringify(join(home, ".local/share/pnpm/store"));
  write(".config/pnpm/rc", `store-dir=${store}\n`);
  write(".config/pnpm/config.yaml", `storeDir: ${store}\n`);

  // The machine's Rust toolchains are read-only, so rustup installs a version that the project pins beside links to them.
  const [settings, toolchains] = [join(rustup, "settings.toml"), join(rustup, "toolchains")];
  if (existsSync(settings)) write(".rustup/settings.toml", readFileSync(settings));
  for (const name of existsSync(toolchains) ? readdirSync(toolchains) : [])
    symlinkSync(join(toolchains, name), clearPath(source, `.rustup/toolchains/${name}`));
}
