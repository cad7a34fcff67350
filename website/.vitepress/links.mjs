// A markdown-it plugin for links: pages are written to be read in the repository too.

import { meaningOf, ownersIn } from "./names.mjs";

/** Where a link to a file of the repository leads on the site. */
function siteLink(href) {
  if (/^\w+:/.test(href)) return href;
  return href
    .replace(/.*packages\/([\w-]+)\/README\.md/, "/reference/$1/")
    .replace(/.*\bREADME\.md/, "/")
    .replace(/examples\/[\w-]+\.\w+$/, "$&.md");
}

/** All the code among these tokens, in blocks and in backticks. */
const codeIn = (tokens) =>
  tokens
    .flatMap((token) => token.children ?? token)
    .flatMap(({ type, content }) => (type === "fence" || type === "code_inline" ? content : []));

/** The tokens under each heading, with the heading. */
function sectionsOf(tokens) {
  const starts = [...tokens.keys()].filter((at) => at === 0 || tokens[at].type === "heading_open");
  return starts.map((start, at) => tokens.slice(start, starts[at + 1]));
}

function linkNames(state, names) {
  const onPage = ownersIn(codeIn(state.tokens), names);
  for (const section of sectionsOf(state.tokens)) {
    const inSection = ownersIn(codeIn(section), names);
    const linked = new Set();
    for (const [at, block] of section.entries()) {
      if (block.type !== "inline" || section[at - 1]?.type === "heading_open") continue;
      const contexts = [ownersIn(codeIn([block]), names), inSection, onPage];
      const linkFor = (code) =>
        /^examples\/[\w-]+\.\w+$/.test(code) ? siteLink(`/${code}`) : meaningOf(code, contexts, names)?.link;
      block.children = block.children.flatMap((token, index, tokens) => {
        const isInLink =
          tokens.slice(0, index).findLast(({ type }) => type.startsWith("link_"))?.type === "link_open";
        const link = token.type === "code_inline" && !isInLink && linkFor(token.content);
        if (!link || linked.has(token.content)) return token;
        linked.add(token.content);
        const open = Object.assign(new state.Token("link_open", "a", 1), { attrs: [["href", link]] });
        return [open, token, new state.Token("link_close", "a", -1)];
      });
    }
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
