// What a statement outside the tests gives a name to.
import { posix } from "node:path";
import type { Language } from "./languages.js";

const ANNOTATIONS = /^(?:\s*(?:@[\w.]+(?:\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))?|#?\[(?:[^[\]]|\[[^\]]*\])*\]))*\s*/;
const MODIFIERS =
  /^(?:(?:export|default|declare|async|pub(?:\(\w+\))?|unsafe|public|private|protected|internal|static|final|readonly|sealed|abstract|partial|data|const(?=\s+fn))\s+)*/;
const DEFINITION =
  /^(?:function\*?|def|func|fn|fun|class|struct|enum|interface|type|trait|record|mod|macro_rules!|impl\b[^{]*?\bfor|impl)\s+(?:\([^()]*\)\s*)?([\w$]+)/;
const VARIABLE = /^(?:(?:const|let|var|val)\s+)?([\w$]+)\s*(?::[^=\n]+|\s[\w.[\]*]+\s*)?(?:=(?!=)|$)/;
const MEMBER = /^[\w.<][\w.<>[\],? ]*\s(\w+)\s*(\(|=|\{|$)/;
const FUNCTION_VALUE =
  /^\s*(?:async\s*)?(?:function\b|lambda\b|(?:<[^>]*>)?\((?:[^()]|\([^()]*\))*\)[^=\n]*=>|\w+\s*=>)/;

export interface Declaration {
  name: string;
  /** Whether loading the file runs code in it. */
  runs: boolean;
}

/** `shape` is the statement without comments and literals. */
export function declarationOf(language: Language, shape: string): Declaration | undefined {
  const bare = shape.slice(0, 5000).replace(ANNOTATIONS, "").replace(MODIFIERS, "").trim();
  // A Go method belongs to its receiver's type, and hides no other name.
  const defined = (/^func \((?:\w+ )?\*?(\w+)/.exec(bare) ?? DEFINITION.exec(bare))?.[1];
  if (defined) return { name: defined, runs: false };
  // Go's way to have the compiler check that a type has an interface.
  if (/^var _ [\w.]+ = \(\*\w+\)\(nil\)$/.test(bare)) return { name: bare, runs: false };
  const member = language.name === "jvm" || language.name === "dotnet" ? MEMBER.exec(bare) : null;
  const [head = "", name] = member ?? VARIABLE.exec(bare) ?? [];
  if (name === undefined) return undefined;
  const value = bare.slice(head.length);
  const isFunction = member?.[2] === "(" || FUNCTION_VALUE.test(value);
  const acts = /[\w)\]}]\s*\(|[\w\]]\s*=(?![=>])/.test(value) && !/^\s*pytest\.mark\./.test(value);
  return { name, runs: !isFunction && acts };
}

export interface Import {
  /** `*` when it is there for its effects, or can bind any name. */
  name: string;
  from: string;
}

const IMPORT =
  /^(?:import\b(?!\s*\.)|from\s+\S+\s+import\b|(?:pub\s+)?use\s|using\s|package\s|namespace\s[^{]*$|(?:const|let|var)\s[^=]+=\s*require\("+\)$)/;
const KEYWORD = /^(?:import|from|as|type|use|pub|using|static|const|let|var|require|self)$/;

/** Undefined when the statement is no import. `words` are its tokens. */
export function importsOf(language: Language, path: string, shape: string, words: string[]): Import[] | undefined {
  if (!IMPORT.test(shape.replace(ANNOTATIONS, "").trim())) return undefined;
  if (/^(?:package|namespace)$/.test(words[0] ?? "")) return [];
  const isString = (word: string): boolean => /^["'`]/.test(word);
  if (language.name === "go")
    return words.flatMap((word, index) => {
      if (!isString(word)) return [];
      const alias = /^(?!import$)[\w.]+$/.exec(words[index - 1] ?? "")?.[0];
      return [{ name: alias?.replace(/^[_.]$/, "*") ?? posix.basename(word.slice(1, -1)), from: word }];
    });
  if (language.name === "python" && words[0] === "import" && !words.includes("as"))
    return words
      .filter((_, index) => /^(?:import|,)$/.test(words[index - 1] ?? ""))
      .map((name) => ({ name, from: name }));
  const quoted = words.find(isString)?.slice(1, -1);
  const rest = words.slice(words[0] === "from" ? words.indexOf("import") : 0);
  const names = rest.filter(
    (word, index) => /^[\w$]+$/.test(word) && !KEYWORD.test(word) && !/^(?:[.:]|as)$/.test(rest[index + 1] ?? ""),
  );
  const written = /\b(?:from|import|use|using)\s+(?:static\s+)?([\w.]+)/.exec(shape)?.[1] ?? "";
  const from = quoted?.startsWith(".") ? posix.join(posix.dirname(path), quoted) : (quoted ?? written);
  const open = names.length === 0 && (language.name === "javascript" || language.name === "python");
  return (open ? ["*"] : names).map((name) => ({ name, from }));
}
