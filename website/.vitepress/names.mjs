// Which function, command or package a name in backticks means. A name that could mean two things gets no link.

/** The command that `code` starts with: `pnpm bench speed --sections all` is `artrip bench speed`. */
function commandIn(code, commands) {
  const words = `artrip ${code.replace(/^(pnpm |npx )?(-s )?(artrip )?/, "")} `;
  const isCommand = /^(pnpm|npx|artrip|bench) /.test(code);
  return isCommand && commands.findLast(({ name }) => words.startsWith(`${name} `));
}

/** The functions and commands that these pieces of code name. A plain word such as `embedding` must be called. */
export function ownersIn(pieces, { modules, commands }) {
  const lines = pieces.flatMap((piece) => piece.split("\n"));
  const words = new Set(
    lines.flatMap((line) => line.match(/(?<![\w.])(\w+(?=\()|[a-z]+[A-Z]\w*(?![\w:=]))/g) ?? []),
  );
  return [
    ...modules.flatMap(({ members }) => members).filter(({ name }) => words.has(name)),
    ...new Set(lines.flatMap((line) => commandIn(line.trim(), commands) || [])),
  ];
}

/** The only match in the narrowest context that has any. */
function onlyMatch(contexts, isMatch) {
  const matches = contexts.map((owners) => owners.filter(isMatch)).find(({ length }) => length > 0);
  return matches?.length === 1 ? matches[0] : undefined;
}

/**
 * What `code` names, or `undefined`. `contexts` are the functions and commands that are named around it: in its
 * paragraph, in its section, and on its page.
 */
export function meaningOf(code, contexts, { modules, commands }) {
  const whole = modules.find(({ name }) => name === code) ?? commandIn(code, commands);
  if (whole) return whole;
  const name = /^(?:\{ )?((?:--)?\w[\w-]*)/.exec(code)?.[1];
  const hasOption = ({ options }) => options.includes(name);
  if (name?.startsWith("--")) return onlyMatch([...contexts, commands], hasOption);

  const members = modules.flatMap(({ members }) => members);
  const isCalled = code.startsWith(`${name}(`);
  const isFunction = (owner) => owner.name === name && (isCalled || code === name);
  if (isCalled) return onlyMatch([...contexts, members], isFunction);
  // In a recipe, `name=value` is a setting.
  if (code !== name && !code.includes(`${name}:`)) return undefined;
  const isMatch = (owner) => isFunction(owner) || hasOption(owner);
  if (/[a-z][A-Z]/.test(name)) return onlyMatch([...contexts, members.filter(isFunction)], isMatch);
  // A plain word has many meanings, so only its paragraph can explain it, or a section that is about one function.
  const [paragraph, section] = contexts;
  return onlyMatch([paragraph, section.length === 1 ? section : []], isMatch);
}
