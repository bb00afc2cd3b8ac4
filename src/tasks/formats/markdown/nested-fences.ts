const FENCE = /^([ \t]*)(`{3,}|~{3,})([^`\r\n]*)$/gm;

/**
 * Plans quote whole documents in a fence, and the fences of those documents are often no shorter. Markdown then ends the
 * outer one early, and takes the next tasks for code. So where every fence has its end, the inner ones are blotted out.
 * Offsets stay as they are.
 */
export function withoutInnerFences(text: string): string {
  let outer = "";
  let depth = 0;
  const blotted = text.replace(FENCE, (line: string, indent: string, fence: string, info: string) => {
    if (depth === 0) [outer, depth] = [fence, 1];
    else if (fence.startsWith(outer)) {
      depth += info.trim() === "" ? -1 : 1;
      if (depth > 0) return indent + ".".repeat(fence.length) + info;
    }
    return line;
  });
  return depth === 0 ? blotted : text;
}
