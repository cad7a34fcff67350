const uses = (code, name) =>
  new RegExp(`(?<![\\w"]|[^.]\\.)${name}\\b(?![:"])`).test(code.replace(/\/\/.*/g, ""));
const declares = (code, name) =>
  new RegExp(`(import|const|let|function) (\\* as |[{[][^=;]*\\b)?${name}\\b`).test(code);

/**
 * A doc comment's example as a whole program. In the source it leaves out the imports of `tf` and of its own package.
 * `modules` are that package's `{ name, exports }`, with the example's own module first.
 */
export function withImports(code, modules) {
  const isMissing = (name) => uses(code, name) && !declares(code, name);
  const imports = modules.flatMap(({ name, exports }, at) => {
    const isEarlier = (key) => modules.slice(0, at).some((earlier) => earlier.exports.includes(key));
    const names = exports.filter((key) => isMissing(key) && !isEarlier(key));
    return names.length > 0 ? [`import { ${names.join(", ")} } from "${name}";`] : [];
  });
  if (isMissing("tf")) imports.push('import * as tf from "@tensorflow/tfjs";');
  // Reading a tensor needs a backend, and this import brings one.
  else if (code.includes(".arraySync(") && !/import .*(tfjs|backend)/.test(code))
    imports.push('import "@tensorflow/tfjs";');
  return `${imports.join("\n")}${code.startsWith("import ") ? "\n" : "\n\n"}${code}`.trimStart();
}
