// A markdown-it plugin for links: pages are written to be read in the repository too.

/** Where a link to a file of the repository leads on the site. */
function siteLink(href) {
  if (/^\w+:/.test(href)) return href;
  return href
    .replace(/.*packages\/([\w-]+)\/README\.md/, "/reference/$1/")
    .replace(/.*\bREADME\.md/, "/")
    .replace(/examples\/[\w-]+\.\w+$/, "$&.md");
}

/**
 * The page for a name in backticks. `owners` are the functions and commands, the one named last on the page first,
 * since an option or a flag belongs to the nearest of those that have it.
 */
function targetOf(code, owners, modules) {
  if (/^examples\/[\w-]+\.\w+$/.test(code)) return { link: siteLink(`/${code}`) };
  // In the guides these name a column and an experiment more often than the functions.
  if (code === "popularity" || code === "repetition") return undefined;
  const name = /^(?:pnpm |artrip )?[@\w/-]+/
    .exec(code.replace(/^\{ /, ""))?.[0]
    .replace("pnpm bench", "artrip bench");
  const isWhole = code === name || code.startsWith(`${name}(`) || /^(artrip|pnpm) /.test(code);
  const named = isWhole && [...modules, ...owners].find((owner) => owner.name === name);
  // A lone word such as `length` is an option only of a function that the page has named.
  const isDistinctive = /^--|[a-z][A-Z]/.test(name);
  return named || owners.find(({ options, isNamed }) => options.includes(name) && (isNamed || isDistinctive));
}

function linkNames(state, { modules, commands }) {
  let owners = [...modules.flatMap(({ members }) => members), ...commands];
  const linked = new Set();
  for (const [at, block] of state.tokens.entries()) {
    if (block.type === "heading_open") linked.clear();
    if (block.type !== "inline" || state.tokens[at - 1].type === "heading_open") continue;
    block.children = block.children.flatMap((token, index, tokens) => {
      const isInLink =
        tokens.slice(0, index).findLast(({ type }) => type.startsWith("link_"))?.type === "link_open";
      const target = token.type === "code_inline" && !isInLink && targetOf(token.content, owners, modules);
      if (!target || linked.has(token.content)) return token;
      linked.add(token.content);
      if (target.options) owners = [{ ...target, isNamed: true }, ...owners];
      const open = Object.assign(new state.Token("link_open", "a", 1), { attrs: [["href", target.link]] });
      return [open, token, new state.Token("link_close", "a", -1)];
    });
  }
}

/** Mends links to files, and in the guides links each function, package, option and flag, once in a section. */
export function links(markdown, names) {
  markdown.core.ruler.push("links", (state) => {
    for (const token of state.tokens.flatMap(({ children }) => children ?? []))
      if (token.type === "link_open") token.attrSet("href", siteLink(token.attrGet("href")));
    if (!state.env.relativePath?.startsWith("reference/")) linkNames(state, names);
  });
}
