import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, renameSync } from "node:fs";
import { join } from "node:path";

/** Debian packages, downloaded and unpacked once into a folder. Nothing is installed. */
export class Packages {
  /** The version of each package asked for so far. */
  readonly versions = new Map<string, string>();

  constructor(private readonly cache: string) {
    mkdirSync(cache, { recursive: true });
  }

  /** The folder that holds the package's files. */
  root(name: string): string {
    const root = join(this.cache, name);
    if (this.versions.has(name)) return root;
    const archive = this.archive(name) ?? this.download(name);
    if (!existsSync(root)) {
      // Renamed when whole, so that an interrupted run leaves no half package.
      execFileSync("dpkg-deb", ["-x", archive, `${root}.partial`]);
      renameSync(`${root}.partial`, root);
    }
    this.versions.set(name, execFileSync("dpkg-deb", ["-f", archive, "Version"], { encoding: "utf8" }).trim());
    return root;
  }

  private archive(name: string): string | undefined {
    const file = readdirSync(this.cache).find((entry) => entry.startsWith(`${name}_`) && entry.endsWith(".deb"));
    return file && join(this.cache, file);
  }

  private download(name: string): string {
    execFileSync("apt-get", ["download", "-qq", name], { cwd: this.cache, stdio: "pipe" });
    const archive = this.archive(name);
    if (!archive)
      throw new Error(`${name}: apt-get wrote no archive in ${this.cache}. Run apt-get update, then retry.`);
    return archive;
  }
}
