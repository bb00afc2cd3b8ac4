/** What @actions/artifact prints by itself. */
const UPLOAD_CHATTER =
  /^(Artifact |Root directory input|Uploading artifact|Beginning upload|Uploaded bytes|Finished uploading|SHA256 digest|Finalizing artifact)/;

/** Turns an Actions log, which arrives in pieces, into lines for a terminal. */
export function logReader(print: (line: string) => void, bold: (text: string) => string): (text: string) => void {
  let partial = "";
  let resume: string | undefined;
  let indent = "";

  function read(line: string): void {
    if (line === resume) {
      resume = undefined;
      return;
    }
    const [, command, escaped = ""] = (resume === undefined && /^::([\w-]+)(?: .*?)?::(.*)$/.exec(line)) || [];
    const value = escaped.replace(/%(0A|0D|25)/g, decodeURIComponent);
    switch (command) {
      case undefined:
        if (line.trimStart().startsWith("Handed back"))
          print(`\n${indent}${bold("▶ A false claim, caught.")}\n${indent}${bold(line.trim())}\n`);
        else if (resume !== undefined || !UPLOAD_CHATTER.test(line)) print(`${indent}${line}`.trimEnd());
        break;
      case "stop-commands":
        resume = `::${value}::`;
        break;
      case "group":
        print(`\n${bold(value)}`);
        indent = "  ";
        break;
      case "endgroup":
        indent = "";
        break;
      case "notice":
      case "warning":
      case "error":
        print(`${indent}${bold(`${command}:`)} ${value}`);
    }
  }

  return (text) => {
    const lines = (partial + text).split(/\r?\n/);
    partial = lines.pop() ?? "";
    lines.forEach(read);
  };
}
