/** Files from an object of path -> content. `rounds` counts the ticks in which anything was asked for. */
export function memoryFiles(contents) {
  let pending = null;
  const round = () => {
    pending ??= new Promise((resolve) => setImmediate(resolve)).then(() => {
      pending = null;
      files.rounds++;
    });
    return pending;
  };
  const files = {
    rounds: 0,
    async read(path) {
      await round();
      const content = contents[path];
      if (content === undefined || Buffer.isBuffer(content)) return content;
      return Buffer.from(typeof content === "string" ? content : JSON.stringify(content, null, 2));
    },
    async list(directory) {
      await round();
      const prefix = directory === "" ? "" : `${directory}/`;
      const inside = Object.keys(contents).filter((path) => path.startsWith(prefix));
      return [...new Set(inside.map((path) => path.slice(prefix.length).split("/")[0]))];
    },
  };
  return files;
}
